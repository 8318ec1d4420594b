import type { Lean } from '../habit/lean.ts';
import type { Evidence } from '../state/types.ts';
import type { Prior } from './priors.ts';

export interface FeatureInput {
  readonly evidence: Omit<Evidence, 'excerpts'>;
  readonly prior: Prior;
}

export interface Feature {
  readonly name: string;
  /** What an ablation removes together. */
  readonly group: 'habit' | 'related' | 'house' | 'prior' | 'shape' | 'post';
  /** Training keeps P(revert) rising (1) or falling (-1) with it, so counts beyond any seen cannot turn the verdict. */
  readonly direction: 1 | -1 | 0;
  readonly of: (input: FeatureInput) => number;
}

const { log, log1p } = Math;

function odds({ english, hangul }: Lean, smoothing: Lean): number {
  return log((english + smoothing.english) / (hangul + smoothing.hangul));
}

// A planted post has lost its own English uses, so a separate input for them would only teach the label.
const englishUses = ({ evidence }: FeatureInput): number => evidence.habit.english.uses + evidence.englishInPost;
const englishPosts = ({ evidence }: FeatureInput): number => evidence.habit.english.files + Math.sign(evidence.englishInPost);

export const FEATURES: readonly Feature[] = [
  { name: 'english uses', group: 'habit', direction: 1, of: (input) => log1p(englishUses(input)) },
  { name: 'english posts', group: 'habit', direction: 1, of: (input) => log1p(englishPosts(input)) },
  { name: 'hangul uses', group: 'habit', direction: -1, of: ({ evidence }) => log1p(evidence.habit.hangul.uses) },
  { name: 'hangul posts', group: 'habit', direction: -1, of: ({ evidence }) => log1p(evidence.habit.hangul.files) },
  { name: 'english share', group: 'habit', direction: 1, of: (input) => (englishUses(input) - input.evidence.habit.hangul.uses) / (englishUses(input) + input.evidence.habit.hangul.uses + 1) },
  { name: 'relatives in english', group: 'related', direction: 1, of: ({ evidence }) => log1p(evidence.habit.relatedEnglish) },
  { name: 'relatives in hangul', group: 'related', direction: -1, of: ({ evidence }) => log1p(evidence.habit.relatedHangul) },
  { name: 'in phrases', group: 'related', direction: 1, of: ({ evidence }) => log1p(evidence.habit.inPhrases) },
  { name: 'in code', group: 'related', direction: 0, of: ({ evidence }) => log1p(evidence.habit.inCode) },
  { name: 'house lean', group: 'house', direction: 1, of: ({ evidence }) => odds(evidence.houseLean, evidence.word.isName ? { english: 3, hangul: 1 } : { english: 2, hangul: 8 }) },
  { name: 'prior odds', group: 'prior', direction: 1, of: ({ prior }) => odds(prior, { english: 0.3, hangul: 0.3 }) },
  { name: 'prior houses', group: 'prior', direction: 0, of: ({ prior }) => log1p(prior.english + prior.hangul) },
  { name: 'name', group: 'shape', direction: 0, of: ({ evidence }) => Number(evidence.word.isName) },
  { name: 'letters', group: 'shape', direction: 0, of: ({ evidence }) => log(evidence.word.english.length) },
  { name: 'phrase', group: 'shape', direction: 0, of: ({ evidence }) => Number(evidence.word.english.includes(' ')) },
  { name: 'post lean', group: 'post', direction: 1, of: ({ evidence }) => odds(evidence.postLean, { english: 1, hangul: 4 }) },
];
