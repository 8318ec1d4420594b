import { englishKey } from '../../base/english-key.ts';
import { memoize } from '../../base/memo.ts';
import type { Lexicon } from '../../terms/lexicon/types.ts';
import type { Usage } from './usage.ts';

/** How many distinct loanwords are written mostly in English, and mostly in Hangul. */
export interface Lean {
  readonly english: number;
  readonly hangul: number;
}

/** Names are counted apart: many sites write `Docker` but 컨테이너. */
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
function balanceOf(vocabulary: Vocabulary, key: string, uses: Uses): number {
  let balance = uses('english', key);
  for (const spelling of vocabulary.spellings(key)) balance -= uses('hangul', spelling);
  return balance;
}

function count(lean: Record<keyof Lean, number>, balance: number, step: number): void {
  if (balance > 0) lean.english += step;
  else if (balance < 0) lean.hangul += step;
}

export function leansOver(vocabulary: Vocabulary, keys: Iterable<string>, uses: Uses): Leans {
  const leans = { names: { english: 0, hangul: 0 }, terms: { english: 0, hangul: 0 } };
  for (const key of keys)
    count(leans[vocabulary.isName(key) ? 'names' : 'terms'], balanceOf(vocabulary, key, uses), 1);
  return leans;
}

/** Gives a site's leans without one post's uses. What the whole site does with a word is worked out once. */
export function leanShifter(
  vocabulary: Vocabulary,
  leans: Leans,
  uses: Uses,
): (own: Pick<Usage, 'english' | 'hangul'>) => Leans {
  const wordOf = memoize((key: string) =>
    vocabulary.spellings(key).length > 0
      ? { isName: vocabulary.isName(key), balance: balanceOf(vocabulary, key, uses) }
      : undefined,
  );
  const wordSpelt = memoize((stem: string) => wordOf(vocabulary.keyOf(stem) ?? ''));

  return ({ english, hangul }) => {
    const balances = new Map<ReturnType<typeof wordOf> & object, number>();
    const subtract = (word: ReturnType<typeof wordOf>, balance: number): void => {
      if (word) balances.set(word, (balances.get(word) ?? word.balance) - balance);
    };
    english.forEach((own, key) => subtract(wordOf(key), own));
    hangul.forEach((own, stem) => subtract(wordSpelt(stem), -own));
    const [names, terms] = [{ ...leans.names }, { ...leans.terms }];
    balances.forEach((balance, word) => {
      count(word.isName ? names : terms, word.balance, -1);
      count(word.isName ? names : terms, balance, 1);
    });
    const floored = (lean: Lean): Lean => ({
      english: Math.max(0, lean.english),
      hangul: Math.max(0, lean.hangul),
    });
    return { names: floored(names), terms: floored(terms) };
  };
}
