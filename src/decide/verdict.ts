import type { Kind } from '../terms/kinds.ts';
import { isOutweighed } from './outweigh.ts';
import { type Stance, stanceOf } from './stance.ts';
import { type OperatingPoint, tempered } from './threshold/operating-point.ts';
import type { Evidence } from './types.ts';

/** Why the evidence on a change is not enough for an edit. */
export type EvidenceDoubt =
  'below-threshold' | 'uncertified' | 'no-habit' | 'guide-against-habit' | 'reported-kind';

export interface Verdict {
  readonly probability: number;
  readonly isKept: boolean;
  readonly doubt?: EvidenceDoubt;
  readonly stance?: Stance;
}

const STRONG = { uses: 5, posts: 2, share: 0.8 };

function isStrongHabit(side: Evidence['written'], other: Evidence['written']): boolean {
  return (
    side.uses >= STRONG.uses &&
    side.posts >= STRONG.posts &&
    side.uses >= STRONG.share * (side.uses + other.uses)
  );
}

/** A guide is enough to report a word or to keep it. An edit also takes a habit, and a score above the threshold. */
export function verdictOn(
  evidence: Evidence,
  score: number,
  point: OperatingPoint,
  checks: Readonly<Record<Kind, 'on' | 'warn' | 'off'>>,
): Verdict {
  const probability = tempered(score, point.temperature);
  const stance = stanceOf(evidence);
  const kept: Verdict = { probability, isKept: true, stance };
  const found = (doubt?: EvidenceDoubt): Verdict => ({ probability, isKept: false, doubt, stance });
  const { kind, sides, link, scripts } = evidence;

  if (stance && !stance.isFor) {
    const isContested = kind !== 'translation' && isStrongHabit(sides.wanted, sides.written);
    return isContested ? found('guide-against-habit') : kept;
  }
  // `load | 부하` does not say that every 로드 is 부하, so there the model has the last word.
  const isOtherWord = link === 'loose' && scripts.written === 'loanword';
  const isRuled =
    stance !== undefined && !isOtherWord && (stance.excerpt.namesWord || !isOutweighed(evidence));
  if (!isRuled && probability < Math.min(point.report, point.fix ?? 1)) return kept;
  if (stance && isStrongHabit(sides.written, sides.wanted)) return found('guide-against-habit');

  if (!isOutweighed(evidence)) return found('no-habit');
  if (checks[kind] === 'warn' || point.reportedKinds?.includes(kind)) return found('reported-kind');
  if (point.fix === null) return found('uncertified');
  return found(probability < point.fix ? 'below-threshold' : undefined);
}
