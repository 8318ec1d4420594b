import { seeded } from '../../src/evaluate/random.ts';

export interface Example {
  readonly inputs: readonly number[];
  /** P(revert) to aim for. */
  readonly target: number;
  readonly weight: number;
}

/** logit = bias + linear·x + output·tanh(hidden·x + hiddenBias). */
export interface Network {
  /** One row of input weights for each unit. */
  readonly hidden: number[][];
  readonly hiddenBias: number[];
  readonly output: number[];
  readonly linear: number[];
  readonly bias: number;
}

export interface Schedule {
  readonly units: number;
  readonly steps: number;
  readonly decay: number;
}

const BATCH = 128;
const RATE = 0.02;

export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

function dot(weights: readonly number[], inputs: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < weights.length; index++) sum += (weights[index] ?? 0) * (inputs[index] ?? 0);
  return sum;
}

function activations({ hidden, hiddenBias }: Network, inputs: readonly number[]): number[] {
  return hidden.map((row, unit) => Math.tanh(dot(row, inputs) + (hiddenBias[unit] ?? 0)));
}

export function logitOf(network: Network, inputs: readonly number[]): number {
  return network.bias + dot(network.linear, inputs) + dot(network.output, activations(network, inputs));
}

/** Draws examples in proportion to their weights. */
function sampler(examples: readonly Example[], random: () => number): () => Example {
  let total = 0;
  const edges = examples.map(({ weight }) => (total += weight));
  return () => {
    const point = random() * total;
    let [low, high] = [0, edges.length - 1];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((edges[middle] ?? 0) < point) low = middle + 1;
      else high = middle;
    }
    return examples[low] as Example;
  };
}

interface Parameter {
  readonly values: number[];
  /** Adds `scale` times `by` to the batch's gradient. */
  readonly push: (by: readonly number[], scale: number) => void;
  readonly step: (rate: number, time: number) => void;
}

/** Adam, with each weight then clipped to the sign that it must keep. */
function parameter(values: number[], signs: readonly number[], decay: number): Parameter {
  const [gradient, mean, square] = [0, 1, 2].map(() => new Float64Array(values.length)) as [
    Float64Array,
    Float64Array,
    Float64Array,
  ];
  return {
    values,
    push(by, scale) {
      for (let index = 0; index < values.length; index++)
        gradient[index] = (gradient[index] ?? 0) + scale * (by[index] ?? 0);
    },
    step(rate, time) {
      values.forEach((value, index) => {
        const slope = (gradient[index] ?? 0) / BATCH + decay * value;
        const first = (mean[index] = 0.9 * (mean[index] ?? 0) + 0.1 * slope) / (1 - 0.9 ** time);
        const second =
          (square[index] = 0.999 * (square[index] ?? 0) + 0.001 * slope * slope) / (1 - 0.999 ** time);
        const moved = value - (rate * first) / (Math.sqrt(second) + 1e-8);
        values[index] = moved * (signs[index] ?? 0) < 0 ? 0 : moved;
      });
      gradient.fill(0);
    },
  };
}

/** Output weights stay positive, so an input whose `direction` is 1 can only raise the logit, and -1 only lower it. */
export function fitNetwork(
  examples: readonly Example[],
  directions: readonly number[],
  { units, steps, decay }: Schedule,
): Network {
  const random = seeded(7);
  const draw = sampler(examples, random);
  const filled = (length: number, value: number): number[] => Array.from({ length }, () => value);
  const rows = filled(units, 0).map(() =>
    parameter(
      directions.map((sign) => 0.4 * (sign === 0 ? random() - 0.5 : sign * random())),
      directions,
      decay,
    ),
  );
  const hiddenBias = parameter(
    filled(units, 0).map(() => 2 * random() - 1),
    [],
    0,
  );
  const output = parameter(filled(units, 0.3), filled(units, 1), decay);
  const linear = parameter(filled(directions.length, 0), directions, decay);
  const bias = parameter([0], [], 0);
  const current = (): Network => ({
    hidden: rows.map((row) => row.values),
    hiddenBias: hiddenBias.values,
    output: output.values,
    linear: linear.values,
    bias: bias.values[0] ?? 0,
  });

  for (let time = 1; time <= steps; time++) {
    const network = current();
    for (let drawn = 0; drawn < BATCH; drawn++) {
      const { inputs, target } = draw();
      const active = activations(network, inputs);
      const error =
        sigmoid(network.bias + dot(network.linear, inputs) + dot(network.output, active)) - target;
      const slopes = active.map((value, unit) => (network.output[unit] ?? 0) * (1 - value * value));
      rows.forEach((row, unit) => row.push(inputs, error * (slopes[unit] ?? 0)));
      hiddenBias.push(slopes, error);
      output.push(active, error);
      linear.push(inputs, error);
      bias.push([1], error);
    }
    for (const each of [...rows, hiddenBias, output, linear, bias])
      each.step(RATE * (1 - time / steps), time);
  }
  return current();
}
