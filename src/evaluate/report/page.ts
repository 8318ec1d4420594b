import type { Language } from '../../base/message.ts';
import type { Evaluation, Run } from '../evaluation.ts';
import { chartFigure, escapeHtml, type Series } from './chart.ts';
import { type Section, sectionsOf } from './sections.ts';
import { nameOf } from './tables.ts';

const STYLE = `body{font:15px/1.5 system-ui,sans-serif;color:#1a1a1a;background:#fff;max-width:1040px;margin:2rem auto;padding:0 1rem}
table{border-collapse:collapse;margin:1rem 0;font-variant-numeric:tabular-nums}
th,td{text-align:left;vertical-align:top;padding:.25rem .7rem;border-bottom:1px solid #ddd;word-break:keep-all}
.scroll{overflow-x:auto}.row{display:flex;flex-wrap:wrap;gap:0 2rem;align-items:start}
figure{margin:0;flex:1 1 380px}svg{width:100%;font-size:12px}
figcaption span{white-space:nowrap;margin-right:.8rem;font-size:13px}
figcaption i{display:inline-block;width:14px;height:4px;margin-right:5px;vertical-align:middle}`;

function htmlOf(section: Section): string {
  if (typeof section === 'string') return `<p>${escapeHtml(section)}</p>`;
  const rows = section.map((cells, index) => {
    const tag = index === 0 ? 'th' : 'td';
    return `<tr>${cells.map((cell) => `<${tag}>${escapeHtml(cell)}</${tag}>`).join('')}</tr>`;
  });
  return `<div class="scroll"><table>${rows.join('\n')}</table></div>`;
}

function diagrams({ runs, counting }: Evaluation, language: Language): string {
  const say = (en: string, ko: string): string => ({ en, ko })[language];
  const lines = (pointsOf: (run: Run) => Series['points'], hasDots: boolean): Series[] =>
    [...runs, counting].map((run) => ({
      name: nameOf(run)[language],
      style: run === counting ? 'baseline' : 'model',
      points: pointsOf(run),
      hasDots,
    }));
  const guide = (name: string, ...ends: number[]): Series => ({
    name,
    style: 'guide',
    points: ends.map((y, x) => [x, y]),
  });
  return [
    chartFigure({
      title: say('Reliability', '신뢰도 곡선'),
      xLabel: say('Probability given', '모델이 예측한 확률'),
      yLabel: say('Share that is right', '실제 정답률'),
      yMax: 1,
      series: [
        ...lines((run) => run.reliability.map((bin) => [bin.predicted, bin.observed]), true),
        guide(say('perfect', '이상적인 값'), 0, 1),
      ],
    }),
    chartFigure({
      title: say('Risk and coverage', '오답률과 커버리지'),
      xLabel: say('Share of right proposals taken, surest first', '맞는 제안 중 채택한 비율(확률이 높은 순)'),
      yLabel: say('Share that is not right', '오답률'),
      yMax: 0.5,
      series: [...lines((run) => run.curve, false), guide('5%', 0.05, 0.05)],
    }),
  ].join('\n');
}

/** One page with no script and no outside resource. */
export function evaluationPage(evaluation: Evaluation, language: Language): string {
  return `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>gate eval</title>
<style>${STYLE}</style>
<h1>gate eval ${escapeHtml(evaluation.data)}</h1>
${sectionsOf(evaluation, language, Infinity).map(htmlOf).join('\n')}
<div class="row">${diagrams(evaluation, language)}</div>
</html>
`;
}
