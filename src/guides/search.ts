import { englishKey } from '../base/english-key.ts';
import type { Passage } from './passages.ts';
import { isRow } from './rows.ts';
import { englishKeys } from './tokens.ts';

/** A line this short can be a term, with its rule in the lines under it. */
const MAX_TERM_HEADING = 40;

/** Every word of a passage is filed under its first letters, which a particle or a plural leaves alone. */
function prefixOf(word: string): string {
  return word.slice(0, /^[가-힣]/.test(word) ? 1 : 2);
}

function searchable({ text, context }: Passage): string {
  const parents = context.slice(-2).filter((line) => line.length <= MAX_TERM_HEADING && !isRow(line));
  return [text, ...parents].join('\n').toLowerCase();
}

/** Finds the passages that may hold a spelling, whatever its spaces and hyphens. */
export function searchIn(passages: readonly Passage[]): (spelling: string) => number[] {
  const texts = passages.map(searchable);
  const keys = texts.map(englishKey);
  const filed = new Map<string, number[]>();
  for (const [index, text] of texts.entries())
    for (const word of text.match(/[a-z0-9]+|[가-힣]+/g) ?? []) {
      const list = filed.get(prefixOf(word));
      if (!list) filed.set(prefixOf(word), [index]);
      else if (list.at(-1) !== index) list.push(index);
    }
  return (spelling) => {
    const wanted = englishKeys(spelling);
    const first = /[a-z0-9]+|[가-힣]+/.exec(spelling.toLowerCase())?.[0] ?? '';
    return (filed.get(prefixOf(first)) ?? []).filter((index) =>
      wanted.some((key) => keys[index]?.includes(key)),
    );
  };
}
