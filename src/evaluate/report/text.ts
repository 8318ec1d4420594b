import type { Language } from '../../base/message.ts';
import type { Evaluation } from '../evaluation.ts';
import {
  comparisonTable,
  costTable,
  figuresTable,
  headline,
  reliabilityTable,
  runTitle,
  type Table,
  warningsOf,
} from './tables.ts';
import { table } from '../../report/layout.ts';
import { printable } from '../../report/printable.ts';

export function describeEvaluation(evaluation: Evaluation, language: Language): string {
  const line = (text: string): string => `${printable(text)}\n`;
  const shown = (rows: Table): string => table(rows.map((row) => row.map(printable)));
  const details = evaluation.runs
    .filter((run) => run.hasExcerpts)
    .flatMap((run) => [
      line(runTitle(run)[language]) + shown(figuresTable(run, evaluation, language)),
      shown(reliabilityTable(run, language)),
    ]);
  return [
    line(headline(evaluation)[language]),
    ...details,
    shown(comparisonTable(evaluation, language)),
    shown(costTable(evaluation, language)),
    ...warningsOf(evaluation).map((warning) => line(warning[language])),
  ].join('\n');
}
