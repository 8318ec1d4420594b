import type { Label } from '../../src/evaluate/types.ts';
import { isStrongHabit } from '../../src/decide/threshold/verdict.ts';
import { englishKey } from '../../src/base/english-key.ts';
import { classWeights } from '../../src/evaluate/metrics.ts';
import type { Feature, FeatureInput } from '../../src/decide/model/features.ts';
import { parsePriors, type Priors } from '../../src/decide/model/priors.ts';
import type { State } from '../../src/decide/state/types.ts';
import { type Example, fitNetwork, type Network, type Schedule } from './network.ts';
import { priorsTable } from './priors.ts';
import type { TrainingSite } from './training-set.ts';

/** A feature of the product, or one on trial that also reads the sentence. */
export interface TrialFeature extends Omit<Feature, 'of' | 'group'> {
  readonly group: string;
  readonly of: (input: FeatureInput & Pick<State, 'sentence'>) => number;
}

export interface StateExample extends Example {
  readonly state: State;
}

const SCHEDULE: Schedule = { units: 6, steps: 4000, decay: 0.001 };

/** Most words are new to a young site. Its keep words count extra, so that it is not nagged more than a grown one. */
const YOUNG_SITE_CAUTION = 1.6;

const MIRROR_WEIGHT = 0.5;

export function inputsOf(features: readonly TrialFeature[], state: State, priors: Priors): number[] {
  const { evidence, sentence } = state;
  const input = { evidence, sentence, prior: priors(englishKey(evidence.word.english)) };
  return features.map((feature) => feature.of(input));
}

/**
 * The same word in a site with the opposite strong habit. The corpus has no site that writes `server` in English,
 * and without these the model would let other sites outvote the one that it is checking.
 */
function mirrored({ sentence, evidence }: State, label: Label): State | undefined {
  const { habit, englishInPost } = evidence;
  const { english, hangul, relatedEnglish, relatedHangul } = habit;
  const isStrong = label === 'revert' ? isStrongHabit(english, hangul) : isStrongHabit(hangul, english);
  if (!isStrong || englishInPost > 0) return undefined;
  const swapped = {
    english: hangul,
    hangul: english,
    relatedEnglish: relatedHangul,
    relatedHangul: relatedEnglish,
  };
  return { sentence, evidence: { ...evidence, habit: { ...habit, ...swapped } } };
}

/** Each word weighs the same however often it is used, and both classes weigh the same. */
export function examplesOf(
  sites: readonly TrainingSite[],
  features: readonly TrialFeature[],
): StateExample[] {
  const weights = classWeights(sites.flatMap((site) => site.draws.flatMap((draw) => draw.words)));
  const examples: StateExample[] = [];
  for (const site of sites) {
    // A user's site is not among the priors, so neither is the site that is being learned from.
    const priors = parsePriors(priorsTable(sites.filter((other) => other !== site)));
    const add = (state: State, isRevert: boolean, weight: number): void =>
      void examples.push({
        state,
        inputs: inputsOf(features, state, priors),
        target: Number(isRevert),
        weight,
      });
    for (const { size, words } of site.draws) {
      for (const { label, uses } of words) {
        const weight = weights[label] / uses.length;
        for (const { state } of uses) {
          add(
            state,
            label === 'revert',
            label === 'keep' && size !== 'all' ? weight * YOUNG_SITE_CAUTION : weight,
          );
          const mirror = mirrored(state, label);
          if (mirror) add(mirror, label === 'keep', weight * MIRROR_WEIGHT);
        }
      }
    }
  }
  return examples;
}

export function fitHabitNetwork(examples: readonly Example[], features: readonly TrialFeature[]): Network {
  return fitNetwork(
    examples,
    features.map((feature) => feature.direction),
    SCHEDULE,
  );
}
