import { englishKey } from '../../src/base/english-key.ts';
import type { Loanword } from '../../src/terms/lexicon/types.ts';
import { readList } from './sources.ts';
import { gradedWords } from './spellings.ts';

export const USES_FILE = 'uses.tsv';

/** Orders the spellings of an English word so that the first is the one to show or write. */
export function preferredFirst(): (key: string, spellings: readonly Loanword[]) => Loanword[] {
  const counts = new Map(
    readList(USES_FILE).map((line) => {
      const [hangul, sites, uses] = line.split('\t');
      return [hangul, { sites: Number(sites), uses: Number(uses) }];
    }),
  );
  // A spelling in no row is standard, and ranks with the usual forms unless it is a short form or the like.
  const ranks = new Map(readList('separate.txt').map((form) => [form, 1]));
  for (const { standard, accepted, usual, errors, doubtful } of gradedWords()) {
    for (const form of [standard, ...accepted]) ranks.set(englishKey(form), Number(form !== usual));
    for (const form of [...errors, ...doubtful]) ranks.set(englishKey(form), 2);
  }
  const demerits = (key: string, { hangul, english }: Loanword): number[] => [
    Number(englishKey(english[0]) !== key),
    ranks.get(englishKey(hangul)) ?? 0,
    Number(hangul.includes(' ') && !/[ -]/.test(english[0])),
    -(counts.get(hangul)?.sites ?? 0),
    -(counts.get(hangul)?.uses ?? 0),
    Number(hangul.includes(' ') !== english[0].includes(' ')),
  ];
  return (key, spellings) =>
    spellings.toSorted((a, b) => {
      const others = demerits(key, b);
      const differences = demerits(key, a).map((demerit, index) => demerit - (others[index] ?? 0));
      return differences.find(Boolean) ?? (a.hangul < b.hangul ? -1 : 1);
    });
}
