// How the field writes each term: every site has one vote for a term, which it shares out among its forms.
import { englishKey } from '../../src/base/english-key.ts';
import type { HabitIndex } from '../../src/style/habit/habit.ts';
import { siteTerms } from '../../src/style/habit/site-terms.ts';
import { GAUGE } from '../../src/terms/lexicon/lexicon.ts';
import type { Lexicon } from '../../src/terms/lexicon/types.ts';
import { termOf } from '../../src/terms/term.ts';

/** One site's votes, by exact form. */
export type Ballot = ReadonlyMap<string, number>;

/** A form of one site alone says nothing of the field, and may be that site's own name. */
const LEAST_SITES = 2;
const GAUGE_TERMS = 200;
const LEAST_ON_EACH_SIDE = 1.5;

export function ballotOf(habit: HabitIndex, lexicon: Lexicon): Ballot {
  const ballot = new Map<string, number>();
  for (const { forms } of siteTerms(habit, lexicon)) {
    const all = forms.reduce((sum, { uses }) => sum + uses, 0);
    // A term that is hardly written gets only part of a vote.
    for (const { text, uses } of forms) ballot.set(text, uses / (all + 2));
  }
  return ballot;
}

function votesByKey(ballots: readonly Ballot[]): Map<string, Map<string, number>> {
  const forms = new Map<string, number[]>();
  for (const ballot of ballots)
    for (const [text, vote] of ballot) if (!forms.get(text)?.push(vote)) forms.set(text, [vote]);
  const byKey = new Map<string, Map<string, number>>();
  for (const [text, votes] of [...forms].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const [key, sum] = [englishKey(text), Number(votes.reduce((a, b) => a + b).toFixed(1))];
    if (votes.length >= LEAST_SITES && sum > 0) byKey.set(key, (byKey.get(key) ?? new Map()).set(text, sum));
  }
  return byKey;
}

function gaugeCells(byKey: ReturnType<typeof votesByKey>, lexicon: Lexicon): string[] {
  const votesOf = (key: string): number => [...(byKey.get(key)?.values() ?? [])].reduce((a, b) => a + b, 0);
  const terms = [...byKey.keys()].flatMap((english) => {
    const spellings = lexicon.spellingsOf(english).filter((each) => englishKey(each.english[0]) === english);
    const hangul = spellings.map((each) => englishKey(each.hangul)).filter((key) => votesOf(key) > 1);
    const sides = [
      votesOf(english),
      [...new Set(hangul)].reduce((sum, key) => sum + votesOf(key), 0),
    ] as const;
    const isSplit =
      Math.min(...sides) >= LEAST_ON_EACH_SIDE && !spellings.some(({ isHomograph }) => isHomograph);
    const share = sides[0] / (sides[0] + sides[1]);
    const cells = [
      `${english}|${(1 - share).toFixed(2)}`,
      ...Array.from(new Set(hangul), (key) => `${key}|${(-share).toFixed(2)}`),
    ];
    return isSplit ? [{ cells, weight: Math.min(...sides) }] : [];
  });
  return terms
    .sort((a, b) => b.weight - a.weight)
    .slice(0, GAUGE_TERMS)
    .flatMap(({ cells }) => cells);
}

/** The lexicon's `field` table. It keeps only the forms that have a rival. */
export function fieldTable(ballots: readonly Ballot[], lexicon: Lexicon): string {
  const byKey = votesByKey(ballots);
  const hasRival = (key: string, forms: ReadonlyMap<string, number>): boolean =>
    forms.size > 1 ||
    lexicon.translationsOf(key).length > 0 ||
    (lexicon.spellingOf(key) ?? lexicon.nameOf(key)) !== undefined ||
    [...forms.keys()].some((text) =>
      /[가-힣]/.test(text) ? lexicon.lookup(text) : termOf(text, lexicon).forms[1],
    );
  const rows = [...byKey]
    .filter(([key, forms]) => hasRival(key, forms))
    .map(([key, forms]) => [key, ...Array.from(forms, (cell) => cell.join('|'))]);
  return [[GAUGE, ...gaugeCells(byKey, lexicon)], ...rows]
    .map((row) => `${row.join('\t')}\n`)
    .sort()
    .join('');
}
