import { exactInterval, upperBound } from '../decide/threshold/binomial.ts';
import { calibrationError, coverageAt5, isRight, type Prediction } from './metrics.ts';
import { isUnseen, type Outcome } from './outcomes.ts';
import { seeded } from './random.ts';

/** A figure with its 95% interval. NaN where there was nothing to count. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

export interface Rate extends Estimate {
  readonly count: number;
  readonly total: number;
}

export interface Summary {
  readonly accuracy: Rate;
  readonly revertAccuracy: Rate;
  readonly keepAccuracy: Rate;
  readonly ece: number;
  readonly coverage: Estimate;
  readonly unseenCoverage: Estimate;
  /** Revert words with an auto-fix. */
  readonly recall: Rate;
  readonly fixedUses: number;
  readonly precision: Rate;
  readonly revertFlagged: Rate;
  readonly harmed: Rate;
  /** One-sided, as the guarantee is. */
  readonly harmBound: number;
  readonly keepFlagged: Rate;
  readonly worstSite?: { readonly site: string; readonly harmed: Rate; readonly keepFlagged: Rate };
}

const RESAMPLES = 200;

export function rateOf<Item>(items: readonly Item[], holds: (item: Item) => boolean): Rate {
  const count = items.filter(holds).length;
  const [low, high] = exactInterval(count, items.length);
  return { count, total: items.length, value: count / items.length, low, high };
}

/** The interval comes from resampling the words of each class. */
function coverageOf(words: readonly Prediction[]): Estimate {
  const classes = [true, false].map((isRevert) =>
    words.filter((word) => (word.label === 'revert') === isRevert),
  );
  if (classes.some((members) => members.length === 0))
    return { value: Number.NaN, low: Number.NaN, high: Number.NaN };
  const random = seeded(1);
  const resampled = Array.from({ length: RESAMPLES }, () =>
    coverageAt5(
      classes.flatMap((members) =>
        members.map(() => members[Math.floor(random() * members.length)] as Prediction),
      ),
    ),
  ).sort((a, b) => a - b);
  const quantile = (share: number): number => resampled[Math.round(share * (RESAMPLES - 1))] ?? Number.NaN;
  return { value: coverageAt5(words), low: quantile(0.025), high: quantile(0.975) };
}

function worstSite(keeps: readonly Outcome[]): Summary['worstSite'] {
  const sites = [...new Set(keeps.map(({ word }) => word.site))].map((site) => {
    const own = keeps.filter(({ word }) => word.site === site);
    return {
      site,
      harmed: rateOf(own, (word) => word.hasError),
      keepFlagged: rateOf(own, (word) => word.isFlagged),
    };
  });
  sites.sort((a, b) => b.harmed.value - a.harmed.value || b.keepFlagged.value - a.keepFlagged.value);
  return sites.length > 1 ? sites[0] : undefined;
}

export function summarize(outcomes: readonly Outcome[]): Summary {
  const reverts = outcomes.filter((word) => word.label === 'revert');
  const keeps = outcomes.filter((word) => word.label === 'keep');
  const harmed = rateOf(keeps, (word) => word.hasError);
  const total = (count: (word: Outcome) => number): number =>
    reverts.reduce((sum, word) => sum + count(word), 0);
  return {
    accuracy: rateOf(outcomes, isRight),
    revertAccuracy: rateOf(reverts, isRight),
    keepAccuracy: rateOf(keeps, isRight),
    ece: calibrationError(outcomes),
    coverage: coverageOf(outcomes),
    unseenCoverage: coverageOf(outcomes.filter(({ word }) => isUnseen(word))),
    recall: rateOf(reverts, (word) => word.fixedUses > 0),
    fixedUses: total((word) => word.fixedUses) / total((word) => word.uses),
    precision: rateOf(
      outcomes.filter((word) => word.fixedUses > 0),
      (word) => word.label === 'revert',
    ),
    revertFlagged: rateOf(reverts, (word) => word.isFlagged),
    harmed,
    harmBound: upperBound(harmed.count, harmed.total),
    keepFlagged: rateOf(keeps, (word) => word.isFlagged),
    worstSite: worstSite(keeps),
  };
}

/** Signs that a model is not deciding anything. */
export function flawsOf(words: readonly Prediction[]): { hasOneAnswer: boolean; losesToMajority: boolean } {
  const reverts = words.filter((word) => word.label === 'revert').length;
  const hasBothClasses = reverts > 0 && reverts < words.length;
  return {
    hasOneAnswer: hasBothClasses && new Set(words.map((word) => word.probability > 0.5)).size === 1,
    losesToMajority:
      hasBothClasses && words.filter(isRight).length < Math.max(reverts, words.length - reverts),
  };
}
