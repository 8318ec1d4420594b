import { KINDS } from '../../terms/kinds.ts';
import type { ModelIdentity } from '../types.ts';
import type { Basis, Certificate } from './certify.ts';
import { mapStrata, type OperatingPoint, type Strata, tempered, type Thresholds } from './operating-point.ts';

/** `model/threshold.json`. */
export interface ShippedThreshold {
  readonly basis: Basis;
  /** By rising budget. */
  readonly certificates: readonly (Certificate & { readonly errorBudget: number })[];
}

/** `.gate/calibration.json`. `harmed` of the site's `keepWords` reach `fix`, so with 95% confidence at most `bound` of all do. */
export interface Calibration extends OperatingPoint {
  readonly boundTo: ModelIdentity;
  /** Whose words the threshold rests on. */
  readonly basis: 'site' | 'shipped' | 'tightened' | 'none';
  readonly errorBudget: number;
  readonly keepWords: number;
  readonly harmed: number;
  readonly bound: number;
}

export function certificateFor(
  { certificates }: ShippedThreshold,
  errorBudget: number,
): Certificate | undefined {
  return certificates.findLast((each) => each.errorBudget <= errorBudget);
}

/** Its own `fix` and `report` are the lowest of any stratum. */
export function shippedPoint(shipped: ShippedThreshold, errorBudget: number): OperatingPoint {
  const certificate = certificateFor(shipped, errorBudget);
  const { strata } = certificate ?? (shipped.certificates[0] as Certificate);
  const all = Object.values(strata);
  const fixes = certificate ? all.flatMap(({ fix }) => fix ?? []) : [];
  const report = Math.min(...all.map((each) => each.report));
  return { temperature: 1, fix: fixes.length > 0 ? Math.min(...fixes) : null, report, strata };
}

/** The next threshold above a probability, if there is one. */
export function above(probability: number): number | null {
  return probability >= 1 ? null : tempered(probability + 1e-4, 1);
}

/** The same cut on a temperature's scale, rounded toward safety. */
export function carriedOver(fix: number, temperature: number): number {
  return temperature === 1 ? fix : (above(tempered(fix, temperature)) ?? 1);
}

/** Planted drift can speak for the kinds that were certified, but not for a guide or a rule. No fix is less likely than a warning. */
export function loosened(strata: Strata, fix: number): Strata {
  const lowered = KINDS.filter((kind) => strata[kind].fix !== null).map((kind) => {
    const { report } = strata[kind];
    return [kind, { fix: Math.max(fix, report), report }];
  });
  return { ...strata, ...Object.fromEntries(lowered) };
}

/** A site's thresholds together with the embedded model's. */
export function calibratedPoint(
  { temperature, fix, report, reportedKinds, basis }: OperatingPoint & Pick<Calibration, 'basis'>,
  { strata, settled }: OperatingPoint,
): OperatingPoint {
  const carried = (own: Thresholds): Thresholds => ({
    fix: own.fix && carriedOver(own.fix, temperature),
    report: tempered(own.report, temperature),
  });
  const scaled = strata && mapStrata(strata, carried);
  const own = scaled && basis === 'site' && fix !== null ? loosened(scaled, fix) : scaled;
  return { temperature, fix, report, reportedKinds, settled, strata: own };
}

/** A server's repeats differ by about 0.01. Much more means other weights, whatever the reply calls them. */
export function haveMoved(before: readonly number[], now: readonly number[]): boolean {
  return !now.every((answer, index) => Math.abs(answer - (before[index] ?? Number.NaN)) <= 0.05);
}

/** What has changed since the calibration, if anything. A server's version counts once it has answered. */
export function staleness(
  calibration: Calibration,
  identity: ModelIdentity,
  errorBudget: number,
): string | undefined {
  const { boundTo } = calibration;
  const parts: [string, unknown, unknown][] = [
    ['model', boundTo.model, identity.model],
    ['version', boundTo.version, identity.version ?? boundTo.version],
    ['question', boundTo.question, identity.question],
    ['stateFormat', boundTo.stateFormat, identity.stateFormat],
    ['errorBudget', calibration.errorBudget, errorBudget],
  ];
  const changed = parts.find(([, then, now]) => then !== now);
  if (changed) return `${changed[0]}: ${String(changed[1])} → ${String(changed[2])}`;
  const [then = [], now = []] = [boundTo.fingerprint, identity.fingerprint];
  const shown = (answers: readonly number[]): string =>
    answers.map((each) => tempered(Number(each), 1)).join(' ');
  return haveMoved(then, now) ? `fingerprint: ${shown(then)} → ${shown(now)}` : undefined;
}
