import { type Kind, KINDS } from '../../terms/kinds.ts';
import type { Strata } from './operating-point.ts';

/** The author would accept it; would be annoyed by it; or a meaning, a name or the grammar is broken. */
export const LABELS = ['right', 'unwanted', 'wrong'] as const;
export type Label = (typeof LABELS)[number];

export interface JudgedFix {
  readonly kind: Kind;
  readonly label: Label;
}

export const BASIS_PARTS = ['model', 'lexicon', 'features'] as const;
/** Digests of all that scores rest on. A certificate is void when one changes. */
export type Basis = Readonly<Record<(typeof BASIS_PARTS)[number], string>>;

/** The bounds are upper ones, on all fixes together. */
export interface Certificate {
  readonly strata: Strata;
  readonly isCertified: boolean;
  readonly fixes: number;
  readonly notRight: number;
  readonly wrong: number;
  readonly bounds: { readonly notRight: number; readonly wrong: number; readonly harm: number };
}

export const MOST = { notRight: 0.05, wrong: 0.01, notRightInAKind: 0.1 } as const;
export const notRightIn = (fixes: readonly Pick<JudgedFix, 'label'>[]): number =>
  fixes.filter(({ label }) => label !== 'right').length;

/** P(at most `events` in `trials`), summed in logarithms so that thousands of trials do not underflow. */
function binomialCdf(events: number, trials: number, rate: number): number {
  let logTerm = trials * Math.log1p(-rate);
  let total = Math.exp(logTerm);
  for (let count = 1; count <= events; count++) {
    logTerm += Math.log(((trials - count + 1) / count) * (rate / (1 - rate)));
    total += Math.exp(logTerm);
  }
  return total;
}

/** The exact (Clopper-Pearson) upper bound on a rate, wrong with probability `risk` at most. */
export function upperBound(events: number, trials: number, risk: number = 0.05): number {
  if (events >= trials) return 1;
  let low = events / trials;
  let high = 1;
  for (let step = 0; step < 50; step++) {
    const middle = (low + high) / 2;
    if (binomialCdf(events, trials, middle) > risk) low = middle;
    else high = middle;
  }
  return high;
}

export function roundedUp(share: number): number {
  return Math.ceil(1e6 * share) / 1e6;
}

/** The kinds whose fixes are too few or too poor to be trusted. */
export function uncertifiedKinds(fixes: readonly JudgedFix[]): Kind[] {
  return KINDS.filter((kind) => {
    const own = fixes.filter((fix) => fix.kind === kind);
    return upperBound(notRightIn(own), own.length) > MOST.notRightInAKind;
  });
}
