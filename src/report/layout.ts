import { eastAsianWidth } from 'get-east-asian-width';
import colors from 'picocolors';
import textTable from 'text-table';
import type { Language } from '../base/message.ts';
import { printable } from './printable.ts';

export type Color = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';
type Paint = (color: Color, text: string) => string;

export function painter(hasColor: boolean): Paint {
  const palette = colors.createColors(hasColor);
  return (color, text) => palette[color](text);
}

/** Terminal cells: Hangul takes two. */
export function widthOf(text: string): number {
  let width = 0;
  for (const character of text.replace(/[\p{M}\p{Cf}]/gu, ''))
    width += eastAsianWidth(character.codePointAt(0) ?? 0);
  return width;
}

export function table(rows: readonly (readonly string[])[]): string {
  // An empty first column indents the others.
  const indented = rows.map((row) => ['', ...row]);
  return rows.length === 0 ? '' : `${textTable(indented, { stringLength: widthOf })}\n`;
}

/** A table of users' text, of which the rows after `most` are only counted. */
export function shortTable(rows: readonly (readonly string[])[], most: number, language: Language): string {
  const left = rows.length - most;
  const more = left > 0 ? { en: `  and ${left} more\n`, ko: `  외 ${left}개\n` }[language] : '';
  return table(rows.slice(0, most).map((row) => row.map(printable))) + more;
}

export function percent(share: number, decimals: number = 1): string {
  return Number.isNaN(share) ? '-' : `${(100 * share).toFixed(decimals)}%`;
}

/** A finding's probability. It is never 100%, since no model is certain. */
export function likelihood(probability: number): string {
  return `${Math.min(99, Math.floor(100 * probability))}%`;
}
