import { at } from '../../../base/message.ts';
import type { Lexicon } from '../../../terms/lexicon/types.ts';
import type { Notify } from '../types.ts';
import { areOneTerm, formsOf, hasHangul, isUnderKeep, listsMistakes } from './cells.ts';
import { givesForm, namesTerm, type Role, roleOf } from './columns.ts';
import { entriesOfRow } from './row.ts';
import type { Entry, Row, Table } from './types.ts';

const TICK = /^[oxyn○×✓✔✅❌-]?\uFE0F?$/iu;

/** Some titles leave the role to the cells: 용어 beside English, and any title over English beside Korean. */
function rolesOf({ header, rows }: Table): (Role | undefined)[] {
  // A column of ticks under 음차 or 번역 holds no forms.
  const isTicked = (index: number): boolean =>
    rows.some(({ cells }) => cells[index]) && rows.every(({ cells }) => TICK.test(cells[index] ?? ''));
  const titled = header.cells.map(roleOf);
  const hasRival = titled.filter(givesForm).length > 1;
  const roles = titled.map((role, index) =>
    hasRival && role === 'korean' && isTicked(index) ? 'other' : role,
  );
  const formsAt = (index: number): string[] =>
    rows.flatMap(({ cells }) => formsOf(cells[index] ?? '').slice(0, 1));
  const isEnglish = (role: Role | undefined, index: number): boolean =>
    role === undefined && formsAt(index).filter((form) => !hasHangul(form)).length > rows.length / 2;
  const untitled = roles.includes('korean') && !roles.some(namesTerm) ? roles.findIndex(isEnglish) : -1;
  return roles.map((role, index) => {
    if (role !== 'term') return index === untitled ? 'english' : role;
    if (roles.includes('english') && !roles.includes('korean') && formsAt(index).some(hasHangul))
      return 'korean';
    return !roles.some(givesForm) && roles.includes('banned') ? 'wanted' : role;
  });
}

/** Whether the cells of two columns are mostly forms of one term. */
export function holdsPairs({ rows }: Table, lexicon: Lexicon): boolean {
  const sample = rows
    .slice(0, 20)
    .map(({ cells }) => cells.slice(0, 8).flatMap((text) => formsOf(text).slice(0, 1)));
  const paired = sample.filter((forms) =>
    forms.some(
      (one) => hasHangul(one) && forms.some((other) => other !== one && areOneTerm(one, other, lexicon)),
    ),
  );
  return paired.length > sample.length / 3;
}

/** A cell that is merged over several rows is saved in the first. The rows below add forbidden forms. */
function unmerged(rows: readonly Row[], roles: readonly Role[]): Row[] {
  const isOwn = (index: number): boolean => /banned|note|other/.test(roles[index] ?? 'other');
  let above: Row | undefined;
  return rows.map((row) => {
    const continues =
      row.cells.every((text, index) => !text || isOwn(index)) && row.cells[roles.indexOf('banned')];
    if (!continues || !above) return (above = row);
    return {
      ...row,
      cells: above.cells.map((text, index) => (roles[index] === 'banned' ? (row.cells[index] ?? '') : text)),
    };
  });
}

/** The rules of a table. None where it is no glossary, or where its header leaves open which form is wanted. */
export function entriesOf(path: string, table: Table, lexicon: Lexicon, notify: Notify): Entry[] {
  // A long list may be set in two columns, side by side.
  const half = table.header.cells.length / 2;
  const side =
    (from: number) =>
    (row: Row): Row => ({ ...row, cells: row.cells.slice(from, from + half) });
  if (half >= 2 && side(0)(table.header).cells.join() === side(half)(table.header).cells.join()) {
    const rows = table.rows.flatMap((row) => [side(0)(row), side(half)(row)]);
    return entriesOf(path, { ...table, header: side(0)(table.header), rows }, lexicon, notify);
  }
  const roles = rolesOf(table);
  const count = (role: Role): number => roles.filter((other) => other === role).length;
  const isDoubled = count('wanted') > 1 || (count('wanted') === 0 && count('korean') > 1);
  const isKeepList = roles.includes('keep') || isUnderKeep(table.context);
  const isClear = roles.some(namesTerm) && (roles.some(givesForm) || isKeepList);
  const mayBeMistakes =
    roles.includes('english') &&
    !roles.some((role) => role === 'wanted' || role === 'banned') &&
    listsMistakes(table.context.at(-1));
  if (isClear && !isDoubled && !mayBeMistakes) {
    const known = roles.map((role) => role ?? 'other');
    return unmerged(table.rows, known).flatMap((row) => entriesOfRow(path, table, known, row, lexicon));
  }
  if (isClear || holdsPairs(table, lexicon)) {
    const titles = table.header.cells.join(', ').slice(0, 80);
    notify(
      at(`${path}:${table.header.line}`, {
        en: `cannot tell which column to follow (${titles}). Title the columns English, Use and Avoid`,
        ko: `어느 열이 권장 표기인지 알 수 없습니다(${titles}). 열 제목을 원문, 권장, 금지로 적으세요`,
      }),
    );
  }
  return [];
}
