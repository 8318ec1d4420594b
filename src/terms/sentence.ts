import type { Span } from '../base/span.ts';
import { codeAt } from '../markdown/block.ts';
import { OPAQUE, type ProseBlock } from '../markdown/types.ts';
import { isSpace, unitAt } from './hangul/letters.ts';

/** The most characters taken on each side of the word. */
const CONTEXT = 150;
const LONGEST_CODE = 40;
const ABBREVIATION = /\b(?:e\.g|i\.e|vs|etc|cf|ex|al|Mr|Dr)$/i;
const NOT_PLAIN = /[^ -~가-힣]| {2}/;

/** Whether the character at `index` is the last of a sentence. */
export function endsSentence(text: string, index: number): boolean {
  const code = text.charCodeAt(index);
  if (code !== 0x2e && code !== 0x3f && code !== 0x21) return code === 0x3002;
  if (index + 1 < text.length && !isSpace(unitAt(text, index + 1))) return false;
  return unitAt(text, index - 1) > 0x7f || !ABBREVIATION.test(text.slice(Math.max(0, index - 4), index));
}

function shown(code: string | undefined): string {
  return code === undefined || code.length > LONGEST_CODE ? '…' : `\`${code}\``;
}

function onOneLine(block: ProseBlock, from: number, to: number): string {
  const text = block.text.slice(from, to);
  if (!NOT_PLAIN.test(text)) return text;
  return (
    text
      .replaceAll(OPAQUE, (_, index: number) => shown(codeAt(block, from + index)))
      // A cut may have split an emoji.
      .replace(/^[\uDC00-\uDFFF]|[\uD800-\uDBFF]$/g, '')
      .replace(/\s{2,}|[^\S ]/g, ' ')
  );
}

/** The sentence around a span, on one line, with inline code in backticks and `…` for whatever is left out. */
export function sentenceAround(block: ProseBlock, span: Span): { sentence: string; at: number } {
  const { text } = block;
  const first = Math.max(0, span.start - CONTEXT);
  const last = Math.min(text.length, span.end + CONTEXT);
  let start = span.start;
  while (start > first && !endsSentence(text, start - 1)) start--;
  let end = span.end;
  while (end < last && !endsSentence(text, end - 1)) end++;
  const opening = start > 0 && !endsSentence(text, start - 1) ? '…' : '';
  const closing = end < text.length && !endsSentence(text, end - 1) ? '…' : '';
  const lead = opening + onOneLine(block, start, span.start).trimStart();
  return { sentence: lead + onOneLine(block, span.start, end).trimEnd() + closing, at: lead.length };
}

export function sentenceAt(block: ProseBlock, span: Span): string {
  return sentenceAround(block, span).sentence;
}
