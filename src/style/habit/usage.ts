import type { Span } from '../../base/span.ts';
import { HAS_HANGUL } from '../../markdown/page.ts';
import type { ProseBlock } from '../../markdown/types.ts';
import type { Extraction } from '../../terms/remark-candidates.ts';
import type { Occurrence } from '../../terms/types.ts';

/** English is counted apart, under a mark, where it does not show how the site writes the word in a sentence. */
export const MARKS = {
  plain: '',
  /** Capitalised at the start of a sentence. */
  start: '^',
  /** Inside a longer English phrase, or far from any Korean. */
  phrase: '~',
  /** In code, a command or a label on a screen. */
  code: '`',
} as const;
export type Mark = keyof typeof MARKS;

export const IN_SENTENCES: readonly Mark[] = ['plain', 'start'];

/** How often one post writes each exact form, after its mark. */
export type Usage = ReadonlyMap<string, number>;

const MARK_OF = new Map(Object.entries(MARKS).map(([mark, sign]) => [sign.charCodeAt(0), mark as Mark]));
const IDENTIFIER = /^[@<#.$]?([A-Za-z]{2,30})(?:\(\)| ?\/?>)?$/;
const NEAR = 16;

export function unmarked(entry: string): { mark: Mark; text: string } {
  const mark = MARK_OF.get(entry.charCodeAt(0)) ?? 'plain';
  return { mark, text: mark === 'plain' ? entry : entry.slice(1) };
}

export function hasHangulNear({ text }: ProseBlock, { start, end }: Span): boolean {
  return HAS_HANGUL.test(text.slice(Math.max(0, start - NEAR), end + NEAR));
}

function markOf(word: Occurrence): Mark | undefined {
  const { guard, script, tail } = word;
  if (script !== 'english') return guard ? undefined : 'plain';
  if (guard) return guard === 'literal' || guard === 'label' ? 'code' : undefined;
  if (word.isPart || (tail === '' && !hasHangulNear(word.block, word))) return 'phrase';
  return word.startsSentence && /^[A-Z][^A-Z]*$/.test(word.text) ? 'start' : 'plain';
}

const usages = new WeakMap<Extraction, Usage>();

export function usageOf(post: Extraction): Usage {
  const counted = usages.get(post);
  if (counted) return counted;
  const { prose, occurrences } = post;
  const usage = new Map<string, number>();
  usages.set(post, usage);
  const count = (entry: string): void => void usage.set(entry, (usage.get(entry) ?? 0) + 1);
  for (const word of occurrences) {
    const mark = markOf(word);
    if (mark) count(mark === 'plain' ? word.text : MARKS[mark] + word.text);
  }
  for (const code of prose.code) {
    const word = IDENTIFIER.exec(code)?.[1];
    if (word) count(MARKS.code + word);
  }
  return usage;
}
