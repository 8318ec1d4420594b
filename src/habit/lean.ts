import { englishKey } from '../base/english-key.ts';
import { memoize } from '../base/memo.ts';
import type { Lexicon } from '../lexicon/types.ts';

/** How many distinct loanwords are written mostly in English, and mostly in Hangul. */
export interface Lean {
  readonly english: number;
  readonly hangul: number;
}

/** Names are counted apart: many houses write `Docker` but 컨테이너. */
export interface Leans {
  readonly names: Lean;
  readonly terms: Lean;
}

export type Uses = (kind: 'english' | 'hangul', term: string) => number;

/** The lexicon seen from the English side. A spelling belongs to its commonest reading. */
export interface Vocabulary {
  readonly spellings: (key: string) => readonly string[];
  readonly keyOf: (hangul: string) => string | undefined;
  readonly isName: (key: string) => boolean;
}

const NONE: readonly string[] = [];

export function vocabularyOf(lexicon: Lexicon): Vocabulary {
  const entries = memoize((key: string) =>
    lexicon.spellingsOf(key).filter((entry) => englishKey(entry.english[0]) === key),
  );
  const spellings = memoize((key: string) => entries(key).map((entry) => entry.hangul));
  return {
    // Most keys that are asked about are not in the lexicon, and remembering those costs more than it saves.
    spellings: (key) => (lexicon.spellingsOf(key).length > 0 ? spellings(key) : NONE),
    keyOf: memoize((hangul: string) => {
      const entry = lexicon.lookup(hangul);
      return entry && englishKey(entry.english[0]);
    }),
    isName: (key) => entries(key)[0]?.isName ?? false,
  };
}

/** The keys of the lexicon's words among these terms. */
export function knownKeys(
  vocabulary: Vocabulary,
  english: Iterable<string>,
  hangul: Iterable<string>,
): Set<string> {
  const keys = new Set<string>();
  for (const key of english) if (vocabulary.spellings(key).length > 0) keys.add(key);
  for (const stem of hangul) {
    const key = vocabulary.keyOf(stem);
    if (key !== undefined) keys.add(key);
  }
  return keys;
}

/** Positive where English has more uses, negative where Hangul has. */
export function balanceOf(vocabulary: Vocabulary, key: string, uses: Uses): number {
  let balance = uses('english', key);
  for (const spelling of vocabulary.spellings(key)) balance -= uses('hangul', spelling);
  return balance;
}

export function leansOver(
  vocabulary: Vocabulary,
  keys: Iterable<string>,
  balance: (key: string) => number,
): Leans {
  const leans = { names: { english: 0, hangul: 0 }, terms: { english: 0, hangul: 0 } };
  for (const key of keys) {
    const side = balance(key);
    if (side !== 0) leans[vocabulary.isName(key) ? 'names' : 'terms'][side > 0 ? 'english' : 'hangul']++;
  }
  return leans;
}
