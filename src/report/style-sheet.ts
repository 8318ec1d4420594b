import type { Language, Message } from '../base/message.ts';
import { STYLE_SHEET } from '../markdown/ignore.ts';
import { BASES, listCell, SHEET_TITLES } from '../style/guides/glossary/own-sheet.ts';
import type { SheetRow } from '../style/habit/style-sheet.ts';
import { printable } from './printable.ts';

const READING = 3;

const PREFACE: Message = {
  en: `# Style sheet

In Korean sentences, write each term exactly as the Use column has it, with the particle that fits.
Leave code, commands, addresses, labels on a screen and quotations as they are.
A row whose basis is habit says what the posts do. It only warns, until you change that to rule.`,
  ko: `# 표기 기준

한국어 문장에서는 용어를 권장 열에 적힌 대로 쓰고, 조사도 그에 맞게 씁니다.
코드, 명령, 주소, 화면의 문구, 인용문은 고치지 않습니다.
성격이 습관인 행은 지금까지의 글에서 센 것이며, 규칙으로 바꾸기 전에는 경고만 합니다.`,
};

function cellsOf(rows: readonly SheetRow[], language: Language): string[][] {
  const cells = rows.map(({ english = '', use, avoid, reads = '', reason = '', basis }) =>
    [english, use, listCell(avoid), reads, reason, BASES[basis][language]].map(printable),
  );
  const hasReadings = rows.some(({ reads }) => reads);
  return [[...SHEET_TITLES[language]], ...cells].map((row) =>
    hasReadings ? row : row.toSpliced(READING, 1),
  );
}

export function sheetAsMarkdown(rows: readonly SheetRow[], language: Language): string {
  const [titles = [], ...cells] = cellsOf(rows, language);
  const lines = [titles, titles.map(() => '---'), ...cells].map(
    (row) => `| ${row.map((cell) => cell.replace(/[\\|`*_~[\]<>&{}$]/g, '\\$&')).join(' | ')} |\n`,
  );
  return `${STYLE_SHEET}\n\n${PREFACE[language]}\n\n${lines.join('')}`;
}

/** What a spreadsheet would run as a formula, or turn into a truth value, a number or a date. */
const NOT_TEXT = /^\s*[=+@-]|^(?:true|false|[\d\s.,:/e%-]*\d%?)$/i;

/** The byte order mark makes Excel read it as UTF-8. */
export function sheetAsCsv(rows: readonly SheetRow[], language: Language): string {
  const quoted = (cell: string): string => `"${NOT_TEXT.test(cell) ? "'" : ''}${cell.replaceAll('"', '""')}"`;
  const field = (cell: string): string => (NOT_TEXT.test(cell) || /[",;|]/.test(cell) ? quoted(cell) : cell);
  return `\uFEFF${cellsOf(rows, language)
    .map((row) => `${row.map(field).join(',')}\n`)
    .join('')}`;
}
