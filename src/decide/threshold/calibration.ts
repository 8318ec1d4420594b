import type { ModelIdentity } from '../types.ts';
import type { Basis, Certificate } from './certify.ts';
import { type OperatingPoint, tempered } from './operating-point.ts';

/** `model/threshold.json`. */
export interface ShippedThreshold {
  readonly basis: Basis;
  readonly report: number;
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

export function shippedPoint(
  { certificates, report }: ShippedThreshold,
  errorBudget: number,
): OperatingPoint {
  const certificate = certificates.findLast((each) => each.errorBudget <= errorBudget);
  return { temperature: 1, fix: certificate?.fix ?? null, reportedKinds: certificate?.reportedKinds, report };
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
