import type { Language, Message } from '../base/message.ts';
import { CONDITION } from '../style/guides/glossary/cells.ts';
import type { SheetRow } from '../style/habit/style-sheet.ts';
import { printable } from './printable.ts';

const TITLES = {
  en: ['English', 'Use', 'Avoid', 'Reading', 'Note'],
  ko: ['원문', '권장', '금지', '읽기', '비고'],
};
const READING = 3;

/** Each states a condition, for which the glossary reader warns and never fixes. */
const DOUBTS: Record<NonNullable<SheetRow['doubt']>, Message> = {
  warning: { en: 'Only where it fits', ko: '알맞은 경우에만' },
  meaning: { en: 'Only with this meaning', ko: '이 뜻인 경우에만' },
  narrow: { en: 'Not settled, so only a suggestion', ko: '아직 표기가 섞여 있어 필요한 경우에만 참고' },
};

const PREFACE: Message = {
  en: `# Style sheet

In Korean sentences, write each term exactly as the Use column has it, with the particle that fits.
Leave code, commands, addresses, labels on a screen and quotations as they are.`,
  ko: `# 표기 기준

한국어 문장에서는 용어를 권장 열에 적힌 대로 쓰고, 조사도 그에 맞게 씁니다.
코드, 명령, 주소, 화면의 문구, 인용문은 고치지 않습니다.`,
};

function cellsOf(rows: readonly SheetRow[], language: Language): string[][] {
  const cells = rows.map(({ english = '', sparesEnglish, use, avoid, reads = '', reason, doubt }) => {
    // A sheet that was read back has the condition in its reason already.
    const note = [doubt && !CONDITION.test(reason ?? '') && DOUBTS[doubt][language], reason]
      .filter(Boolean)
      .join('. ');
    // The glossary reader passes over what stands in brackets.
    const name = sparesEnglish && english && english !== use ? `(${english})` : english;
    return [name, use, avoid.join(', '), reads, note].map(printable);
  });
  const hasReadings = rows.some(({ reads }) => reads);
  return [TITLES[language], ...cells].map((row) => (hasReadings ? row : row.toSpliced(READING, 1)));
}

export function sheetAsMarkdown(rows: readonly SheetRow[], language: Language): string {
  const [titles = [], ...cells] = cellsOf(rows, language);
  const lines = [titles, titles.map(() => '---'), ...cells].map(
    (row) => `| ${row.map((cell) => cell.replace(/[\\|`*_~[\]<>&{}$]/g, '\\$&')).join(' | ')} |\n`,
  );
  return `${PREFACE[language]}\n\n${lines.join('')}`;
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
