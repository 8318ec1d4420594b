import { lastAtMost } from '../../../base/sorted.ts';

export const READER_FILE = 'model/guide-reader.bin';
export const HIDDEN = 16;
/** In the order of the network's outputs. */
export const VERDICTS = ['wanted', 'unwanted', 'silent'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** One hidden layer over hashed features. */
export interface Network {
  /** The features that training saw, ascending. */
  readonly features: Uint32Array;
  /** `HIDDEN` weights for each feature, in units of `scale`. */
  readonly rows: Int8Array | Float32Array;
  readonly scale: number;
  /** For each verdict, `HIDDEN` weights and a bias. */
  readonly output: Float32Array;
}

export const OUTPUT_SIZE = VERDICTS.length * (HIDDEN + 1);

/** The file holds the scale, the output layer, the features and their rows. */
export function decodeNetwork(bytes: ArrayBuffer): Network {
  const head = new Float32Array(bytes, 0, 1 + OUTPUT_SIZE);
  const count = (bytes.byteLength - head.byteLength) / (4 + HIDDEN);
  const features = new Uint32Array(bytes, head.byteLength, count);
  const rows = new Int8Array(bytes, head.byteLength + features.byteLength);
  return { features, rows, scale: head[0] ?? 0, output: head.subarray(1) };
}

export function rowsOf({ features }: Pick<Network, 'features'>, hashes: readonly number[]): number[] {
  return hashes.flatMap((hash) => {
    const row = lastAtMost(features, hash);
    return features[row] === hash ? [row] : [];
  });
}

/** The probability of each verdict, and the hidden layer behind them. */
export function forward(
  { rows, scale, output }: Network,
  active: readonly number[],
): { hidden: Float32Array; probabilities: number[] } {
  const hidden = new Float32Array(HIDDEN);
  for (const row of active)
    for (let unit = 0; unit < HIDDEN; unit++)
      hidden[unit] = (hidden[unit] ?? 0) + (rows[row * HIDDEN + unit] ?? 0);
  for (let unit = 0; unit < HIDDEN; unit++) hidden[unit] = Math.max(0, (hidden[unit] ?? 0) * scale);
  const logits = VERDICTS.map((_, verdict) => {
    const start = verdict * (HIDDEN + 1);
    return hidden.reduce(
      (sum, value, unit) => sum + value * (output[start + unit] ?? 0),
      output[start + HIDDEN] ?? 0,
    );
  });
  const odds = logits.map((logit) => Math.exp(logit - Math.max(...logits)));
  const total = odds.reduce((sum, one) => sum + one);
  return { hidden, probabilities: odds.map((one) => one / total) };
}
