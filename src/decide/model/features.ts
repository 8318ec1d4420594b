import type { Lean } from '../../style/habit/lean.ts';
import type { Evidence } from '../state/types.ts';
import type { Prior } from './priors.ts';

export interface FeatureInput {
  readonly evidence: Omit<Evidence, 'excerpts'>;
  readonly prior: Prior;
}

export interface Feature {
  readonly name: string;
  /** What an ablation removes together. */
  readonly group: 'habit' | 'related' | 'site' | 'prior' | 'shape';
  /** Training keeps P(revert) rising (1) or falling (-1) with it, so counts beyond any seen cannot turn the verdict. */
  readonly direction: 1 | -1 | 0;
  readonly of: (input: FeatureInput) => number;
}

const { log, log1p } = Math;

/** What a site is taken to be like before its posts say otherwise. */
const USUAL_LEAN = { names: { english: 3, hangul: 1 }, terms: { english: 2, hangul: 8 } };
const UNKNOWN_WORD = { english: 0.3, hangul: 0.3 };

function feature(
  group: Feature['group'],
  name: string,
  direction: Feature['direction'],
  of: Feature['of'],
): Feature {
  return { group, name, direction, of };
}

function odds({ english, hangul }: Lean, smoothing: Lean): number {
  return log((english + smoothing.english) / (hangul + smoothing.hangul));
}

/** From -1 for all Hangul to 1 for all English, and nearer 0 the fewer the uses. */
function balance(english: number, hangul: number): number {
  return (english - hangul) / (english + hangul + 1);
}

// A planted post has lost its own English uses, so a separate input for them would only teach the label.
function englishUses({ evidence }: FeatureInput): number {
  return evidence.habit.english.uses + evidence.englishInPost;
}

export const FEATURES: readonly Feature[] = [
  feature('habit', 'english uses', 1, (input) => log1p(englishUses(input))),
  feature('habit', 'english posts', 1, ({ evidence }) =>
    log1p(evidence.habit.english.files + Math.sign(evidence.englishInPost)),
  ),
  feature('habit', 'hangul uses', -1, ({ evidence }) => log1p(evidence.habit.hangul.uses)),
  feature('habit', 'hangul posts', -1, ({ evidence }) => log1p(evidence.habit.hangul.files)),
  feature('habit', 'balance', 1, (input) => balance(englishUses(input), input.evidence.habit.hangul.uses)),
  feature('related', 'relatives', 1, ({ evidence: { habit } }) =>
    balance(habit.relatedEnglish, habit.relatedHangul),
  ),
  feature('related', 'in phrases', 1, ({ evidence }) => log1p(evidence.habit.inPhrases)),
  feature('related', 'in code', 0, ({ evidence }) => log1p(evidence.habit.inCode)),
  feature('site', 'site lean', 1, ({ evidence: { siteLean, word } }) =>
    odds(siteLean, USUAL_LEAN[word.isName ? 'names' : 'terms']),
  ),
  feature(
    'site',
    'site size',
    0,
    ({ evidence: { siteLean } }) => log1p(siteLean.english + siteLean.hangul) / 2,
  ),
  feature('prior', 'prior odds', 1, ({ prior }) => odds(prior, UNKNOWN_WORD)),
  feature('prior', 'prior sites', 0, ({ prior }) => log1p(prior.english + prior.hangul)),
  feature('shape', 'name', 0, ({ evidence }) => Number(evidence.word.isName)),
  feature('shape', 'letters', 0, ({ evidence }) => log(evidence.word.english.length)),
  feature('shape', 'phrase', 0, ({ evidence }) => Number(evidence.word.english.includes(' '))),
];
