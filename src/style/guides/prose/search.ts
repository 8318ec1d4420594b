import { englishKey } from '../../../base/english-key.ts';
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

/** The three characters that end at an index, or as many as there are, as 16 bits. */
function gramAt(text: string, last: number, length: number = 3): number {
  let hash = 0;
  for (let index = Math.max(0, last + 1 - length); index <= last; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x9e3779b1);
  return hash >>> 16;
}

/** A quick test that turns away nearly every form that the passages lack, in whatever spacing or number. */
export function sieveOf(passages: readonly Passage[]): (form: string) => boolean {
  const letters = passages.map(searchable).join('\n').replace(/[ -]/g, '');
  const seen = new Uint8Array(1 << 16);
  for (let last = 0; last < letters.length; last++)
    seen[gramAt(letters, last)] = seen[gramAt(letters, last, 2)] = 1;
  return (form) => {
    const key = englishKey(form);
    const end = key.endsWith('y') ? key.length - 1 : key.length;
    for (let last = 1; last < end; last++) if (!seen[gramAt(key, last)]) return false;
    return key !== '';
  };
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
