import { CsvError, parse } from 'csv-parse/sync';
import { at, GateError } from '../../../base/message.ts';
import type { GuideFile } from '../types.ts';
import { formsOf, hasHangul } from './cells.ts';
import { givesForm, namesTerm, roleOf } from './columns.ts';
import type { Row, Table } from './types.ts';

const DELIMITERS = ['\t', ',', ';', '|'];
const MAX_TITLE_ROWS = 20;
const TITLE_REACH = 4;

function rowsOf(source: string, delimiter: string): Row[] | CsvError {
  const rows: Row[] = [];
  const keep = (record: string[], { lines }: { lines: number }): null => {
    // A spreadsheet is kept from running a cell by an apostrophe before it.
    const cells = record.map((cell) => cell.replace(/^'(?=[=+@-])/, '').trim());
    if (cells.some(Boolean)) rows.push({ line: lines - record.join('').split('\n').length + 1, cells });
    return null;
  };
  try {
    parse(source, {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== '\t',
      on_record: keep,
    });
    return rows;
  } catch (error) {
    if (error instanceof CsvError) return error;
    throw error;
  }
}

/** `source,소스` is a rule, though each word could be a title. */
function isHeader({ cells }: Row): boolean {
  const roles = cells.map(roleOf);
  const [first = '', second = ''] = cells.filter(Boolean);
  const isRule = !hasHangul(first) && hasHangul(second) && /^(?:source|original)$/i.test(first);
  return !isRule && roles.some(namesTerm) && roles.some((role) => givesForm(role) || role === 'keep');
}

/** A title such as `용어집,번역팀` passes for a header, unless another follows before any rule. */
function headerIn(top: readonly Row[]): Row | undefined {
  const first = top.findIndex(isHeader);
  const [header, ...next] = first < 0 ? [] : top.slice(first, first + TITLE_REACH);
  const isPair = ({ cells }: Row): boolean =>
    cells.some(hasHangul) && cells.some((cell) => /^[a-z][a-z -]*$/i.test(cell));
  const other = next.find((row) => isHeader(row) || isPair(row));
  return other && isHeader(other) && other.cells.join() !== header?.cells.join() ? other : header;
}

/** Finds the header below any title. Without one, only English, then Korean and perhaps a remark, is clear. */
export function tableOf(rows: readonly Row[]): Table[] {
  const filled = (row: Row): string[] => row.cells.filter(Boolean);
  const top = rows.slice(0, MAX_TITLE_ROWS);
  const header = headerIn(top) ?? top.find((row) => filled(row).length > 1);
  if (!header) return [];
  const below = rows.slice(rows.indexOf(header) + 1);
  const [left = '', right = ''] = filled(header);
  const isBare =
    !isHeader(header) &&
    (left === right || (hasHangul(right) && roleOf(right) === undefined)) &&
    [header, ...below].every(
      (row) =>
        filled(row).length <= 3 && (filled(row).length < 2 || !formsOf(filled(row)[0] ?? '').some(hasHangul)),
    );
  if (!isBare)
    return [{ header, rows: below.filter(({ cells }) => cells.join() !== header.cells.join()), context: [] }];
  const pairs = [header, ...below].map((row) => ({ ...row, cells: filled(row) }));
  return [{ header: { line: header.line, cells: ['English', 'Korean', 'Note'] }, rows: pairs, context: [] }];
}

/** Reads CSV or TSV. The delimiter is the one that the most lines have, as it depends on who saved the file. */
export function sheetTables({ path, source }: GuideFile): Table[] {
  const lines = source.replace(/"[^"]*"/g, '').split('\n', 200);
  const counts = DELIMITERS.map((mark) => lines.filter((line) => line.includes(mark)).length);
  const rows = rowsOf(source, DELIMITERS[counts.indexOf(Math.max(...counts))] ?? ',');
  if (Array.isArray(rows)) return tableOf(rows);
  throw new GateError(
    at(path, {
      en: 'not valid CSV: a cell opens a quotation mark and never closes it',
      ko: '올바른 CSV가 아닙니다. 큰따옴표를 열고 닫지 않은 칸이 있습니다',
    }),
  );
}
