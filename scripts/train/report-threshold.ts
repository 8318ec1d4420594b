import type { FoldPrediction } from './cross-validate.ts';

/** Under the 3% that a house will put up with, to leave room for houses unlike the training ones. */
const KEEP_WORDS_REPORTED = 0.025;

/** The lowest threshold, in hundredths, that reports few enough keep words in cross-validation. */
export function reportThreshold(predictions: readonly FoldPrediction[]): number {
  const highest = predictions
    .filter(({ label, size }) => label === 'keep' && size === 'all')
    .map(({ probabilities }) => probabilities.reduce((a, b) => Math.max(a, b)))
    .sort((a, b) => b - a);
  return Math.ceil(100 * Math.max(0.5, highest[Math.floor(KEEP_WORDS_REPORTED * highest.length)] ?? 1)) / 100;
}
