import { englishKey } from '../../src/base/english-key.ts';
import { classWeights } from '../../src/measure/metrics.ts';
import type { Feature, FeatureInput } from '../../src/model/features.ts';
import { parsePriors, type Priors } from '../../src/model/priors.ts';
import type { State } from '../../src/state/types.ts';
import { type Example, fitNetwork, type Network, type Schedule } from './network.ts';
import { priorsTable } from './priors.ts';
import type { TrainingHouse } from './training-set.ts';

/** A feature of the product, or one on trial that also reads the sentence. */
export interface TrialFeature extends Omit<Feature, 'of' | 'group'> {
  readonly group: string;
  readonly of: (input: FeatureInput & Pick<State, 'sentence'>) => number;
}

export interface StateExample extends Example {
  readonly state: State;
}

export const SCHEDULE: Schedule = { units: 6, steps: 4000, decay: 0.001 };

/** Most words are new to a young house. Its keep words count extra, so that it is not nagged more than a grown one. */
const YOUNG_HOUSE_CAUTION = 1.6;

export function inputsOf(features: readonly TrialFeature[], state: State, priors: Priors): number[] {
  const { evidence, sentence } = state;
  const input = { evidence, sentence, prior: priors(englishKey(evidence.word.english)) };
  return features.map((feature) => feature.of(input));
}

/** Each word weighs the same however often it is used, and both classes weigh the same. */
export function examplesOf(
  houses: readonly TrainingHouse[],
  features: readonly TrialFeature[],
): StateExample[] {
  const weights = classWeights(houses.flatMap((house) => house.draws.flatMap((draw) => draw.words)));
  return houses.flatMap((house) => {
    // A user's house is not among the priors, so neither is the house that is being learned from.
    const priors = parsePriors(priorsTable(houses.filter((other) => other !== house)));
    return house.draws.flatMap((draw) =>
      draw.words.flatMap(({ label, uses }) =>
        uses.map(({ state }) => ({
          state,
          inputs: inputsOf(features, state, priors),
          target: Number(label === 'revert'),
          weight:
            (weights[label] / uses.length) *
            (label === 'keep' && draw.size !== 'all' ? YOUNG_HOUSE_CAUTION : 1),
        })),
      ),
    );
  });
}

export function fitHabitNetwork(
  examples: readonly Example[],
  features: readonly TrialFeature[],
  schedule: Schedule = SCHEDULE,
): Network {
  return fitNetwork(
    examples,
    features.map((feature) => feature.direction),
    schedule,
  );
}
