import type { ShippedThreshold } from '../../src/decide/threshold/calibration.ts';
import {
  type Basis,
  type Certificate,
  type JudgedFix,
  type KindCounts,
  MOST,
  notRightIn,
  roundedUp,
  uncertifiedKinds,
  upperBound,
} from '../../src/decide/threshold/certify.ts';
import type { Kind } from '../../src/terms/kinds.ts';

/** What the real fix loop did at one threshold, counted by site and term. */
export interface Trial {
  readonly threshold: number;
  readonly fixed: number;
  readonly reported: number;
  /** Distinct words flagged in a post, on average. */
  readonly wordsPerPost: number;
  /** Each kind's fixes in cross-validation on the training sites. The certifying sites alone have too few of some. */
  readonly crossValidated?: KindCounts;
  /** Written sentences with held-out words, in the site's sense and in another. */
  readonly senses?: Readonly<Record<'same' | 'other', readonly [fixed: number, total: number]>>;
}

/** What the certifying sites showed. The thresholds were declared before those sites were scored. */
export interface Measured<Row extends JudgedFix = JudgedFix> {
  readonly basis: Basis;
  /** The threshold that cross-validation on the training sites chose. */
  readonly developed: number;
  readonly report: number;
  /** The distinct forms that the sites write correctly: what `errorBudget` is a share of. */
  readonly siteForms: number;
  readonly trials: readonly Trial[];
  /** `fix@0.93` marks the place drawn for a site and term that was fixed at 0.93; `warning@0.93`, only reported. */
  readonly rows: readonly (Row & { readonly samples: readonly string[] })[];
}

const RISK = 0.05;
/** The gate's first job. All the sites together have too few such fixes to bound them apart, so they count in the overall bound alone. */
const ALWAYS_FIXED: Kind = 'to-english';

const NO_FIXES: Certificate = {
  fix: null,
  isCertified: false,
  reportedKinds: [],
  fixes: 0,
  notRight: 0,
  wrong: 0,
  bounds: { notRight: 1, wrong: 1, harm: 0 },
};

export function sampleOf<Row extends JudgedFix>(
  { rows }: Measured<Row>,
  action: 'fix' | 'warning',
  threshold: number | null,
): Row[] {
  return rows.filter(({ samples }) => samples.includes(`${action}@${threshold}`));
}

function certificateAt(
  measured: Measured,
  { threshold, fixed, crossValidated }: Trial,
  risk: number,
): Certificate {
  const drawn = sampleOf(measured, 'fix', threshold);
  const reportedKinds = uncertifiedKinds(drawn, crossValidated).filter((kind) => kind !== ALWAYS_FIXED);
  const fixes = drawn.filter(({ kind }) => !reportedKinds.includes(kind));
  const [notRight, wrong] = [notRightIn(fixes), fixes.filter(({ label }) => label === 'wrong').length];
  const bound = (events: number, trials: number): number => roundedUp(upperBound(events, trials, risk));
  // Where only a share of the fixes was judged, they speak for that share of the forms.
  const forms = Math.floor(measured.siteForms * (fixed > drawn.length ? drawn.length / fixed : 1));
  const bounds = {
    notRight: bound(notRight, fixes.length),
    wrong: bound(wrong, fixes.length),
    harm: bound(notRight, forms),
  };
  const isCertified = bounds.notRight <= MOST.notRight && bounds.wrong <= MOST.wrong;
  return { fix: threshold, isCertified, reportedKinds, fixes: fixes.length, notRight, wrong, bounds };
}

/** From `developed` downward in a fixed sequence, which costs no confidence; and upward, sharing the risk. */
function candidatesOf(measured: Measured): { downward: Certificate[]; upward: Certificate[] } {
  const trials = measured.trials.toSorted((a, b) => a.threshold - b.threshold);
  const higher = trials.filter(({ threshold }) => threshold > measured.developed);
  const others = trials.slice(0, trials.length - higher.length).reverse();
  return {
    downward: others.map((trial) => certificateAt(measured, trial, RISK)),
    upward: higher.map((trial) => certificateAt(measured, trial, RISK / (higher.length + 1))),
  };
}

function chosen(
  { downward, upward }: ReturnType<typeof candidatesOf>,
  isAllowed: (certificate: Certificate) => boolean,
): Certificate {
  const passes = (certificate: Certificate): boolean => certificate.isCertified && isAllowed(certificate);
  const lowest = downward.findLast((_, index) => downward.slice(0, index + 1).every(passes));
  return lowest ?? upward.find(passes) ?? [...downward.slice(0, 1), ...upward].find(isAllowed) ?? NO_FIXES;
}

/**
 * The lowest threshold that is certified within the budget. Failing that, `developed` or the next that keeps within
 * the budget, uncertified. A budget never brings a threshold below the one that there would be without it.
 */
export function certify(measured: Measured, errorBudget: number): Certificate {
  const candidates = candidatesOf(measured);
  const least = chosen(candidates, () => true).fix ?? 0;
  return chosen(candidates, ({ fix, bounds }) => (fix ?? 0) >= least && bounds.harm <= errorBudget);
}

/** The content of `model/threshold.json`: a certificate for each budget at which the choice changes. */
export function shippedThresholdOf(measured: Measured): ShippedThreshold {
  const budgets = Object.values(candidatesOf(measured))
    .flatMap((certificates) => certificates.map(({ bounds }) => bounds.harm))
    .sort((a, b) => a - b);
  const certificates = budgets
    .map((errorBudget) => ({ errorBudget, ...certify(measured, errorBudget) }))
    .filter(({ fix }, index, all) => fix !== (all[index - 1]?.fix ?? null));
  return { basis: measured.basis, report: measured.report, certificates };
}
