import type { ModelIdentity } from '../types.ts';
import type { Certificate } from './certify.ts';
import type { OperatingPoint } from './operating-point.ts';

/** `model/threshold.json`. */
export interface ShippedThreshold {
  /** The embedded model that was measured. */
  readonly model: string;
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
  return changed && `${changed[0]}: ${String(changed[1])} → ${String(changed[2])}`;
}
