import type { Kind } from '../terms/kinds.ts';
import { isOutweighed, isSettledHabit } from './outweigh.ts';
import { isByName, type Stance, stanceOf } from './stance.ts';
import { type OperatingPoint, tempered, thresholdsFor } from './threshold/operating-point.ts';
import type { Evidence } from './types.ts';

/** Why the evidence on a change is not enough for an edit. */
export type EvidenceDoubt =
  'below-threshold' | 'uncertified' | 'no-habit' | 'guide-against-habit' | 'reported-kind' | 'two-readings';

export interface Verdict {
  readonly probability: number;
  readonly isKept: boolean;
  readonly doubt?: EvidenceDoubt;
  readonly stance?: Stance;
}

export type Checks = Readonly<Record<Kind, 'on' | 'warn' | 'off'>>;

/** What stands in the way of an edit, whatever the score. */
function doubtOn(evidence: Evidence, stance: Stance | undefined): EvidenceDoubt | undefined {
  const { stratum, link, sides } = evidence;
  if (isByName(stratum) && stance?.excerpt.isClear) return undefined;
  if (evidence.isDoubtful) return 'two-readings';
  if (stance && sides.written.posts > 1 && isSettledHabit(sides.written, sides.wanted))
    return 'guide-against-habit';
  const needsNoHabit =
    link === 'typo' || link === 'maker' || (stratum === 'general' && evidence.kind === 'to-english');
  return needsNoHabit || isOutweighed(evidence) ? undefined : 'no-habit';
}

/** A guide that wants the written form keeps it. `score` is left out for a plain error. */
export function verdictOn(
  evidence: Evidence,
  score: number | undefined,
  point: OperatingPoint,
  checks: Checks,
): Verdict {
  const { kind, stratum } = evidence;
  const probability = score === undefined ? 1 : tempered(score, point.temperature);
  const stance = stanceOf(evidence);
  const { fix, report } = thresholdsFor(stratum, point);
  if (stance?.isFor === false || probability < Math.min(report, fix ?? 1))
    return { probability, isKept: true, stance };

  const found = (doubt?: EvidenceDoubt): Verdict => ({ probability, isKept: false, doubt, stance });
  if (score === undefined) return found(checks[kind] === 'warn' ? 'reported-kind' : undefined);
  const doubt = doubtOn(evidence, stance);
  if (doubt) return found(doubt);
  const isOnlyReported = point.strata
    ? point.strata[stratum].fix === null
    : point.reportedKinds?.includes(kind);
  if (checks[kind] === 'warn' || isOnlyReported) return found('reported-kind');
  if (fix === null) return found('uncertified');
  return found(probability < fix ? 'below-threshold' : undefined);
}
