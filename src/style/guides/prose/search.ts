import { formsIn, spellingsOf } from './forms.ts';
import type { Passage } from '../passages.ts';

import type { GuideQuery } from '../types.ts';

/** A term or a question, which can have its rule in the lines under it. */
const ASKS = /^(?:[^\s|]{1,30}(?: [^\s|]{1,30}){0,3}|.{1,80}\?\*?)$/;

/** A word is filed under its first letters, which a particle or a plural leaves alone. */
const prefixOf = (word: string): string => word.slice(0, word < '가' ? 2 : 1);

const WORDS = /[a-z0-9]+|[가-힣]+/g;

function searchable({ text, context }: Passage): string {
  const parents = context.slice(-2).filter((line) => ASKS.test(line));
  return [text, ...parents].join('\n').toLowerCase();
}

/** Indexes passages, and returns the search for those that have a word, or stand under it. */
export function searchIn(passages: readonly Passage[]): (word: GuideQuery) => number[] {
  const texts = passages.map(searchable);
  const filed = new Map<string, Map<string, number[]>>();
  for (const [index, text] of texts.entries())
    for (const word of text.replace(/\b([a-z])-/g, '$1').match(WORDS) ?? []) {
      const shelf = filed.get(prefixOf(word)) ?? new Map<string, number[]>();
      const places = shelf.get(word) ?? [];
      places.push(index);
      filed.set(prefixOf(word), shelf.set(word, places));
    }
  return (word) => {
    const candidates = new Set<number>();
    for (const [, spelling] of spellingsOf(word)) {
      const key = spelling.match(WORDS)?.[0] ?? '';
      // The guide's word may add a particle to the key, or be the first part of it: 콜 of 콜 스택.
      for (const [written, places] of filed.get(prefixOf(key)) ?? [])
        if (written.startsWith(key) || key.startsWith(written))
          for (const index of places) candidates.add(index);
    }

    return [...candidates].filter((index) => formsIn(texts[index] ?? '', word) !== '');
  };
}
