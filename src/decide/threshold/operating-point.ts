import type { Kind } from '../../terms/kinds.ts';
import type { State, Stratum } from '../types.ts';

export type Thresholds = Pick<OperatingPoint, 'fix' | 'report'>;
export type Strata = Readonly<Record<Stratum, Thresholds>>;

/** How a model's probabilities become verdicts. */
export interface OperatingPoint {
  /** Divides the logit before the thresholds apply. */
  readonly temperature: number;
  /** At or above this, a finding is an error and may be fixed. Null where nothing is certified. */
  readonly fix: number | null;
  /** The kinds whose own fixes could not be certified, and which are only reported. */
  readonly reportedKinds?: readonly Kind[];
  /** At or above this, a finding is reported. */
  readonly report: number;
  /** The embedded model's own thresholds. Each raises `fix`, and replaces `report`. */
  readonly strata?: Strata | undefined;
  /** With a server behind the embedded model: the states that never went to it, and the point for those. */
  readonly settled?: { readonly has: (state: State) => boolean; readonly point: OperatingPoint };
}

export function pointFor(state: State, point: OperatingPoint): OperatingPoint {
  return point.settled?.has(state) ? point.settled.point : point;
}

export function mapStrata(strata: Strata, change: (own: Thresholds) => Thresholds): Strata {
  return Object.fromEntries(Object.entries(strata).map(([name, own]) => [name, change(own)])) as Strata;
}

export function thresholdsFor(stratum: Stratum, { fix, report, strata }: OperatingPoint): Thresholds {
  const own = strata?.[stratum];
  if (!own) return { fix, report };
  return { fix: fix === null || own.fix === null ? null : Math.max(fix, own.fix), report: own.report };
}

export const UNCERTIFIED: OperatingPoint = { temperature: 1, fix: null, report: 0.5 };

const DECIMALS = 1e4;

/** Rounded, so that runtimes and batch sizes, which differ in the seventh decimal, give one verdict. */
export function tempered(probability: number, temperature: number): number {
  const odds = (probability / (1 - probability)) ** (1 / temperature);
  const scaled = temperature === 1 || probability === 1 ? probability : 1 - 1 / (1 + odds);
  return Math.round(scaled * DECIMALS) / DECIMALS;
}
