import { stratumOf } from '../../src/decide/stance.ts';
import type { Evidence } from '../../src/decide/types.ts';

export type Tally = [uses: number, posts?: number, inPost?: number];

export const countOf = (text: string, [uses, posts = 0, inPost = 0]: Tally) => ({
  text,
  uses,
  posts,
  inPost,
});

type Overrides = Partial<Omit<Evidence, 'written' | 'wanted'>> & { written?: Tally; wanted?: Tally };

/** Evidence on changing one 로더 to loader. */
export function evidenceOf({ written = [0, 0, 1], wanted = [0], ...rest }: Overrides = {}): Evidence {
  const sides = { written: countOf('로더', written), wanted: countOf('loader', wanted) };
  const evidence: Omit<Evidence, 'stratum'> = {
    term: 'loader',
    isName: false,
    kind: 'to-english',
    link: 'listed',
    scripts: { written: 'loanword', wanted: 'english' },
    ...sides,
    sides,
    others: [],
    english: { inPhrases: 0, inCode: countOf('loader', [0]), outsideProse: 0, shareOfPost: 0.3 },
    field: { written: 0, wanted: 0, leaning: 0, leaningOfPost: 0 },
    drift: { others: 0, alike: 0, terms: 1 },
    isDoubtful: false,
    isStandard: { written: true, wanted: true },
    hasOtherMeaning: false,
    readings: { count: 1, rank: 0 },
    isHomograph: false,
    usualSense: 1,
    isGlossed: false,
    isInTitle: false,
    advice: [],
    ...rest,
  };
  return { stratum: stratumOf(evidence), ...evidence };
}

/** A guide's line that asks for loader or 로더, and rejects the other. */
export const adviceFor = (form: string, namesWord = true, isClear = false) => ({
  excerpt: { path: 'guide.md', line: 1, text: 'rule', context: [], namesWord, isClear },
  wanted: [form],
  unwanted: ['loader', '로더'].filter((other) => other !== form),
});
