import { seeded } from './random.ts';

export const HIDDEN = 16;
const EPOCHS = 30;
const BATCH = 64;
const RATE = 0.01;
const DECAY = 1.3e-3;

/** A proposal is right if the site wants the form in this post, and if the word means that term in this place. */
export const FACTORS = ['habit', 'place'] as const;
export type Factor = (typeof FACTORS)[number];

export interface Column {
  readonly direction: 1 | -1 | 0;
  /** The factors that may see it. */
  readonly factors: readonly Factor[];
}

export interface Row {
  readonly values: Float32Array;
  readonly isRight: boolean;
  /** The factor that a judge blamed, if that is plain from the reason. */
  readonly fault?: Factor | undefined;
  readonly weight: number;
}

/** One factor's logit: `HIDDEN` tanh units and a linear one, each with a weight for every column and then a bias. */
export interface Network {
  readonly units: readonly Float64Array[];
  readonly output: Float64Array;
}

function logitOf({ units, output }: Network, values: Float32Array, activations: Float64Array): number {
  let logit = 0;
  units.forEach((weights, unit) => {
    let sum = weights[values.length] as number;
    for (let at = 0; at < values.length; at++) sum += (weights[at] as number) * (values[at] as number);
    activations[unit] = unit < HIDDEN ? Math.tanh(sum) : sum;
    logit += (unit < HIDDEN ? (output[unit] as number) : 1) * (activations[unit] as number);
  });
  return logit;
}

/** Adam, on one array of weights. */
function optimiser(weights: Float64Array): {
  gradient: Float64Array;
  step: (rate: number, time: number) => void;
} {
  const [gradient, mean, square] = [0, 1, 2].map(() => new Float64Array(weights.length)) as [
    Float64Array,
    Float64Array,
    Float64Array,
  ];
  return {
    gradient,
    step(rate, time) {
      const scale = (rate * Math.sqrt(1 - 0.999 ** time)) / (1 - 0.9 ** time);
      weights.forEach((weight, at) => {
        const slope = (gradient[at] as number) / BATCH + DECAY * weight;
        const first = (mean[at] = 0.9 * (mean[at] as number) + 0.1 * slope);
        const second = (square[at] = 0.999 * (square[at] as number) + 0.001 * slope * slope);
        weights[at] = weight - (scale * first) / (Math.sqrt(second) + 1e-8);
      });
      gradient.fill(0);
    },
  };
}

/** With outputs that are never negative, the sign of a column's weights fixes the direction of its effect. */
function constrain({ units, output }: Network, columns: readonly Column[], factor: Factor): void {
  output.forEach((weight, unit) => (output[unit] = Math.max(0, weight)));
  columns.forEach(({ direction, factors }, at) => {
    const isHidden = !factors.includes(factor);
    for (const weights of units) if (isHidden || direction * (weights[at] as number) < 0) weights[at] = 0;
  });
}

function fitStandardised(rows: readonly Row[], columns: readonly Column[], seed: number): Network[] {
  const random = seeded(seed);
  const parts = FACTORS.map((factor) => {
    const units = Array.from({ length: HIDDEN + 1 }, () =>
      Float64Array.from({ length: columns.length + 1 }, () => 0.3 * (random() - 0.5)),
    );
    const network = { units, output: new Float64Array(HIDDEN).fill(0.4) };
    constrain(network, columns, factor);
    return {
      factor,
      network,
      activations: new Float64Array(HIDDEN + 1),
      units: units.map(optimiser),
      output: optimiser(network.output),
    };
  });

  const steps = Math.ceil((EPOCHS * rows.length) / BATCH);
  for (let time = 1; time <= steps; time++) {
    for (let drawn = 0; drawn < BATCH; drawn++) {
      const { values, isRight, fault, weight } = rows[Math.floor(random() * rows.length)] as Row;
      const chances = parts.map(
        ({ network, activations }) => 1 / (1 + Math.exp(-logitOf(network, values, activations))),
      );
      const both = chances.reduce((a, b) => a * b);
      parts.forEach(({ factor, network, activations, units, output }, index) => {
        const chance = chances[index] as number;
        const blame = fault ? Number(fault === factor) * chance : (both * (1 - chance)) / (1 - both + 1e-9);
        const error = weight * (isRight ? chance - 1 : blame);
        if (error === 0) return;
        units.forEach(({ gradient }, unit) => {
          const active = activations[unit] as number;
          const slope =
            unit < HIDDEN ? error * (network.output[unit] as number) * (1 - active * active) : error;
          if (unit < HIDDEN) (output.gradient[unit] as number) += error * active;
          for (let at = 0; at < values.length; at++)
            (gradient[at] as number) += slope * (values[at] as number);
          (gradient[values.length] as number) += slope;
        });
      });
    }
    for (const { factor, network, units, output } of parts) {
      for (const each of [...units, output]) each.step(RATE * (1 - time / steps), time);
      constrain(network, columns, factor);
    }
  }
  return parts.map(({ network }) => network);
}

/** One network for each factor, taking the columns as they are given. */
export function fit(rows: readonly Row[], columns: readonly Column[], seed: number): Network[] {
  const average = (of: (row: Row) => number): number =>
    rows.reduce((sum, row) => sum + of(row), 0) / rows.length;
  const means = columns.map((_, at) => average(({ values }) => values[at] as number));
  // A rare flag is not blown up, or a few rows would decide its weight.
  const scales = means.map((mean, at) =>
    Math.max(0.3, Math.sqrt(average(({ values }) => ((values[at] as number) - mean) ** 2))),
  );
  const standardised = rows.map((row) => ({
    ...row,
    values: row.values.map((value, at) => (value - (means[at] as number)) / (scales[at] as number)),
  }));
  return fitStandardised(standardised, columns, seed).map(({ units, output }) => ({
    output,
    units: units.map((weights) => {
      const raw = weights.map((weight, at) => weight / (scales[at] ?? 1));
      raw[columns.length] = means.reduce(
        (bias, mean, at) => bias - mean * (raw[at] as number),
        weights[columns.length] as number,
      );
      return raw;
    }),
  }));
}
