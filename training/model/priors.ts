import type { TrainingSite } from './training-set.ts';

/** A site that has written a word this often counts as one whole vote. */
const USES_FOR_A_VOTE = 3;

/** The text of `model/priors.tsv`: sums over sites, none of them named. */
export function priorsTable(sites: readonly TrainingSite[]): string {
  const votes = new Map<string, { english: number; hangul: number }>();
  for (const site of sites) {
    for (const [key, { english, hangul }] of site.spelt) {
      const uses = Math.max(english + hangul, USES_FOR_A_VOTE);
      const sum = votes.get(key) ?? { english: 0, hangul: 0 };
      votes.set(key, { english: sum.english + english / uses, hangul: sum.hangul + hangul / uses });
    }
  }
  const rounded = (value: number): number => Math.round(10 * value) / 10;
  return [...votes]
    .map(([key, { english, hangul }]) => `${key}\t${rounded(english)}\t${rounded(hangul)}\n`)
    .sort()
    .join('');
}
