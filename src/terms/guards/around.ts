import type { Span } from '../../base/span.ts';
import { matchEnd } from '../../base/match.ts';
import { syllablesAt } from '../hangul/letters.ts';
import { tailKind } from '../hangul/tail.ts';

// Every repetition in these patterns has a bound, so that one endless line stays linear.

/** Whether the text has something just before or just after an index. */
export type Look = (text: string, index: number) => boolean;

/** Closing quotes, and emphasis marks that Markdown left as text. */
export const CLOSERS = `[*_~"'”’」』〉》»]{0,3}`;
export const OPENERS = `[*_~"'“‘「『〈《«]{0,3}`;

/** A word of a label or a name, which has no particle. */
export const BARE_WORD = '(?:[A-Za-z\\d&.…]{1,20}|[가-힣]{1,8}(?<![을를은는이가에서로와과의고면다]))';

export function ahead(...alternatives: string[]): Look {
  const pattern = new RegExp(alternatives.join('|'), 'y');
  return (text, index) => matchEnd(pattern, text, index) >= 0;
}

export function behind(...alternatives: string[]): Look {
  return ahead(`(?<=${alternatives.join('|')})`);
}

/** A list of words as a group of a pattern, the longest first. `_` stands for an optional space. */
export function anyOf(words: string): string {
  const sorted = words.split(/\s+/).sort((a, b) => b.length - a.length);
  return `(?:${sorted.join('|').replaceAll('_', ' ?')})`;
}

/** Looks for one of these nouns after `gap`, as a word of its own: 함수를, but not 함수형. */
export function nounAhead(gap: string, nouns: string): Look {
  const pattern = new RegExp(`${gap}${anyOf(nouns)}`, 'y');
  return (text, index) => {
    const end = matchEnd(pattern, text, index);
    if (end < 0) return false;
    const tail = syllablesAt(text, end);
    const kind = tailKind(tail);
    return kind === 'suffix' ? /^[들명]/.test(tail) : kind !== undefined && kind !== 'verb';
  };
}

/** The text up to `reach` characters either side of a span, short of the ends of its sentence. */
export function clauseAround(text: string, { start, end }: Span, reach: number): string {
  const before = text.slice(Math.max(0, start - reach), start).split(/[.?!]\s/);
  const after = text.slice(end, end + reach).split(/[.?!]\s/, 1);
  return `${before.at(-1)} ${after[0]}`;
}
