import { englishKey } from '../../../base/english-key.ts';
import type { Lexicon } from '../../../terms/lexicon/types.ts';
import { isKoreanFor } from '../../../terms/term.ts';
import { MAX_TEXT, rowOf } from '../passages.ts';
import {
  bannedIn,
  BLANK,
  formsOf,
  hasHangul,
  hasPreamble,
  patternsOf,
  SCRIPT,
  withVerdicts,
} from './cells.ts';
import { namesTerm, type Role } from './columns.ts';
import type { Entry, Row, Table } from './types.ts';
import {
  hasRejection,
  isConditional,
  isRemark,
  isUnderKeep,
  permits,
  saysKeep,
  tickOf,
  verdictOf,
} from './verdicts.ts';
import { areAlike, areOneTerm, isVouchedFor } from './vouch.ts';

const VERB = /(?:[가-힣]{2}다|된|적인|능한|[하되없있]는)$/;
const FOR_ENGLISH =
  /^(?:use |in |keep )?(?:영어|영문|원어|원문|english)(?:으?로|[ ]|$)(?!.*(?:금지|병기|않))/i;
const AGAINST_HANGUL = /^(?:한글|음차|번역).*(?:금지|않|안 ?함)/;
/** A mark on a form. */
const JUDGED = /\([Xx]\)|[❌✗](?![^()]*\))/u;
const MAX_VERDICT = 15;
const NAMES_A_SCRIPT = /^(?:english|korean|hangul|source|original|transliterat)/i;

/** The text of a row's cells that have any of these roles. */
type Cell = (...roles: Role[]) => string;

/** The forms that a row wants: those of its wanted column, or its choice, or the English if kept, or its translation. */
function outcomeOf(cell: Cell, table: Table, roles: readonly Role[], lexicon: Lexicon): string[] {
  const sources = formsOf(cell('english', 'term'));
  const english = sources.filter((form) => !hasHangul(form));
  const korean = formsOf(cell('korean'));
  const read = (text: string): string[] => {
    const forms = formsOf(text);
    const script = NAMES_A_SCRIPT.test(english[0] ?? '') ? null : SCRIPT.exec(forms[0] ?? '');
    if (script) return script[1] ? english : korean.filter((form) => !SCRIPT.test(form));
    // In 서버 (클래스 이름은 원문 유지) the remark is about something else.
    return saysKeep(forms[0] ?? text) ? english : forms;
  };
  const chosen = read(cell('choice')).filter(
    (form) =>
      !roles.includes('korean') ||
      [...sources, ...korean].includes(form) ||
      english.some((name) => isKoreanFor(name, form, lexicon) && !lexicon.lookup(form)),
  );
  const isKept =
    tickOf(cell('keep')) === 'yes' ||
    /\bko\b/.test(cell('keep')) ||
    (!cell('korean', 'wanted', 'choice') && (saysKeep(cell('note')) || isUnderKeep(table.context)));
  // A plain `keep` list may hold Korean. Under 영문 유지, 로더 is not the form to keep.
  const originals =
    english.length > 0 ? english : sources.flatMap((form) => lexicon.lookup(form)?.english[0] ?? []);
  const kept = table.header.cells.includes('keep') ? sources : originals;
  const stated = [read(cell('wanted')), chosen, isKept ? kept : []].find((forms) => forms.length > 0);
  if (stated) return stated;

  // Beside 영어로 씀, the Korean may only give the sound or the meaning.
  const translated = read(cell('korean'));
  const [first = ''] = translated;
  const isLoanword = english.some((name) => areOneTerm(name, first, lexicon));
  const overrules = (text: string): boolean =>
    text.length <= MAX_VERDICT && (FOR_ENGLISH.test(text) || (isLoanword && AGAINST_HANGUL.test(text)));
  if (!hasHangul(first)) return translated;
  if (cell('note', 'other', 'choice').split('\n').some(overrules) || isUnderKeep(table.context))
    return isLoanword ? english : [];
  return english.some((name) => cell('other').split('\n').includes(name)) ? [] : translated;
}

export function entriesOfRow(
  path: string,
  table: Table,
  roles: readonly Role[],
  row: Row,
  lexicon: Lexicon,
): Entry[] {
  const cell: Cell = (...wanted) =>
    row.cells
      .filter((text, index) => !BLANK.test(text) && wanted.includes(roles[index] ?? 'other'))
      .map((text) =>
        wanted.includes('note') || wanted.includes('banned')
          ? text
          : withVerdicts(text, row.cells[roles.findIndex(namesTerm)] ?? ''),
      )
      .join('\n');
  const sources = formsOf(cell('english', 'term'));
  const english = sources.filter((form) => !hasHangul(form));
  const outcome = outcomeOf(cell, table, roles, lexicon);
  const isStruck = sources.length === 0 && cell('english', 'term').includes('~~');
  if (isStruck || JUDGED.test(cell('korean', 'choice')) || /\([Xx]\)/.test(cell('english', 'term')))
    return [];

  const note = cell('note').slice(0, MAX_TEXT);
  const offered = cell('korean', 'wanted', 'choice').slice(0, MAX_TEXT);
  // A note makes no ban of its own. It may confirm one on another spelling of the term, which the row implies.
  const isSpelling = (form: string): boolean =>
    [...english, ...outcome].some((one) => areOneTerm(one, form, lexicon) || areAlike(one, form, lexicon));
  const isFiller = (form: string): boolean =>
    !!tickOf(form) ||
    (isRemark(form) &&
      !/yes|no/.test(verdictOf(form) ?? '') &&
      ![...sources, ...outcome].some((one) => isVouchedFor(one, form, lexicon)));
  const banned = [
    ...formsOf(cell('banned')).filter((form) => !isFiller(form)),
    ...patternsOf(cell('banned')),
    ...bannedIn(offered),
    ...bannedIn(note).filter(isSpelling),
  ];
  const shown = (cells: readonly string[]): string =>
    rowOf(cells.filter((_, index) => !/other|status/.test(roles[index] ?? '')));
  const passage = {
    path,
    line: row.line,
    text: shown(row.cells),
    context: [...table.context, shown(table.header.cells)],
  };
  // Beside a rarer spelling, a note that rejects something, or names the usual one, may mean this very row.
  const [usual, ...rarer] = lexicon.spellingsOf(englishKey(english[0] ?? '')).map(({ hangul }) => hangul);
  const mayBeDisowned =
    rarer.includes(outcome[0] ?? '') &&
    !banned.includes(usual ?? '') &&
    (hasRejection(note) || note.includes(usual ?? ''));
  const isLimited =
    mayBeDisowned ||
    permits(`${note}\n${offered.replace(/^[^(]*/, '')}`) ||
    hasPreamble(cell('korean')) ||
    /\(하다\)/.test(offered) ||
    isConditional([note, offered, cell('english', 'term', 'other')].join('\n'));
  const entry = (names: string[], forms: string[], passedOver: string[], forbidden: string[]): Entry[] => {
    const [first, ...more] = [...forms, ...formsOf(cell('allowed')).filter(hasHangul)].map((form) =>
      form.replace(/(?<=[가-힣]{2})하다$/, ''),
    );
    if (first === undefined || forms.length === 0) return [];
    const wanted = [first, ...more] as const;
    const isOther = (form: string): boolean =>
      ![...wanted, ...forms].some((one) => one.toLowerCase() === form.toLowerCase());
    const unwanted = [
      // A lone letter is a symbol or a variable in most places.
      ...passedOver.filter((form) => isOther(form) && !/^[a-z]$/i.test(form)),
      ...forbidden.filter((form) => (form === first ? !hasHangul(form) : !more.includes(form))),
    ];
    const isVerb = VERB.test(forms[0] ?? '') && !lexicon.lookup(forms[0] ?? '');
    // Function / Functional Components shortens the first of two phrases.
    const isElided = new Set(names.map((name) => name.includes(' '))).size > 1;
    const isKeptKorean = hasHangul(first) && tickOf(cell('keep')) === 'yes';
    const isLoose = isLimited || isVerb || isElided || isKeptKorean || forms.length > 1;
    const verb = forms[0]?.endsWith('하다') ? forms[0] : undefined;
    const reads = formsOf(cell('reads')).find(hasHangul);
    return [
      { passage, english: names, wanted, unwanted: [...new Set(unwanted)], note, reads, isLoose, verb },
    ];
  };
  // route / routing | 라우트 / 라우팅. Where only one side has slashes, its forms are alternatives.
  const isParallel =
    outcome.join() === english.join() || cell('english', 'term').includes('/') === offered.includes('/');
  if (sources.length > 1 && sources.length === outcome.length && isParallel)
    return sources.flatMap((form, index) => {
      const own =
        banned.length === sources.length ? banned.slice(index, index + 1) : index === 0 ? banned : [];
      return entry(hasHangul(form) ? [] : [form], outcome.slice(index, index + 1), [form], own);
    });
  // Beside a wanted column, a translation that says nothing is no form to replace.
  const translations = formsOf(cell('korean')).filter(
    (form) => !SCRIPT.test(form) && !isRemark(form) && !saysKeep(form),
  );
  return entry(english, outcome, [...sources, ...translations], banned);
}
