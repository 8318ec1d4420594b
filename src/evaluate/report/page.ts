import type { Language } from '../../base/message.ts';
import { habitReason } from '../../findings/reasons.ts';
import type { Evaluation, ModelRun } from '../evaluation.ts';
import type { RiskPoint } from '../metrics.ts';
import { chartFigure, escapeHtml, type Series } from './chart.ts';
import {
  comparisonTable,
  costTable,
  figuresTable,
  fixed,
  headline,
  inLanguage,
  reliabilityTable,
  runName,
  runTitle,
  type Table,
  warningsOf,
} from './tables.ts';

const STYLE = `body{font:15px/1.5 system-ui,sans-serif;color:#1a1a1a;background:#fff;max-width:1040px;margin:2rem auto;padding:0 1rem}
table{border-collapse:collapse;margin:1rem 0;font-variant-numeric:tabular-nums}
th,td{text-align:left;vertical-align:top;padding:.25rem .7rem;border-bottom:1px solid #ddd;white-space:pre}
.prose td{white-space:normal;word-break:keep-all;overflow-wrap:anywhere;min-width:4em}
.scroll{overflow-x:auto}.row{display:flex;flex-wrap:wrap;gap:0 2rem;align-items:start}
figure{margin:0;flex:1 1 380px}svg{width:100%;font-size:12px}
figcaption span{white-space:nowrap;margin-right:.8rem;font-size:13px}
figcaption i{display:inline-block;width:14px;height:4px;margin-right:5px;vertical-align:middle}
.warning{border-left:4px solid #d55e00;padding-left:.7rem}`;

function htmlTable([header = [], ...rows]: Table, className: string = ''): string {
  const line = (tag: string, cells: readonly string[]): string =>
    `<tr>${cells.map((cell) => `<${tag}>${escapeHtml(cell)}</${tag}>`).join('')}</tr>`;
  return `<div class="scroll ${className}"><table>${line('th', header)}\n${rows.map((row) => line('td', row)).join('\n')}</table></div>`;
}

function mistakesTable({ mistakes }: ModelRun, language: Language): Table {
  const say = inLanguage(language);
  const hasSentences = mistakes.some((mistake) => mistake.sentence !== '');
  return [
    say('Word,Label,P(revert),Habit,Site,Sentence', '낱말,레이블,확률,습관,저장소,문장')
      .split(',')
      .slice(0, hasSentences ? 6 : 5),
    ...mistakes.map(({ evidence, label, isHarm, probability, site, sentence }) => [
      `${evidence.word.hangul} (${evidence.word.english})`,
      isHarm ? say('keep, harmed', 'keep, 잘못 건드림') : label,
      fixed(probability, 3),
      habitReason(evidence)[language],
      site,
      ...(hasSentences ? [sentence] : []),
    ]),
  ];
}

function diagrams({ runs, baselines }: Evaluation, language: Language): string {
  const say = inLanguage(language);
  const points = (curve: readonly RiskPoint[]): Series['points'] =>
    curve.map(({ coverage, risk }) => [coverage, risk]);
  const reliability = runs.map((run): Series => ({
    name: runName(run)[language],
    style: 'model',
    hasDots: true,
    points: run.reliability.filter((bin) => bin.words > 0).map((bin) => [bin.predicted, bin.observed]),
  }));
  const risks: Series[] = [
    ...runs.map((run): Series => ({
      name: runName(run)[language],
      style: 'model',
      points: points(run.curve),
    })),
    ...baselines.map((each): Series => ({
      name: each.name[language],
      style: 'baseline',
      points: points(each.curve),
    })),
  ];
  return [
    chartFigure({
      title: say('Reliability', '신뢰도 도표'),
      xLabel: say('Predicted P(revert)', '예측한 되돌릴 확률'),
      yLabel: say('Observed share of revert words', '실제로 되돌릴 낱말의 비율'),
      yMax: 1,
      series: [
        ...reliability,
        {
          name: say('perfect', '완벽한 보정'),
          style: 'guide',
          points: [
            [0, 0],
            [1, 1],
          ],
        },
      ],
    }),
    chartFigure({
      title: say('Risk and coverage', '위험과 커버리지'),
      xLabel: say('Share of words decided, surest first', '판정한 낱말의 비율(확신이 큰 순)'),
      yLabel: say('Share wrong', '틀린 비율'),
      yMax: 0.5,
      series: [
        ...risks,
        {
          name: '5%',
          style: 'guide',
          points: [
            [0, 0.05],
            [1, 0.05],
          ],
        },
      ],
    }),
  ].join('\n');
}

/** One page with no script and no outside resource. */
export function evaluationPage(evaluation: Evaluation, language: Language): string {
  const say = inLanguage(language);
  const sections = evaluation.runs
    .filter((run) => run.hasExcerpts)
    .map(
      (run) => `<h2>${escapeHtml(runTitle(run)[language])}</h2>
<div class="row">${htmlTable(figuresTable(run, evaluation, language))}${htmlTable(reliabilityTable(run, language))}</div>
<h3>${say('Worst mistakes', '가장 큰 실수')}</h3>
${htmlTable(mistakesTable(run, language), 'prose')}`,
    );
  return `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>gate eval</title>
<style>${STYLE}</style>
<h1>gate eval</h1>
<p>${escapeHtml(headline(evaluation)[language])}</p>
${warningsOf(evaluation)
  .map((warning) => `<p class="warning">${escapeHtml(warning[language])}</p>`)
  .join('\n')}
${htmlTable(comparisonTable(evaluation, language))}
<p>${say('Coverage, ECE and both diagrams weight the two classes equally.', '커버리지, ECE와 두 도표는 두 클래스에 같은 가중치를 줍니다.')}</p>
<div class="row">${diagrams(evaluation, language)}</div>
${sections.join('\n')}
<h2>${say('Cost', '비용')}</h2>
${htmlTable(costTable(evaluation, language))}
</html>
`;
}
