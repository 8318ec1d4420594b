import type { Stance } from './types.ts';

/** The order of the reader's outputs. */
export const STANCES = ['english', 'hangul', 'silent'] as const satisfies readonly Stance[];

export interface ReaderWeights {
  readonly width: number;
  /** `EXCERPT_VOCABULARY` rows of `width`. Row 0, the padding, is zero. */
  readonly embedding: Float32Array;
  readonly hiddenBias: Float32Array;
  /** `width` rows of three. */
  readonly output: Float32Array;
  readonly outputBias: Float32Array;
}

export function hiddenLayer(
  { width, embedding, hiddenBias }: ReaderWeights,
  ids: readonly number[],
): Float32Array {
  return hiddenBias.map((bias, unit) =>
    Math.max(
      0,
      ids.reduce((sum, id) => sum + (embedding[id * width + unit] ?? 0), bias),
    ),
  );
}

/** How likely it is that an excerpt asks for each of `STANCES`. */
export function readExcerpt(weights: ReaderWeights, ids: readonly number[]): [number, number, number] {
  const hidden = hiddenLayer(weights, ids);
  const logit = (stance: number): number =>
    hidden.reduce(
      (sum, value, unit) => sum + value * (weights.output[unit * 3 + stance] ?? 0),
      weights.outputBias[stance] ?? 0,
    );
  const logits = [logit(0), logit(1), logit(2)];
  const [english = 0, hangul = 0, silent = 0] = logits.map((value) => Math.exp(value - Math.max(...logits)));
  const total = english + hangul + silent;
  return [english / total, hangul / total, silent / total];
}
