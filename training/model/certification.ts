import type { ShippedThreshold } from '../../src/decide/threshold/calibration.ts';
import {
  type Basis,
  type Certificate,
  type Label,
  MOST,
  notRightIn,
  roundedUp,
  upperBound,
} from '../../src/decide/threshold/certify.ts';
import { mapStrata, type Strata } from '../../src/decide/threshold/operating-point.ts';
import type { Stratum } from '../../src/decide/types.ts';
import { type Kind, KINDS } from '../../src/terms/kinds.ts';

/** One judged place of a site and term, as the real fix loop left it at the developed thresholds. */
export interface Sampled {
  readonly scene: string;
  readonly stratum: Stratum | 'error';
  readonly kind: Kind;
  readonly action: 'fix' | 'report';
  readonly probability: number;
  readonly label: Label;
  /** The terms that it stands for, where only some were drawn. */
  readonly weight: number;
}

/** What the certifying sites showed. */
export interface Measured<Row extends Sampled = Sampled> {
  readonly basis: Basis;
  /** What cross-validation on the development sites chose. No threshold goes below it. */
  readonly developed: Strata;
  /** The distinct forms that the sites write correctly: what `errorBudget` is a share of. */
  readonly siteForms: number;
  readonly rows: readonly Row[];
}

const STEPS = Array.from({ length: 100 }, (_, step) => step / 100);
/** What a lower budget may raise every threshold to. */
const FLOORS = [0, 0.93, 0.96, 0.98];

export function isFixedAt({ stratum, action, probability }: Sampled, strata: Strata): boolean {
  return action === 'fix' && (stratum === 'error' || probability >= (strata[stratum].fix ?? Infinity));
}

/**
 * The lowest threshold at which a stratum's own fixes are good enough. No stratum is exempt. `beside` are other fixes
 * of its kind, which count towards the confidence but not towards its own rate.
 */
function lowestFor(
  stratum: Stratum,
  { developed, rows }: Measured,
  floor: number,
  beside: readonly Sampled[],
): number | null {
  const least = Math.max(floor, developed[stratum].fix ?? Infinity);
  const own = rows.filter((row) => row.stratum === stratum && row.action === 'fix');
  const passes = (threshold: number): boolean => {
    const fixes = own.filter(({ probability }) => probability >= threshold);
    const pool = [...fixes, ...beside];
    const rates = [notRightIn(fixes) / fixes.length, upperBound(notRightIn(pool), pool.length)];
    return rates.every((rate) => rate <= MOST.notRightInAKind);
  };
  return STEPS.find((threshold) => threshold >= least && passes(threshold)) ?? null;
}

/** A guide's strata come first, and stand alone. The bound on a kind then takes in all its fixes so far. */
function strataAt(measured: Measured, floor: number): Strata {
  const { developed, rows } = measured;
  let strata = mapStrata(developed, ({ report }) => ({ fix: null, report }));
  for (const name of ['named', 'translated', 'rule', ...KINDS, 'general'] as const) {
    const kind = name === 'general' ? 'to-english' : name;
    const beside = rows.filter(
      (row) => row.kind === kind && row.stratum !== 'rule' && isFixedAt(row, strata),
    );
    strata = { ...strata, [name]: { ...strata[name], fix: lowestFor(name, measured, floor, beside) } };
  }
  return strata;
}

function certificateAt(measured: Measured, floor: number): Certificate {
  const { rows, siteForms } = measured;
  const strata = strataAt(measured, floor);
  // A rule's place is labelled for its sense alone, so it has no part in the bounds on whole fixes.
  const fixes = rows.filter((row) => row.stratum !== 'rule' && isFixedAt(row, strata));
  const [notRight, wrong] = [notRightIn(fixes), fixes.filter(({ label }) => label === 'wrong').length];
  const harmed = fixes.filter(
    ({ scene, stratum, label }) => scene === 'published' && stratum !== 'error' && label !== 'right',
  );
  const bounds = {
    notRight: roundedUp(upperBound(notRight, fixes.length)),
    wrong: roundedUp(upperBound(wrong, fixes.length)),
    harm: roundedUp(upperBound(Math.ceil(harmed.reduce((sum, { weight }) => sum + weight, 0)), siteForms)),
  };
  const isCertified = bounds.notRight <= MOST.notRight && bounds.wrong <= MOST.wrong;
  return { strata, isCertified, fixes: fixes.length, notRight, wrong, bounds };
}

/** By rising budget. The last is at the lowest floor that meets the bounds on all fixes together, if any does. */
export function certificatesOf(measured: Measured): Certificate[] {
  const least = STEPS.find((floor) => certificateAt(measured, floor).isCertified) ?? 0;
  const floors = new Set(FLOORS.map((floor) => Math.max(floor, least)));
  return Array.from(floors, (floor) => certificateAt(measured, floor))
    .filter(({ bounds }, index, all) => all.slice(0, index).every((lower) => bounds.harm < lower.bounds.harm))
    .reverse();
}

/** The content of `model/threshold.json`. */
export function shippedThresholdOf(measured: Measured): ShippedThreshold {
  const certificates = certificatesOf(measured).map((each) => ({ errorBudget: each.bounds.harm, ...each }));
  return { basis: measured.basis, certificates };
}
