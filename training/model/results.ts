import { writeFileSync } from 'node:fs';
import { type Evaluation, rankingOf, type Rate, type Run, runOf } from '../../src/evaluate/evaluation.ts';
import type { Outcome } from '../../src/evaluate/outcome.ts';
import { RESULTS_FILE, type StoredResults } from '../../src/evaluate/replay.ts';
import { assetPath } from '../../src/host.ts';
import { THRESHOLD_FILE } from '../../src/project/calibration-file.ts';
import type { Kind } from '../../src/terms/kinds.ts';
import { certify, sampleOf, shippedThresholdOf } from './certification.ts';
import { type FivePosts, readFivePosts } from './five-posts-table.ts';
import { type HeldOut, type HeldOutRow, readHeldOut } from './held-out-table.ts';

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

export function fivePostsEvaluation({ embedded, counting }: FivePosts): Evaluation {
  const runs = [runOf('embedded', embedded)];
  return { data: 'five-posts', labels: 'planted', runs, counting: runOf('counting', counting) };
}

/** As many points as a chart can show. */
function thinned(curve: Run['curve']): number[][] {
  const points = new Map(curve.map((point) => [Math.round(200 * point[0]), point]));
  return Array.from(points.values(), (point) => point.map((each) => Number(each.toFixed(3))));
}

/** What `gate eval` replays. */
export function formatResults(heldOut: HeldOut, fivePosts: FivePosts): string {
  const budgets = [0, ...shippedThresholdOf(heldOut).certificates.map(({ errorBudget }) => errorBudget)];
  const results: StoredResults = {
    fivePosts: { ...fivePostsEvaluation(fivePosts), basis: fivePosts.basis },
    heldOut: budgets.map((errorBudget) => ({
      ...heldOutEvaluation(heldOut, errorBudget),
      basis: heldOut.basis,
      errorBudget,
    })),
  };
  const json = JSON.stringify(results, (key, value: unknown) =>
    key === 'curve' ? thinned(value as Run['curve']) : Number.isNaN(value) ? 'NaN' : value,
  );
  return `${json}\n`;
}

export function writeResults(): void {
  writeFileSync(assetPath(RESULTS_FILE), formatResults(readHeldOut(), readFivePosts()));
}

export function writeThreshold(): void {
  writeFileSync(
    assetPath(THRESHOLD_FILE),
    `${JSON.stringify(shippedThresholdOf(readHeldOut()), undefined, 2)}\n`,
  );
}
