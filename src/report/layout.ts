import { eastAsianWidth } from 'get-east-asian-width';

const COLORS = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 } as const;
export type Color = keyof typeof COLORS;
export type Paint = (color: Color, text: string) => string;

export function painter(hasColor: boolean): Paint {
  return (color, text) => (hasColor ? `\u001B[${COLORS[color]}m${text}\u001B[0m` : text);
}

/** Terminal cells: Hangul takes two. */
export function widthOf(text: string): number {
  let width = 0;
  for (const character of text.replace(/[\p{M}\p{Cf}]/gu, ''))
    width += eastAsianWidth(character.codePointAt(0) ?? 0);
  return width;
}

export function table(rows: readonly (readonly string[])[]): string {
  const widths: number[] = [];
  for (const row of rows)
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, widthOf(cell))));
  const padded = (cell: string, column: number): string =>
    cell + ' '.repeat((widths[column] ?? 0) - widthOf(cell));
  return rows.map((row) => `  ${row.map(padded).join('  ').trimEnd()}\n`).join('');
}

export function percent(share: number, decimals: number = 1): string {
  return Number.isNaN(share) ? '-' : `${(100 * share).toFixed(decimals)}%`;
}
