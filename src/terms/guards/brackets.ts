import type { Span } from '../../base/span.ts';
import { codeAt } from '../../markdown/block.ts';
import { OPAQUE, type ProseBlock } from '../../markdown/types.ts';
import { isAlphanumeric, isSpace, isSyllable, runEnd, runStart, unitAt } from '../hangul/letters.ts';

/** A Hangul token, an English word, or the text of inline code. */
export interface Piece extends Span {
  readonly text: string;
}

/** Round brackets after a word. */
export interface Bracket {
  readonly open: number;
  /** The last few words before it. */
  readonly lead: readonly Piece[];
  /** Its words, grouped between commas. */
  readonly items: readonly (readonly Piece[])[];
}

const BRACKETS = /[(（][^()（）]{1,160}[)）]/g;
const CLOSERS = new Set([...`*_~"'”’」』〉》»]`].map((mark) => mark.charCodeAt(0)));
const MOST_WORDS = 6;
const SEPARATORS = ',;:/，';

/** Closing quotes, and emphasis marks that Markdown left as text. */
export function isCloser(code: number): boolean {
  return CLOSERS.has(code);
}

function isEnglishLetter(code: number): boolean {
  return isAlphanumeric(code) || code === 0x2e || code === 0x2b || code === 0x23;
}

function pieceOf(block: ProseBlock, start: number, end: number): Piece {
  const text = block.text.slice(start, end);
  return {
    start,
    end,
    text: text === OPAQUE ? (codeAt(block, start)?.replace(/^\W+|\W+$/g, '') ?? text) : text,
  };
}

function leadOf(block: ProseBlock, open: number): Piece[] {
  const { text } = block;
  const lead: Piece[] = [];
  let end = runStart(text, runStart(text, open, isSpace), isCloser);
  while (lead.length < MOST_WORDS) {
    const code = unitAt(text, end - 1);
    if (code === 0x2e) break;
    const start =
      code === OPAQUE.charCodeAt(0)
        ? end - 1
        : runStart(text, end, isSyllable(code) ? isSyllable : isEnglishLetter);
    if (start === end) break;
    lead.unshift(pieceOf(block, start, end));
    end = unitAt(text, start - 1) === 0x2d ? start - 1 : runStart(text, start, isSpace);
  }
  return lead;
}

function itemsOf(block: ProseBlock, open: number, close: number): Piece[][] {
  const { text } = block;
  const items: Piece[][] = [[]];
  for (let index = open + 1; index < close;) {
    const belongs = isSyllable(text.charCodeAt(index)) ? isSyllable : isEnglishLetter;
    const end = text[index] === OPAQUE ? index + 1 : runEnd(text, index, belongs);
    if (end > index) items.at(-1)?.push(pieceOf(block, index, end));
    else if (SEPARATORS.includes(text.charAt(index))) items.push([]);
    index = Math.max(end, index + 1);
  }
  // A longer item is a remark, whatever words it repeats.
  return items.filter((item) => item.length > 0 && item.length <= MOST_WORDS);
}

export function bracketsIn(block: ProseBlock): Bracket[] {
  const brackets: Bracket[] = [];
  BRACKETS.lastIndex = 0;
  for (let found = BRACKETS.exec(block.text); found; found = BRACKETS.exec(block.text)) {
    const open = found.index;
    const close = open + found[0].length - 1;
    const items = itemsOf(block, open, close);
    const lead = items.length > 0 ? leadOf(block, open) : [];
    if (lead.length > 0) brackets.push({ open, lead, items });
  }
  return brackets;
}
