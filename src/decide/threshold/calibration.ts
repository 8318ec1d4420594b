import type { ModelIdentity } from '../types.ts';
import type { OperatingPoint } from './operating-point.ts';

/** The evidence for a threshold: `harmed` of `keepWords` reach it, so with 95% confidence at most `bound` of all do. */
export interface Certificate {
  readonly errorBudget: number;
  readonly fix: number | null;
  readonly keepWords: number;
  readonly harmed: number;
  readonly bound: number;
}

/** `model/threshold.json`. */
export interface ShippedThreshold {
  readonly boundTo: ModelIdentity;
  readonly report: number;
  /** Words written both ways have no label, so no certificate speaks for them. Below this, cross-validation edits too many. */
  readonly floor: number;
  /** By rising budget. */
  readonly certificates: readonly (Certificate & Pick<OperatingPoint, 'reportedKinds'>)[];
}

/** `.gate/calibration.json`. Its counts and bound are those of the site's own words at `fix`. */
export interface Calibration extends OperatingPoint, Certificate {
  readonly boundTo: ModelIdentity;
  /** Whose words the threshold rests on. */
  readonly basis: 'site' | 'shipped' | 'tightened' | 'none';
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
