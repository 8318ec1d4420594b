import { loadWordings } from '../../src/evaluate/datasets.ts';
import { seeded } from '../../src/evaluate/random.ts';
import { EXCERPT_VOCABULARY } from '../../src/decide/model/excerpt-features.ts';
import {
  hiddenLayer,
  readExcerpt,
  STANCES,
  type ReaderWeights,
} from '../../src/decide/model/excerpt-reader.ts';
import { trainingExamples, type Example } from './reader-examples.ts';

export { readExcerpt, type ReaderWeights };

const WIDTH = 16;
const EPOCHS = 25;
const RATE = 0.03;
const DECAY = 0.002;
/** Hiding features at random makes the reader lean on many of them, as it must on a new wording. */
const DROPOUT = 0.15;
const SMOOTHING = 0.01;

function nudge(values: Float32Array, index: number, gradient: number, rate: number): void {
  const value = values[index] ?? 0;
  values[index] = value - rate * (gradient + DECAY * value);
}

function step(weights: ReaderWeights, { ids, stance }: Example, rate: number): void {
  const errors = readExcerpt(weights, ids).map(
    (chance, index) => chance - (STANCES[index] === stance ? 1 - 2 * SMOOTHING : SMOOTHING),
  );
  for (const [unit, value] of hiddenLayer(weights, ids).entries()) {
    if (value === 0) continue;
    const gradient = errors.reduce(
      (sum, error, index) => sum + error * (weights.output[unit * 3 + index] ?? 0),
      0,
    );
    for (const [index, error] of errors.entries())
      nudge(weights.output, unit * 3 + index, error * value, rate);
    for (const id of ids) nudge(weights.embedding, id * WIDTH + unit, gradient, rate);
    nudge(weights.hiddenBias, unit, gradient, rate);
  }
  for (const [index, error] of errors.entries()) nudge(weights.outputBias, index, error, rate);
}

/** Fits the reader to the training wordings. A feature that they never show keeps a row of zeros. */
export function trainReader(): ReaderWeights {
  const examples = trainingExamples(loadWordings());
  const random = seeded(1);
  const weights: ReaderWeights = {
    width: WIDTH,
    embedding: new Float32Array(EXCERPT_VOCABULARY * WIDTH),
    hiddenBias: new Float32Array(WIDTH).fill(0.5),
    output: Float32Array.from({ length: WIDTH * 3 }, () => random() - 0.5),
    outputBias: new Float32Array(3),
  };
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const shuffled = examples
      .map((example) => ({ example, order: random() }))
      .sort((one, other) => one.order - other.order);
    for (const { example } of shuffled)
      step(
        weights,
        { ...example, ids: example.ids.filter(() => random() >= DROPOUT) },
        RATE * (1 - epoch / EPOCHS),
      );
  }
  return weights;
}
