import type { Lexicon } from '../../../terms/lexicon/types.ts';
import { rowOf } from '../passages.ts';
import {
  areOneTerm,
  bannedIn,
  CONDITION,
  formsOf,
  hasHangul,
  hasPreamble,
  isUnderKeep,
  patternsOf,
  saysKeep,
} from './cells.ts';
import type { Role } from './columns.ts';
import type { Entry, Row, Table } from './types.ts';

const VERB = /(?:[가-힣]{2}다|된|적인|능한|[하되없있]는)$/;
const YES = /^(?:true|yes|y|o|v|1|예|네|[✓✔✅⭕○]\uFE0F?)$|\bko\b/iu;
const SCRIPT =
  /^(?:(영어|영문|원어|원문|english)|한글|한국어|음차|korean|hangul)(?:으?로)?(?: 표기| 그대로| 사용)?$/i;
const FOR_ENGLISH =
  /^(?:use |in |keep )?(?:영어|영문|원어|원문|english)(?:으?로|[ ]|$)(?!.*(?:금지|병기|않))/i;
const AGAINST_HANGUL = /^(?:한글|음차).*(?:금지|않|안 ?함)/;
/** A mark on a form, or an answer in place of one. */
const JUDGED = /\([Xx]\)|[❌✗](?![^()]*\))|^(?:[ox]|yes|no|아니[오요]|in (?:english|hangul|korean))$/imu;
/** A remark or a status that withdraws its whole row. */
const RETIRED =
  /^(?:(?:사용 ?)?(?:금지|안 ?함|중단)|오역|폐기됨?|삭제됨?|반려|deprecated|rejected|obsolete|forbidden|do not use)$/i;
const BLANK = /^[-–—]?$/;
const MAX_VERDICT = 15;
const NAMES_A_SCRIPT = /^(?:english|korean|hangul|source|original|transliterat)/i;
const MAX_REMARK = 600;

export function entriesOfRow(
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
  const isRetired = row.cells.some((text, index) =>
    roles[index] === 'banned'
      ? YES.test(text) && !/ko/i.test(text)
      : /note|other/.test(roles[index] ?? '') && RETIRED.test(text),
  );
  if (isRetired && outcome === translated) return [];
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
  const isWarning = /warn|경고/i.test(
    row.cells[table.header.cells.findIndex((title) => /^severity$|심각도/i.test(title))] ?? '',
  );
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
      isWarning ||
      (isKept && hasHangul(first)) ||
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
