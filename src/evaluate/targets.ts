import { type Certificate, certify, sampleOf } from '../decide/threshold/certify.ts';
import type { Kind } from '../terms/kinds.ts';
import { type Evaluation, rankingOf, type Rate } from './evaluation.ts';
import type { HeldOut, HeldOutRow } from './held-out.ts';
import type { Outcome } from './outcome.ts';

/** How the shipped threshold does on the certifying sites, by site and term. Shares are scaled up from the samples. */
export interface Targets {
  readonly certificate: Certificate;
  readonly sites: number;
  /** Of the right findings: the share that is fixed, in all and from Hangul to English. */
  readonly fixed: number;
  readonly fixedToEnglish: number;
  readonly warningsRight: number;
  readonly wordsPerPost: number;
  readonly senses?: Readonly<Record<'same' | 'other', Rate>>;
}

/** The embedded model's stored results, at the threshold that a budget allows. */
export function heldOutEvaluation(heldOut: HeldOut, errorBudget: number): Evaluation {
  const certificate = certify(heldOut, errorBudget);
  // With no fixes, the same findings are all warnings.
  const threshold = certificate.fix ?? heldOut.developed;
  const trial = heldOut.trials.find((each) => each.threshold === threshold);
  const isFixable = ({ kind }: HeldOutRow): boolean =>
    certificate.fix !== null && !certificate.reportedKinds.includes(kind);
  const drawn = (sample: 'fix' | 'warning', total = 0): (HeldOutRow & Outcome & { weight: number })[] =>
    sampleOf(heldOut, sample, threshold).map((row, _, all) => ({
      ...row,
      site: `${row.site}/${row.path}:${row.line}`,
      action: sample === 'fix' && isFixable(row) ? 'fix' : 'report',
      weight: total / all.length,
    }));
  const findings = [...drawn('fix', trial?.fixed), ...drawn('warning', trial?.reported)];
  const weightOf = (test: (finding: Outcome) => boolean): number =>
    findings.filter(test).reduce((sum, { weight }) => sum + weight, 0);
  const fixedOf = (only?: Kind): number => {
    const isDue = ({ label, kind }: Outcome): boolean => label === 'right' && kind === (only ?? kind);
    return weightOf((each) => isDue(each) && each.action === 'fix') / weightOf(isDue);
  };
  const isWarning = ({ action }: Outcome): boolean => action === 'report';
  const { rows } = heldOut;
  const senses = trial?.senses;
  const ranked = (name: string, column: 'probability' | 'counting'): Evaluation['counting'] =>
    rankingOf(
      name,
      rows.map((row) => ({ ...row, probability: row[column], action: 'keep' })),
    );
  const rate = ([count, total]: readonly [number, number]): Rate => ({ count, total });
  const { fix, reportedKinds } = certificate;
  return {
    data: 'held-out',
    labels: 'judged',
    runs: [
      {
        ...ranked('embedded', 'probability'),
        point: { temperature: 1, fix, reportedKinds, report: heldOut.report },
        mistakes: rankingOf('', findings).mistakes,
      },
    ],
    counting: ranked('counting', 'counting'),
    targets: {
      certificate,
      sites: new Set(rows.map(({ site }) => site)).size,
      fixed: fixedOf(),
      fixedToEnglish: fixedOf('to-english'),
      warningsRight: weightOf((each) => isWarning(each) && each.label === 'right') / weightOf(isWarning),
      wordsPerPost: trial?.wordsPerPost ?? Number.NaN,
      senses: senses && { same: rate(senses.same), other: rate(senses.other) },
    },
  };
}
