import { englishKey } from '../../../base/english-key.ts';
import { at } from '../../../base/message.ts';
import type { Lexicon } from '../../../terms/lexicon/types.ts';
import { rowOf } from '../passages.ts';
import { bannedIn, formsOf, hasHangul, hasPreamble, isUnderKeep, patternsOf, saysKeep } from './cells.ts';
import { givesForm, namesTerm, type Role, roleOf } from './columns.ts';
import type { Notify } from '../types.ts';
import type { Entry, Row, Table } from './types.ts';

const CONDITION =
  /경우|한함|한해|한정|때(?!문)|에서[는만]|문맥|맥락|상황에|\b(?:when|only|if|unless|depend(?:s|ing))\b/i;
const VERB = /(?:[가-힣]{2}다|된|적인|능한|[하되없있]는)$/;
const YES = /^(?:true|yes|y|o|v|1|예|네|[✓✔✅⭕○]\uFE0F?)$|\bko\b/iu;
const SCRIPT =
  /^(?:(영어|영문|원어|원문|english)|한글|한국어|음차|korean|hangul)(?:으?로)?(?: 표기| 그대로| 사용)?$/i;
const FOR_ENGLISH =
  /^(?:use |in |keep )?(?:영어|영문|원어|원문|english)(?:으?로|[ ]|$)(?!.*(?:금지|병기|않))/i;
const AGAINST_HANGUL = /^(?:한글|음차).*(?:금지|않|안 ?함)/;
/** A mark on a form, or an answer in place of one. */
const JUDGED = /\([Xx]\)|[❌✗](?![^()]*\))|^(?:[ox]|yes|no|아니[오요]|in (?:english|hangul|korean))$/imu;
const BLANK = /^[-–—]?$/;
const TICK = /^[oxyn○×✓✔✅❌-]?\uFE0F?$/iu;
const MAX_VERDICT = 15;
const NAMES_A_SCRIPT = /^(?:english|korean|hangul|source|original|transliterat)/i;
const MAX_REMARK = 600;

/** Whether the lexicon knows two forms for one term. */
export function areOneTerm(one: string, other: string, lexicon: Lexicon): boolean {
  const keysOf = (form: string): string[] =>
    [form, ...((hasHangul(form) && lexicon.lookup(form)?.english) || [])].map(englishKey);
  const keys = keysOf(one);
  return keysOf(other).some((key) => keys.includes(key));
}

function entriesOfRow(
  path: string,
  table: Table,
  roles: readonly Role[],
  row: Row,
  lexicon: Lexicon,
): Entry[] {
  const cell = (...wanted: Role[]): string =>
    row.cells
      .filter((text, index) => !BLANK.test(text) && wanted.includes(roles[index] ?? 'other'))
      .join('\n');
  const sources = formsOf(cell('english', 'term'));
  const english = sources.filter((form) => !hasHangul(form));
  const korean = formsOf(cell('korean'));
  const note = cell('note').slice(0, MAX_REMARK);

  const read = (text: string): string[] => {
    const forms = formsOf(text);
    const script = NAMES_A_SCRIPT.test(english[0] ?? '') ? null : SCRIPT.exec(forms[0] ?? '');
    if (script) return script[1] ? english : korean.filter((form) => !SCRIPT.test(form));
    // In 서버 (클래스 이름은 원문 유지) the remark is about something else.
    return saysKeep(forms[0] ?? text) ? english : forms;
  };
  const translated = read(cell('korean'));
  const chosen = read(cell('choice')).filter(
    (form) => !roles.includes('korean') || [...sources, ...korean].includes(form),
  );
  const isKept =
    YES.test(cell('keep')) ||
    (!cell('korean', 'wanted', 'choice') && (saysKeep(note) || isUnderKeep(table.context)));
  // A plain `keep` list may hold Korean. Under 영문 유지, 로더 is not the form to keep.
  const kept = table.header.cells.includes('keep') ? sources : english;
  const outcome = [read(cell('wanted')), chosen, isKept ? kept : [], translated].find(
    (forms) => forms.length > 0,
  );
  if (!outcome || JUDGED.test(cell('korean', 'choice')) || /\([Xx]\)/.test(cell('english', 'term')))
    return [];
  // A row whose Korean may only give the sound or the meaning is left to the reader of prose.
  const isLoanword = english.some((name) => areOneTerm(name, outcome[0] ?? '', lexicon));
  const overrules = (text: string, index: number): boolean =>
    /note|other|choice/.test(roles[index] ?? '') &&
    text.length <= MAX_VERDICT &&
    (FOR_ENGLISH.test(text) ||
      (isLoanword && AGAINST_HANGUL.test(text)) ||
      (roles[index] === 'other' && english.includes(text)));
  if (
    outcome === translated &&
    hasHangul(outcome[0] ?? '') &&
    (row.cells.some(overrules) || isUnderKeep(table.context))
  )
    return [];

  const remarks = `${note}\n${cell('korean', 'wanted', 'choice').slice(0, MAX_REMARK)}`;
  const banned = [...formsOf(cell('banned')), ...patternsOf(cell('banned')), ...bannedIn(remarks)];
  const shown = (cells: readonly string[]): string =>
    rowOf(cells.filter((_, index) => roles[index] !== 'other'));
  const passage = {
    path,
    line: row.line,
    text: shown(row.cells),
    context: [...table.context, shown(table.header.cells)],
  };
  const entry = (
    names: readonly string[],
    forms: readonly string[],
    passedOver: readonly string[],
    forbidden: readonly string[],
  ): Entry[] => {
    const [first, ...more] = [...forms, ...formsOf(cell('allowed')).filter(hasHangul)].map((form) =>
      form.replace(/(?<=[가-힣]{2})하다$/, ''),
    );
    if (first === undefined) return [];
    const wanted = [first, ...more] as const;
    const isOther = (form: string): boolean =>
      ![...wanted, ...forms].some((one) => one.toLowerCase() === form.toLowerCase());
    const unwanted = [
      // A lone letter is a symbol or a variable in most places.
      ...passedOver.filter((form) => isOther(form) && !/^[a-z]$/i.test(form)),
      ...forbidden.filter((form) => (form === first ? !hasHangul(form) : !more.includes(form))),
    ];
    const isVerb = (VERB.test(forms[0] ?? '') && !lexicon.lookup(forms[0] ?? '')) || /\(하다\)/.test(remarks);
    // Function / Functional Components shortens the first of two phrases.
    const isElided = new Set(names.map((name) => name.includes(' '))).size > 1;
    const isLoose =
      isVerb ||
      isElided ||
      hasPreamble(cell('korean')) ||
      forms.length > 1 ||
      CONDITION.test(`${remarks} ${cell('english', 'term', 'other')}`);
    const reads = formsOf(cell('reads')).find(hasHangul);
    return [{ passage, english: names, wanted, unwanted: [...new Set(unwanted)], note, reads, isLoose }];
  };
  // route / routing | 라우트 / 라우팅. Where only one side has slashes, its forms are alternatives.
  const isParallel =
    outcome === english ||
    cell('english', 'term').includes('/') === cell('korean', 'wanted', 'choice').includes('/');
  if (sources.length > 1 && sources.length === outcome.length && isParallel)
    return sources.flatMap((form, index) => {
      const own =
        banned.length === sources.length ? banned.slice(index, index + 1) : index === 0 ? banned : [];
      return entry(hasHangul(form) ? [] : [form], outcome.slice(index, index + 1), [form], own);
    });
  const translations = korean.filter((form) => !SCRIPT.test(form) && !saysKeep(form));
  return entry(english, outcome, [...sources, ...translations], banned);
}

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
  if (isClear && !isDoubled) {
    const known = roles.map((role) => role ?? 'other');
    return table.rows.flatMap((row) => entriesOfRow(path, table, known, row, lexicon));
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
