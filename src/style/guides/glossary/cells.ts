import { englishKey } from '../../../base/english-key.ts';
import type { Lexicon } from '../../../terms/lexicon/types.ts';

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
  /^(?=.*[A-Za-z가-힣])\.?[A-Za-z\d가-힣][A-Za-z\d가-힣.+#&'/-]*(?: [A-Za-z\d가-힣.+#&'/-]+){0,4}$/;
const SENTENCE =
  /\.$|에 (?:따라|따름|맞게)$|[인한는]데$|(?:니다|[세에어해예]요|[한된는쓴]다)$|[가-힣a-z][을를] |^(?:n\/a|tbd|todo|none|null|없음|미정|보류|미번역|미확정|(?:추후 )?(?:검토|논의|고민|확인|번역|결정) ?(?:중|필요|예정|요망|대기))$/i;
/** A remark with one of these holds in some places only. */
export const CONDITION =
  /경우|한함|한해|한정|때(?!문)|에서[는만]|문맥|맥락|상황에|\b(?:when|only|if|unless|depend(?:s|ing))\b/i;
export const ARROW = / ?(?:→|⇒|➔|➡\uFE0F?|[-=]{1,2}>) ?/;
/** The end of `React → 리액트`. */
export const ARROW_TO_KOREAN = new RegExp(`${ARROW.source}[가-힣 ]+$`);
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

/** Whether the lexicon knows two forms for one term. */
export function areOneTerm(one: string, other: string, lexicon: Lexicon): boolean {
  const keysOf = (form: string): string[] =>
    [form, ...((hasHangul(form) && lexicon.lookup(form)?.english) || [])].map(englishKey);
  const keys = keysOf(one);
  return keysOf(other).some((key) => keys.includes(key));
}

export function patternsOf(cell: string): string[] {
  return cell.match(PATTERN) ?? [];
}

const BAN_AFTER =
  /(?: ?(?:사용|표기|표현)[은는]?)? ?(?:금지|지양|비권장|불가$|아님|[❌✗✘✕✖×]|\([Xx]\)|(?<=[가-힣 "'”’])X(?![\w가-힣])|(?:쓰지|적지|사용하지|표기하지|(?<=로 )번역하지) ?(?:않|말|마))/;
const BAN_BEFORE = /(?:(?:금지|지양|비권장)어? ?:|[❌✗]|\b(?:not|never|avoid)(?: use| write)?:?) ?(.+)/i;
/** 콜백 함수에서 변경. A short word has other uses, which such a remark does not forbid. */
const FORMER = /^(["'“‘`]?[가-힣][가-힣 ]{3,30}["'”’`]?)에서 (?:.{1,30}로 )?(?:변경|수정|통일)/;
const QUOTED = /["'“‘`]([^"'“”‘’`]{1,30})["'”’`]/g;
/** 음차 금지 forbids a way of writing, and no word. */
const DEED =
  /음차|음역|번역|직역|의역|영[문어]|원[문어]|한글|병기|혼용|약어|줄임|축약|띄어|붙여|단독|복수|수정|사용|표기/;

/** The forms that a remark forbids: 유저 금지, "유저"는 쓰지 않는다, not 유저, ~~유저~~. */
export function bannedIn(remark: string): string[] {
  const struck = [...remark.matchAll(/~~([^~]+)~~/g)].flatMap(([, form = '']) => formsOf(form));
  const told = remark.split(/\.(?: |$)|[;\n—]|\((?![Xx]\))|(?<!\([Xx])\)/).flatMap((clause) => {
    const end = clause.search(BAN_AFTER);
    const listed = end > 0 ? clause.slice(0, end) : (BAN_BEFORE.exec(clause) ?? FORMER.exec(clause))?.[1];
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

const AS_IT_IS =
  /(?:번역|음차|한글화)(?:을|를)? ?(?:하지 ?(?:않|말|마)|하면 ?안|안 ?[함하한]|금지|제외|불가|불필요|없이|x)|(?:영어|영문|원어|원문)(?:으?로|[을를])? ?(?:그대로|유지|표기|사용|[쓰쓴씁두둔둡남])|^\W*그대로|(?:not|n't|never|no)[ _-]?translat|untranslated|不翻[译譯]|翻訳しない|\b(?:keep|kept|leave|stays?|remains?|preserved?|retain(?:ed)?)\b.{0,30}\b(?:english|latin|as[- ]is|original)\b|^\W*(?:keep|as[- ]is)\W*$/i;
/** Some teams say "do not translate" for "transliterate", and a heading may name both ways. */
const OTHER_WAY =
  /음차(?!\s?(?:하지|금지))|음역|발음|소리|transliterat|한글로 (?:[쓰쓴씁적]|표기)(?!하?지)|병기|까\b|까[,?]|예외|제외한|외에는|(?:유지|표기|사용|그대로|(?:영어|영문|원어|원문)으?로)[은는을를]? ?(?:금지|[하쓰두]지)|(?:not|n't|never) (?:keep|leave)|except|\bvs\b/i;

/** Whether a cell or a label says that a term stays in English. */
export function saysKeep(text: string): boolean {
  return AS_IT_IS.test(text) && !OTHER_WAY.test(text);
}

/** Whether a heading or a key says that the translations under it are not to be used. */
export function listsMistakes(label: string = ''): boolean {
  const isNegative =
    /쓰지 ?[말않]|피[해할]|잘못된|틀린|금지(?:된|어|\s?번역)|폐기|오역|deprecated|forbidden|banned|avoid|wrong|incorrect|mistransl|mistake/i;
  return label.length <= MAX_LABEL && isNegative.test(label) && !/올바른|권장|대신|instead/i.test(label);
}

/** The same, of terms and not of some part of a page or a repository. */
export function keepsTerms(text: string): boolean {
  return (
    saysKeep(text) &&
    !/폴더|파일|디렉|섹션|페이지|제목|메뉴|버튼|folder|file|director|section|page|title|heading|menu|button/i.test(
      text,
    )
  );
}

const MAX_LABEL = 40;

/** Whether the nearest heading or lead-in says so of all that stands under it. */
export function isUnderKeep(context: readonly string[]): boolean {
  const label = context.at(-1) ?? '';
  const isLabel =
    (label.length <= MAX_LABEL && !/[다요]\.?$/.test(label)) || /다음|아래|following|below/i.test(label);
  return isLabel && keepsTerms(label);
}
