import type { Label } from './types.ts';

export interface Prediction {
  readonly label: Label;
  /** P(revert), averaged over the word's uses. */
  readonly probability: number;
}

export interface RiskPoint {
  readonly coverage: number;
  readonly risk: number;
}

export interface ReliabilityBin {
  readonly from: number;
  readonly to: number;
  readonly words: number;
  readonly weight: number;
  readonly predicted: number;
  readonly observed: number;
}

const BINS = 10;
const RISK_ALLOWED = 0.05;

export function isRight({ label, probability }: Prediction): boolean {
  return probability > 0.5 === (label === 'revert');
}

/** Weights that sum to 1 and give both classes half, since keep words outnumber revert words many times. */
export function classWeights(words: readonly Pick<Prediction, 'label'>[]): Record<Label, number> {
  const reverts = words.filter((word) => word.label === 'revert').length;
  const classes = Math.sign(reverts) + Math.sign(words.length - reverts);
  return { revert: 1 / (classes * reverts), keep: 1 / (classes * (words.length - reverts)) };
}

/** Words of equal confidence are decided together: no threshold could part them. */
export function riskCoverage(words: readonly Prediction[]): RiskPoint[] {
  const weights = classWeights(words);
  const confidence = (word: Prediction): number => Math.round(1e9 * Math.abs(word.probability - 0.5));
  const sorted = words.toSorted((a, b) => confidence(b) - confidence(a));
  const curve: RiskPoint[] = [];
  let coverage = 0;
  let wrong = 0;
  sorted.forEach((word, index) => {
    coverage += weights[word.label];
    if (!isRight(word)) wrong += weights[word.label];
    const next = sorted[index + 1];
    if (next === undefined || confidence(next) !== confidence(word))
      curve.push({ coverage, risk: wrong / coverage });
  });
  return curve;
}

export function coverageAt5(words: readonly Prediction[]): number {
  return riskCoverage(words).findLast((point) => point.risk <= RISK_ALLOWED)?.coverage ?? 0;
}

export function reliability(words: readonly Prediction[]): ReliabilityBin[] {
  const weights = classWeights(words);
  return Array.from({ length: BINS }, (_, bin) => {
    const inBin = words.filter((word) => Math.min(BINS - 1, Math.floor(word.probability * BINS)) === bin);
    const weighted = (value: (word: Prediction) => number): number =>
      inBin.reduce((sum, word) => sum + weights[word.label] * value(word), 0);
    const weight = weighted(() => 1);
    return {
      from: bin / BINS,
      to: (bin + 1) / BINS,
      words: inBin.length,
      weight,
      predicted: weighted((word) => word.probability) / weight,
      observed: weighted((word) => Number(word.label === 'revert')) / weight,
    };
  });
}

export function calibrationError(words: readonly Prediction[]): number {
  return reliability(words).reduce(
    (sum, bin) => (bin.words > 0 ? sum + bin.weight * Math.abs(bin.predicted - bin.observed) : sum),
    0,
  );
}

export function logLoss(words: readonly Prediction[]): number {
  const weights = classWeights(words);
  return words.reduce((sum, { label, probability }) => {
    const likelihood = label === 'revert' ? probability : 1 - probability;
    return sum - weights[label] * Math.log(Math.max(likelihood, 1e-4));
  }, 0);
}
