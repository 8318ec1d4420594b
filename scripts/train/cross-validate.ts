import type { Prediction } from '../../src/measure/metrics.ts';
import type { LabelledWord } from '../../src/measure/types.ts';
import { parsePriors } from '../../src/model/priors.ts';
import { examplesOf, fitHabitNetwork, inputsOf, SCHEDULE, type TrialFeature } from './fit.ts';
import { logitOf, type Schedule, sigmoid } from './network.ts';
import { priorsTable } from './priors.ts';
import type { Draw, TrainingHouse } from './training-set.ts';

export interface FoldPrediction extends Prediction {
  readonly word: LabelledWord;
  readonly size: Draw['size'];
  /** One for each use. */
  readonly probabilities: readonly number[];
}

const FOLDS = 5;

/** Predicts every training house with weights and priors that have not seen it. */
export function crossValidate(
  houses: readonly TrainingHouse[],
  features: readonly TrialFeature[],
  schedule: Schedule = SCHEDULE,
): FoldPrediction[] {
  return Array.from({ length: FOLDS }, (_, fold) => fold).flatMap((fold) => {
    const fitting = houses.filter((_, index) => index % FOLDS !== fold);
    const network = fitHabitNetwork(examplesOf(fitting, features), features, schedule);
    const priors = parsePriors(priorsTable(fitting));
    const draws = houses.filter((house) => !fitting.includes(house)).flatMap((house) => house.draws);
    return draws.flatMap(({ size, words }) =>
      words.map((word) => {
        const probabilities = word.uses.map(({ state }) =>
          sigmoid(logitOf(network, inputsOf(features, state, priors))),
        );
        const probability = probabilities.reduce((sum, each) => sum + each) / probabilities.length;
        return { word, size, label: word.label, probability, probabilities };
      }),
    );
  });
}
