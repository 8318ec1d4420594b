import type { Prediction } from '../../src/evaluate/metrics.ts';
import { editRisk } from '../../src/evaluate/outcomes.ts';
import type { State } from '../../src/decide/state/types.ts';
import type { LabelledWord } from '../../src/evaluate/types.ts';
import { parsePriors } from '../../src/decide/model/priors.ts';
import { UNCERTIFIED } from '../../src/decide/threshold/operating-point.ts';
import { examplesOf, fitHabitNetwork, inputsOf, type TrialFeature } from './fit.ts';
import { logitOf, sigmoid } from './network.ts';
import { priorsTable } from './priors.ts';
import type { Draw, TrainingSite } from './training-set.ts';

export interface FoldPrediction extends Prediction {
  readonly word: LabelledWord;
  readonly size: Draw['size'];
  /** One for each use. */
  readonly probabilities: readonly number[];
}

export interface CrossValidation {
  readonly words: readonly FoldPrediction[];
  /** For each published post, the highest threshold at which it would be wrongly edited, or 0. */
  readonly postRisks: readonly number[];
}

const FOLDS = 5;

/** Predicts every training site with weights and priors that have not seen it. Guides play no part. */
export function crossValidate(
  sites: readonly TrainingSite[],
  features: readonly TrialFeature[],
): CrossValidation {
  const words: FoldPrediction[] = [];
  const postRisks: number[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const fitting = sites.filter((_, index) => index % FOLDS !== fold);
    const network = fitHabitNetwork(examplesOf(fitting, features), features);
    const priors = parsePriors(priorsTable(fitting));
    const predict = (state: State): number => sigmoid(logitOf(network, inputsOf(features, state, priors)));
    const riskOf = (state: State): number =>
      editRisk(state.evidence, { probability: predict(state), stances: [] }, UNCERTIFIED);

    for (const { draws, published } of sites.filter((site) => !fitting.includes(site))) {
      for (const { uses } of published)
        postRisks.push(Math.max(0, ...uses.map(({ state }) => riskOf(state))));
      for (const { size, word } of draws.flatMap((draw) =>
        draw.words.map((each) => ({ size: draw.size, word: each })),
      )) {
        const probabilities = word.uses.map(({ state }) => predict(state));
        const probability = probabilities.reduce((sum, each) => sum + each) / probabilities.length;
        words.push({ word, size, label: word.label, probability, probabilities });
      }
    }
  }
  return { words, postRisks };
}
