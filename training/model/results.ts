import { writeFileSync } from 'node:fs';
import { certificateFor, shippedPoint } from '../../src/decide/threshold/calibration.ts';
import { notRightIn } from '../../src/decide/threshold/certify.ts';
import { STRATA } from '../../src/decide/types.ts';
import {
  type Evaluation,
  type Precision,
  rankingOf,
  type Rate,
  type Run,
  runOf,
} from '../../src/evaluate/evaluation.ts';
import type { Outcome } from '../../src/evaluate/outcome.ts';
import { RESULTS_FILE, type StoredResults } from '../../src/evaluate/replay.ts';
import { assetPath } from '../../src/host.ts';
import { THRESHOLD_FILE } from '../../src/project/calibration-file.ts';
import { isFixedAt, shippedThresholdOf } from './certification.ts';
import { type FivePosts, readFivePosts } from './five-posts-table.ts';
import { type HeldOut, type HeldOutRow, readHeldOut } from './held-out-table.ts';
import { SCENES } from './scenes.ts';

/** The embedded model's stored results, at the threshold that a budget allows. */
export function heldOutEvaluation(heldOut: HeldOut, errorBudget: number): Evaluation {
  const { basis: _, developed, siteForms: __, rows, senses, ...figures } = heldOut;
  const shipped = shippedThresholdOf(heldOut);
  const point = shippedPoint(shipped, errorBudget);
  const strata = point.strata ?? developed;
  const findings = rows.map((row): HeldOutRow & Outcome => ({
    ...row,
    site: `${row.site}/${row.path}:${row.line}`,
    // What is not fixed at these thresholds is a warning.
    action: isFixedAt(row, strata) ? 'fix' : 'report',
  }));
  const rightOf = (some: readonly HeldOutRow[]): Rate => ({
    count: some.length - notRightIn(some),
    total: some.length,
  });
  const lineOf = (some: readonly HeldOutRow[]): Precision => ({
    fixes: rightOf(some.filter(({ action }) => action === 'fix')),
    warnings: rightOf(some.filter(({ action }) => action === 'report')),
  });
  const warnings = findings.filter(({ action }) => action === 'report');
  const weightOf = (some: readonly HeldOutRow[]): number => some.reduce((sum, { weight }) => sum + weight, 0);
  const scored = rows.filter(({ stratum }) => stratum !== 'error');
  const ranked = (name: string, column: 'probability' | 'counting'): Evaluation['counting'] =>
    rankingOf(
      name,
      scored.map((row) => ({ ...row, probability: row[column], action: 'keep' })),
    );
  const rate = ([count, total]: readonly [number, number]): Rate => ({ count, total });
  const linesBy = (key: 'stratum' | 'scene', names: readonly string[]): Record<string, Precision> =>
    Object.fromEntries(names.map((name) => [name, lineOf(findings.filter((row) => row[key] === name))]));
  return {
    data: 'held-out',
    labels: 'judged',
    runs: [{ ...ranked('embedded', 'probability'), point, mistakes: rankingOf('', findings).mistakes }],
    counting: ranked('counting', 'counting'),
    targets: {
      ...figures,
      certificate: certificateFor(shipped, errorBudget),
      sites: new Set(rows.map(({ site }) => site)).size,
      byStratum: linesBy('stratum', ['error', ...STRATA]),
      byScene: linesBy('scene', SCENES),
      warningsRight: weightOf(warnings.filter(({ label }) => label === 'right')) / weightOf(warnings),
      senses: { same: rate(senses.same), other: rate(senses.other) },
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
