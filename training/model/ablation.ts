import { countingModel } from '../../src/evaluate/evaluation.ts';
import { areaUnderCurve } from '../../src/evaluate/metrics.ts';
import { percent, table } from '../../src/report/layout.ts';
import { fixesAt, type Scored, shareOf } from './development.ts';
import { crossValidated, type ReadExample } from './fitting.ts';

/** Every model is given as many fixes as its best-scored proposals make up. */
const FIXES = 1000;
const GROUPS = ['sentence', 'habit', 'post', 'field', 'identifier', 'place', 'forms'];

function rowOf(name: string, scored: readonly Scored[]): string[] {
  const fixes = fixesAt(scored, 0).sort((a, b) => b.score - a.score);
  const best = fixesAt(scored, fixes[FIXES]?.score ?? 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, FIXES);
  const area = (source: Scored['source']): string =>
    areaUnderCurve(
      scored
        .filter((each) => each.source === source)
        .map(({ score, label }) => ({ probability: score, isRight: label === 'right' })),
    ).toFixed(3);
  const share = (wanted: Scored['label']): string => percent(shareOf(best, ({ label }) => label === wanted));
  return [name, area('published'), area('drafts'), share('right'), share('wrong'), area('senses')];
}

/** Cross-validation without each group of inputs, beside counting. One network stands for the five, to save time. */
export async function ablation(rows: readonly ReadExample[]): Promise<string> {
  const counted = await countingModel.score(rows.map(({ state }) => state));
  const lines = [
    ['', 'AUC, published', 'AUC, drafts', `Right, of ${FIXES} fixes`, 'Wrong', 'AUC on senses'],
    rowOf(
      'counting',
      rows.map((row, index) => ({ ...row, score: counted[index] ?? 0 })),
    ),
    rowOf('all inputs', await crossValidated(rows, [], 1)),
  ];
  for (const group of GROUPS) lines.push(rowOf(`without ${group}`, await crossValidated(rows, [group], 1)));
  return table(lines);
}
