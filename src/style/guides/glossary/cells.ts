import { verdictOf } from './verdicts.ts';

const PATTERN =
  /(?<=^|[\s,;`])\/(?![\s/`])(?:\\.|\[[^\]\n]{0,80}\]|[^/\n\\[]){1,300}\/[a-z]{0,4}(?=$|[\s,;`])/g;
const BRACKETS = /[(（[][^()（）[\]]*[)）\]]/g;
/** The bracket of 디렉(터)리 is part of the word. */
const INFIX = /(?<=[가-힣])\(([가-힣])\)(?=[가-힣])/g;
/** What leads up to a cell's forms, and is no part of the first. */
const PREAMBLE =
  /^(?:(?:문맥|맥락|상황|경우)에 (?:따라서?|맞게),?|[가-힣 ]{1,15}(?:용어|경우|일 때|에서는?):) /;
const LEAD_VERB = /^(?:(?:keep|use|write|translate|render)(?: it)?(?: as| to)?) (?=["'“‘`*]*[가-힣])/i;
const MARKS = /[*`"“”‘’「」✅❌⭕🚫†]|(?<![a-z])'|'(?![a-z])/giu;
/** A slash parts Korean words and plain English ones, but not CI/CD. */
const SEPARATOR =
  /[,;\n·、]| \/|\/ |(?<=[가-힣])\/|\/(?=[가-힣])|(?<=[a-z]{3})\/(?=[a-z]{3})| (?:또는|혹은|or) /;
const FORM =
  /^(?=.*[A-Za-z가-힣])[.@]?[A-Za-z\d가-힣][A-Za-z\d가-힣.+#&'/-]*(?: [A-Za-z\d가-힣.+#&'/-]+){0,4}$/;
const SENTENCE =
  /\.$|에 (?:따라|따름|맞게)$|[인한는]데$|(?:니다|[세에어해예]요|[한된는쓴]다)$|[가-힣a-z][을를] /;
/** A cell that names a script in place of a form. The group is there for English. */
export const SCRIPT =
  /^(?:(?:in )?(영어|영문|원어|원문|english)|한글|한국어|음차|(?:in )?(?:korean|hangul))(?:으?로)?만?(?: 표기| 그대로| 사용)?$/i;
export const ARROW = / ?(?:→|⇒|➔|➡\uFE0F?|[-=]{1,2}>) ?/;
/** The end of `React → 리액트`. */
export const ARROW_TO_KOREAN = new RegExp(`${ARROW.source}[가-힣 ]+$`);
export const BLANK = /^[-–—]?$/;
const MAX_FORM = 50;
/** Forms are compared with each other, so one cell must not hold thousands. */
const MAX_FORMS = 200;

export const hasPreamble = (cell: string): boolean => PREAMBLE.test(cell);
export const isPattern = (form: string): boolean => form.startsWith('/');
export const hasHangul = (text: string): boolean => /[가-힣]/.test(text);

export function isForm(text: string): boolean {
  return text.length <= MAX_FORM && FORM.test(text) && !SENTENCE.test(text);
}

/** The comma-separated parts of a cell, without its patterns, glosses and marks. */
export function partsOf(cell: string): string[] {
  return cell
    .replace(PREAMBLE, '')
    .replace(LEAD_VERB, '')
    .replace(PATTERN, '')
    .replace(/~~[^~]*~~/g, '')
    .replace(INFIX, '$1')
    .replace(BRACKETS, '')
    .replace(BRACKETS, '')
    .replace(MARKS, '')
    .replace(/[０-９Ａ-Ｚａ-ｚ]/g, (letter) => letter.normalize('NFKC'))
    .replace(/[^\S\n]+/g, ' ')
    .split(/ [-–—] /, 1)
    .flatMap((head) => head.split(SEPARATOR))
    .map((part) => part.trim())
    .filter(Boolean);
}

/** The forms that a cell lists. One that opens with a sentence lists none. */
export function formsOf(cell: string): string[] {
  const parts = partsOf(cell).slice(0, MAX_FORMS);
  return isForm(parts[0] ?? '') ? parts.filter((part) => isForm(part) && !BAN_AFTER.test(part)) : [];
}

/** 쓰레드 (비권장) is as good as struck out, and 쓰레드 (검토 중) is not there yet. */
export function withVerdicts(cell: string, term: string): string {
  return cell.replace(
    /([^\s,;/()][^,;/()\n]{0,50})\(([^()]{2,24})\)/g,
    (whole, form: string, aside: string) => {
      const verdict = aside.toLowerCase() === term.toLowerCase() ? undefined : verdictOf(aside);
      return verdict === 'no' ? `~~${form}~~` : verdict === 'open' ? '' : whole;
    },
  );
}

export function patternsOf(cell: string): string[] {
  return cell.match(PATTERN) ?? [];
}

const BAN_AFTER =
  /(?: ?(?:사용|표기|표현)[은는]?)? ?(?:금지|지양|비권장|불가$|아님|[❌✗✘✕✖×]|\([Xx]\)|(?<=[가-힣 "'”’])X(?![\w가-힣])|(?:쓰지|적지|사용하지|표기하지|(?<=로 )번역하지) ?(?:않|말|마))/;
const BAN_BEFORE = /(?:(?:금지|지양|비권장)어? ?:|[❌✗]|\b(?:not|never|avoid)(?: use| write)?:?) ?(.+)/i;
const QUOTED = /["'“‘`]([^"'“”‘’`]{1,30})["'”’`]/g;
/** 음차 금지 forbids a way of writing, and no word. */
const DEED =
  /음차|음역|번역|직역|의역|영[문어]|원[문어]|한글|병기|혼용|약어|줄임|축약|띄어|붙여|단독|복수|수정|사용|표기/;

/** The forms that a remark forbids: 유저 금지, "유저"는 쓰지 않는다, not 유저, ~~유저~~. */
export function bannedIn(remark: string): string[] {
  const struck = [...remark.matchAll(/~~([^~]+)~~/g)].flatMap(([, form = '']) => formsOf(form));
  const told = remark.split(/\.(?: |$)|[;\n—]|\((?![Xx]\))|(?<!\([Xx])\)/).flatMap((clause) => {
    const end = clause.search(BAN_AFTER);
    const listed = end > 0 ? clause.slice(0, end) : BAN_BEFORE.exec(clause)?.[1];
    if (listed === undefined) return [];
    const quoted = [...listed.matchAll(QUOTED)].map(([, form = '']) => form);
    // Among other words, a quotation may as well be the form to use.
    if (quoted.length > 0)
      return /^[^가-힣]*[가-힣]{0,3}[^가-힣]*$/.test(listed.replace(QUOTED, '')) ? quoted : [];
    const forms = partsOf(listed.replace(/(?:[은는을를]|이?라고|으?로)\s*$/, ''));
    // Before 금지, two words may be the end of a longer remark.
    const word = end > 0 ? /^[가-힣]+$/ : /^[가-힣]+(?: [가-힣]+)?$/;
    return forms.every((form) => word.test(form) && !DEED.test(form)) ? forms : [];
  });
  return [...struck, ...told.filter(isForm)];
}
