import { englishKey } from '../../../base/english-key.ts';
import { groupedBy } from '../../../base/grouped.ts';
import type { Lexicon } from '../../../terms/lexicon/types.ts';
import { isKoreanFor } from '../../../terms/term.ts';
import { cellsOf, isRow, type Passage } from '../passages.ts';
import { formsOf, hasHangul, isForm, ARROW, ARROW_TO_KOREAN, partsOf } from './cells.ts';
import { roleOf } from './columns.ts';
import { keepTables } from './keep-lists.ts';
import { sectionsOf, tableOf } from './sheet.ts';
import { holdsPairs } from './tables.ts';
import type { Row, Table } from './types.ts';
import { isUnderKeep, saysKeep } from './verdicts.ts';
import { areOneTerm, isVouchedFor } from './vouch.ts';

const LINK = new RegExp(`${ARROW.source}| ?[:=：] ?| [-–—] |\\t+|(?<=[a-z]) {2,}(?=[가-힣])`);
const ON_WORDS =
  /용어|표기|번역|역어|외래어|순화|맞춤법|glossary|\bterms\b|terminology|vocabulary|spelling|translat/i;
/** An entry as 저장소 (repository), and as **array** 배열. */
const GLOSSED = /^([가-힣][가-힣 ]{0,20}?) ?\(([A-Za-z][A-Za-z -]{1,30})\)$/;
const RULES_OUT = /않|금지|[피말]|영[어문]|원[어문]|not|avoid|english/i;
const HEADWORD = /^\*([A-Za-z][A-Za-z -]{1,30})\* (?=[가-힣]+(?: [가-힣]+)?$)/;
const SPACED = /(?:(붙여|붙임|as one word|no spaces?)|띄어)(?:(?!않|말|금지)[^:]){0,12}: ([가-힣, ]+)\.?$/;

/** `cache: 캐시` and `로더 → loader`, several to a line, after any label. A colon needs English on its left. */
function pairsIn({ text, line, context }: Passage, isTitled: boolean): Row[] {
  const [, korean = '', english] =
    (isTitled && !RULES_OUT.test(context.at(-1) ?? '') && GLOSSED.exec(text.replaceAll('*', ''))) || [];
  if (english) return [{ line, cells: [english, korean] }];
  const plain = text
    .replace(HEADWORD, '$1: ')
    .replaceAll('*', '')
    .replace(/^[^()→]*\(((?:예시?|e\.g\.)[:,]? .*|[^()]*)\)\.?$/, (whole, inner: string) =>
      /^(?:예|e\.g\.)/.test(inner) || inner.split('→').length > 2 ? inner : whole,
    )
    .replace(/^예시?\) /, '')
    .replace(/\.$/, '');
  const unlabelled = ARROW.test(plain) || plain.includes('=') ? plain.replace(/^[^:→=>]{1,30}: /, '') : plain;
  const items = unlabelled.split(/[,;] | [/·] /);
  return (items.filter((item) => LINK.test(item)).length > 1 ? items : [unlabelled]).flatMap((item) => {
    const link = LINK.exec(item.replace(/\([^()]*\)/g, (aside) => '_'.repeat(aside.length)));
    if (!link) return [];
    const [left, right] = [item.slice(0, link.index), item.slice(link.index + link[0].length)];
    const isPair =
      partsOf(left).every(isForm) &&
      !LINK.test(right.replace(/\([^()]*\)| [-–—] .*/g, '')) &&
      (ARROW.test(link[0]) || !hasHangul(partsOf(left).join()));
    return isPair ? [{ line, cells: [left, right] }] : [];
  });
}

/** A list of pairs is a glossary if one pair is surely a term's, or if its heading says so and the pairs are short. */
function pairTable(group: readonly Passage[], context: readonly string[], lexicon: Lexicon): Table {
  const label = group.length === 1 ? /^[^:→]*: /.exec(group[0]?.text ?? '')?.[0] : undefined;
  const isTitled = ON_WORDS.test(`${context.at(-1) ?? ''} ${label ?? ''}`);
  const pairs = group
    .flatMap((passage) => pairsIn(passage, isTitled))
    .map((row) => {
      const [left = '', right = ''] = row.cells.map((cell) => formsOf(cell)[0] ?? '');
      const isSure = left !== '' && (areOneTerm(left, right, lexicon) || saysKeep(right));
      return { row, left, right, isSure };
    });
  const isGlossary = pairs.some(
    ({ left, right, isSure }) => isSure || (isTitled && isKoreanFor(left, right, lexicon)),
  );
  const rows = pairs
    .filter(({ left, right, isSure }) => {
      // "Avoid: 로더" has a label on its left.
      const isLabel =
        /wanted|choice|banned|allowed|keep|korean|english/.test(roleOf(left) ?? '') &&
        !areOneTerm(left, right, lexicon);
      const isName = lexicon.spellingsOf(englishKey(left)).some((word) => word.isName);
      const isLikely =
        !isName && hasHangul(left + right) && (isGlossary || (isTitled && right.split(' ').length <= 2));
      return !isLabel && (isSure || isLikely);
    })
    .map(({ row }) => row);
  return { header: { line: rows[0]?.line ?? 1, cells: ['term', 'translation'] }, rows, context };
}

/** In a glossary with a heading for each English term, the line below gives the Korean, unless it defines the term. */
function headwordTable({ text, line, context }: Passage, lexicon: Lexicon): Table[] {
  const headword = context.at(-1) ?? '';
  const isEntry =
    isForm(headword) &&
    !hasHangul(headword) &&
    !ON_WORDS.test(headword) &&
    /^[가-힣]+(?:,? [가-힣]+){0,2}$/.test(text);
  // 파일 변환 도구 defines it, and 소문자 표기 is a remark.
  const isName = (form: string): boolean => !form.includes(' ') || isVouchedFor(headword, form, lexicon);
  if (
    !isEntry ||
    !text.split(', ').every(isName) ||
    !context.some((title) => /용어|glossary|terminology/i.test(title))
  )
    return [];
  return [
    { header: { line, cells: ['English', 'Korean'] }, rows: [{ line, cells: [headword, text] }], context },
  ];
}

/** 붙여 쓴다: 웹사이트, 데이터베이스. */
function spacingTable({ text, line, context }: Passage): Table[] {
  const [, isSolid, examples] = SPACED.exec(text.replace(/['"`*]/g, '')) ?? [];
  const forms = formsOf(examples ?? '').filter((form) => form.includes(' ') === !isSolid);
  const rows = forms.map((form) => ({ line, cells: [isSolid ? '' : englishKey(form), form] }));
  return rows.length > 0 ? [{ header: { line, cells: ['term', 'use'] }, rows, context }] : [];
}

const WITHDRAWN =
  /[다요]\.? ?[(→][^()A-Za-z]{0,15}(?:폐[지기]|철회|취소|삭제|적용 ?(?:안 ?함|하지 않음))됨?\)?\.?$/;

/** It is struck out or withdrawn. Or it is `cache → 캐쉬` under 잘못된 예 or after ❌, which may be the mistake or its cure. */
export function isVoid({ text, context }: Passage): boolean {
  const isStruck =
    /~~.*(?:~~.*~~|대신|말고|→|->|다\.?~~)/.test(text) && !/\p{L}/u.test(text.replace(/~~[^~]+~~/g, ''));
  if (isStruck || WITHDRAWN.test(text)) return true;
  const isMarked =
    /^❌/.test(text) ||
    /^\W*(?:(?:잘못된|틀린|나쁜) (?:예|번역)|(?:bad|wrong|incorrect)\b)/i.test(context.at(-1) ?? '');
  return isMarked && /^[^가-힣]+$/.test(text.replace(ARROW_TO_KOREAN, '')) && ARROW_TO_KOREAN.test(text);
}

/** Markdown has no table without a header, so that is left empty or holds the first pair. */
function isHeadless(table: Table, lexicon: Lexicon): boolean {
  const [left = '', right = ''] = table.header.cells;
  if (isUnderKeep(table.context)) return false;
  return left + right === '' ? holdsPairs(table, lexicon) : !roleOf(left) && areOneTerm(left, right, lexicon);
}

/** The tables of a Markdown guide, and its lists of pairs and of words to keep. */
export function markdownTables(passages: readonly Passage[], lexicon: Lexicon): Table[] {
  const groups = groupedBy(passages, ({ text, context }) => [isRow(text), ...context].join('\n'));
  return groups.flatMap((group): Table[] => {
    const [{ text, line, context }] = group;
    if (!isRow(text)) {
      const pairs = isUnderKeep(context)
        ? []
        : [pairTable(group, context, lexicon), ...headwordTable(group[0], lexicon)];
      return [...pairs, ...keepTables(group, context), ...group.flatMap(spacingTable)];
    }
    const header = { line: Math.max(1, line - 2), cells: cellsOf(context.at(-1) ?? '') };
    const rows = group.map((row) => ({ line: row.line, cells: cellsOf(row.text) }));
    const table = { header, rows, context: context.slice(0, -1) };
    return isHeadless(table, lexicon) ? tableOf([header, ...rows]) : sectionsOf(table);
  });
}
