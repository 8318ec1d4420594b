import { FIVE_POSTS } from '../../src/evaluate/labelled-words.ts';
import type { ShippedThreshold } from '../../src/decide/threshold/calibration.ts';
import type { CrossValidation } from './cross-validate.ts';
import type { Draw } from './training-set.ts';

/** Under the 3% and the 1% that a site will put up with, to leave room for sites unlike the training ones. */
const KEEP_WORDS_REPORTED = 0.025;
const POSTS_WRONGLY_EDITED = 0.008;

/** The lowest threshold, in thousandths, that no more than `share` of these probabilities reach. */
function admitting(share: number, probabilities: readonly number[]): number {
  const highestLeftOut =
    probabilities.toSorted((a, b) => b - a)[Math.floor(share * probabilities.length)] ?? 0;
  return Math.max(0.5, Math.floor(1000 * highestLeftOut + 1) / 1000);
}

export function floorFor(postRisks: readonly number[]): number {
  return admitting(POSTS_WRONGLY_EDITED, postRisks);
}

/** The two limits that cross-validation sets, before the certification sites are looked at. */
export function limitsFrom({
  words,
  postRisks,
}: CrossValidation): Pick<ShippedThreshold, 'report' | 'floor'> {
  const reportIn = (size: Draw['size']): number =>
    admitting(
      KEEP_WORDS_REPORTED,
      words
        .filter((word) => word.label === 'keep' && word.size === size)
        .map(({ probabilities }) => probabilities.reduce((a, b) => Math.max(a, b))),
    );
  return {
    report: Math.max(reportIn('all'), reportIn(FIVE_POSTS)),
    floor: floorFor(postRisks),
  };
}
