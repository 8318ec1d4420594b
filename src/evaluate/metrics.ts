/** A proposal's probability, beside whether it was right. */
export interface Forecast {
  readonly probability: number;
  readonly isRight: boolean;
}

export interface Bin {
  readonly count: number;
  readonly predicted: number;
  readonly observed: number;
}

/** Few, so that some hundred proposals fill them. */
const BINS = 5;

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}

export function reliability(forecasts: readonly Forecast[]): Bin[] {
  return Array.from({ length: BINS }, (_, bin) => {
    const own = forecasts.filter(
      ({ probability }) => Math.min(BINS - 1, Math.floor(probability * BINS)) === bin,
    );
    const predicted = mean(own.map(({ probability }) => probability));
    return { count: own.length, predicted, observed: mean(own.map(({ isRight }) => Number(isRight))) };
  }).filter(({ count }) => count > 0);
}

/** Expected calibration error: how far a bin's mean probability is from its share of right proposals, by its size. */
export function calibrationError(forecasts: readonly Forecast[]): number {
  const gaps = reliability(forecasts).map((bin) => bin.count * Math.abs(bin.predicted - bin.observed));
  return gaps.reduce((sum, gap) => sum + gap, 0) / forecasts.length;
}

/** What each threshold lets through, from the highest down. No threshold can part equal probabilities. */
function cutsOf(forecasts: readonly Forecast[]): { right: number; notRight: number }[] {
  const sorted = forecasts.toSorted((a, b) => b.probability - a.probability);
  let right = 0;
  return sorted.flatMap(({ probability, isRight }, index) => {
    right += Number(isRight);
    return sorted[index + 1]?.probability === probability ? [] : [{ right, notRight: index + 1 - right }];
  });
}

/** The chance that a right proposal outscores one that is not. NaN without both. */
export function areaUnderCurve(forecasts: readonly Forecast[]): number {
  let [last, wins] = [{ right: 0, notRight: 0 }, 0];
  for (const cut of cutsOf(forecasts)) {
    wins += ((cut.notRight - last.notRight) * (cut.right + last.right)) / 2;
    last = cut;
  }
  return wins / (last.right * last.notRight);
}

/** At each threshold: the share of right proposals that pass it, and the share of what passes that is not right. */
export function riskCoverage(forecasts: readonly Forecast[]): [coverage: number, risk: number][] {
  const cuts = cutsOf(forecasts);
  const rights = Math.max(1, cuts.at(-1)?.right ?? 0);
  return cuts.map(({ right, notRight }) => [right / rights, notRight / (right + notRight)]);
}

/** It says yes to all, or no to all, though the labels differ. */
export function hasOneAnswer(forecasts: readonly Forecast[]): boolean {
  const kinds = (test: (forecast: Forecast) => boolean): number => new Set(forecasts.map(test)).size;
  return kinds(({ isRight }) => isRight) === 2 && kinds(({ probability }) => probability > 0.5) === 1;
}
