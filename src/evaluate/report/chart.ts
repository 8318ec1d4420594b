import { printable } from '../../report/printable.ts';

export interface Series {
  readonly name: string;
  readonly points: readonly (readonly [x: number, y: number])[];
  readonly style: 'model' | 'baseline' | 'guide';
  readonly hasDots?: boolean;
}

interface Chart {
  readonly title: string;
  readonly xLabel: string;
  readonly yLabel: string;
  /** Both axes start at 0, and x ends at 1. */
  readonly yMax: number;
  readonly series: readonly Series[];
}

const COLORS = ['#0072b2', '#56b4e9', '#d55e00', '#e69f00', '#009e73', '#cc79a7', '#7a5195', '#8c6d31'];
const DASHES = { model: 'none', baseline: '7 3', guide: '2 4' };
const [LEFT, TOP, WIDTH, HEIGHT] = [52, 12, 380, 280];
const TICKS = [0, 0.2, 0.4, 0.6, 0.8, 1];

export function escapeHtml(text: string): string {
  return printable(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function chartFigure({ title, xLabel, yLabel, yMax, series }: Chart): string {
  const xAt = (x: number): string => (LEFT + WIDTH * x).toFixed(1);
  const yAt = (y: number): string => (TOP + HEIGHT * (1 - Math.min(1, y / yMax))).toFixed(1);
  const colorOf = (each: Series, index: number): string =>
    each.style === 'guide' ? '#666' : (COLORS[index % COLORS.length] ?? '');
  const grid = TICKS.map(
    (
      tick,
    ) => `<path d="M${xAt(tick)} ${TOP}v${HEIGHT}M${LEFT} ${yAt(tick * yMax)}h${WIDTH}" stroke="#e4e4e4"/>
<text x="${xAt(tick)}" y="${TOP + HEIGHT + 16}" text-anchor="middle">${tick}</text>
<text x="${LEFT - 6}" y="${yAt(tick * yMax)}" dy="4" text-anchor="end">${Number((tick * yMax).toFixed(2))}</text>`,
  );
  const lines = series.map((each, index) => {
    const color = colorOf(each, index);
    const points = new Set(each.points.map(([x, y]) => `${xAt(x)},${yAt(y)}`));
    const dots = each.hasDots || each.points.length === 1 ? each.points : [];
    return `<polyline points="${[...points].join(' ')}" fill="none" stroke="${color}" stroke-width="2" stroke-dasharray="${DASHES[each.style]}"/>
${dots.map(([x, y]) => `<circle cx="${xAt(x)}" cy="${yAt(y)}" r="3.5" fill="${color}"/>`).join('')}`;
  });
  const legend = series.map(
    (each, index) =>
      `<span><i style="background:${colorOf(each, index)}"></i>${escapeHtml(each.name)}</span>`,
  );
  return `<figure><h3>${escapeHtml(title)}</h3>
<svg viewBox="0 0 ${LEFT + WIDTH + 14} ${TOP + HEIGHT + 42}" role="img" aria-label="${escapeHtml(title)}">
${grid.join('\n')}
${lines.toReversed().join('\n')}
<text x="${xAt(0.5)}" y="${TOP + HEIGHT + 36}" text-anchor="middle">${escapeHtml(xLabel)}</text>
<text transform="translate(12 ${yAt(yMax / 2)}) rotate(-90)" text-anchor="middle">${escapeHtml(yLabel)}</text>
</svg><figcaption>${legend.join(' ')}</figcaption></figure>`;
}
