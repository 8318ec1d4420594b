// What a glossary says about its own rows, as opposed to the forms that it lists.
import { isRow, type Passage } from '../passages.ts';

/** `open`: not decided yet. */
export type Verdict = 'yes' | 'no' | 'open';

const APPROVAL =
  '사용|권장|권고|추천|확정|채택|승인|허용|표준|적용|유효|완료|선호|통과|합의|현행|공식|최종|활성|반영|결정|가능';
const APPROVED =
  'use|used|in use|active|approved?|accepted|adopted|admitted|allowed|preferred|recommended|confirmed|standard|final|valid|current|enabled|done|correct|official|published|translatable';
/** These reject whatever they are said of. */
const REJECTION = `(?:비|미|불)(?:${APPROVAL})|금지|금칙|폐기|폐지|반려|기각|철회|지양|불가|오번?역|오기|오타|오용|잘못|틀[린림]|피[해할]|않|안 ?[함됨되씀쓰]|지 ?[말마]|(?:옛|구|과거|이전|예전) ?(?:표기|번역|용어|버전)|(?:not|non|un|in|dis|no longer|never|don'?t) ?(?:${APPROVED})|deprecated|forbidden|prohibited|banned|rejected|obsolete|retired|superseded|discouraged|outdated|avoid|wrong|mistransl|mistake|(?:old|former|legacy) (?:term|transl)`;
const DELAY =
  '검토|검수|논의|협의|고민|보류|후보|초안|제안|대기|미정|미번역|예정|임시|잠정|추후|draft|proposed|pending|candidate|tentative|review|tbd|todo|wip';
/** What may stand around a verdict and add nothing to it. */
const PADDING = `(?: ?(?:${APPROVAL}|표기|표현|번역|용어|목록|현재|이제|더 이상|[쓰하]지?|[된한할는은음됨함어안중것아야]|다|습니다|세요|do|is|in|under|needs?|terms?|words?|ations?|s))* ?`;

const YES_TICK = /^(?:[oyv1○◯✓✔✅⭕☑●]\uFE0F?|yes|true|ok|예|네|유|있음)$/iu;
const NO_TICK = /^(?:[xn0×✕✖✗✘❌🚫☐]\uFE0F?|no|false|ng|아니[오요]|무)$/iu;
const UNDECIDED = `^(?:[?△]+|미확정|(?:작성|번역|진행|확인|결정|수정) ?(?:중|필요|예정|요망|대기)|(?:${PADDING}(?:${DELAY}))+ ?(?:중|필요|요망|됨)?)$`;
const REFUSED = `^${PADDING}(?:${REJECTION}|삭제|제외|중단|중지|취소|거절|만료|disabled)${PADDING}$`;
const ACCEPTED = `^(?:(?:번역|검토|검수) ?)?(?:${APPROVAL}|${APPROVED})${PADDING}$`;
const WORDED: readonly (readonly [Verdict, RegExp])[] = [
  ['open', new RegExp(UNDECIDED, 'i')],
  ['no', new RegExp(REFUSED, 'i')],
  ['yes', new RegExp(ACCEPTED, 'i')],
];
const MAX_VERDICT = 24;

export function tickOf(text: string): Verdict | undefined {
  return YES_TICK.test(text) ? 'yes' : NO_TICK.test(text) ? 'no' : undefined;
}

/** What a whole cell says of its row: 확정, 비권장, `notRecommended`, ❌ 폐기 (2024). */
export function verdictOf(cell: string): Verdict | undefined {
  const text = cell
    .replace(/(?<=.)\(.*\)|^[^\p{L}\d]+(?=\p{L})|(?<=\p{L})[^\p{L}\d]+$/gu, '')
    .replace(/([a-z])[_-]?([A-Z])|_/g, '$1 $2')
    .trim();
  if (text.length > MAX_VERDICT || saysKeep(text)) return undefined;
  return tickOf(text) ?? WORDED.find(([, pattern]) => pattern.test(text))?.[0];
}

const MAX_LABEL = 40;
const REJECTS = new RegExp(REJECTION, 'i');

export const hasRejection = (text: string): boolean => REJECTS.test(text);

/** Whether a heading, a section's row or a key says that the translations under it are not to be used, or not yet. */
export function listsMistakes(label: string = ''): boolean {
  if (label.length > MAX_LABEL || saysKeep(label)) return false;
  // Under "잘못된 표기와 올바른 표기" the columns say which is which.
  const isBoth = /올바른|(?<!비)권장(?!하지)|대신|instead/i.test(label);
  return /no|open/.test(verdictOf(label) ?? '') || (REJECTS.test(label) && !isBoth);
}

/** The last word of a cell that points elsewhere, leaves a gap, or tells how to translate in place of a translation. */
const REMARK_END =
  /(?:동일|같[음다]|같이|유지|대로|동문|무관|공백|나중에?|(?<![역재])참[고조]|생략|없음|모름|미상|불명|미입력|공란|빈칸|비움|둠|필요|요망|바람|요청함|확인|문의|애매함?|별첨|각주|비고|병기|혼용|택일|직역|의역|음[차역]|번역|고유 ?명사|약어|원[문어]|영[문어]|한글)$|(?:영[어문]|원[어문]|한글|한국어)(?:으?로|만)|(?:^| )(?:[좌우상하전]동|동[상좌]|중|함|됨|패스|스킵|위|아래|상기|하기|별도)$|^(?:n\/?a|undefined|nil|none|null|nan|same|ditto|idem|see|skip|pass|unknown|blank|empty|original|unchanged|as (?:above|is))\b/i;

/** What became of a row in the last revision, and the English that such a word may really translate. */
const REVISED = /^(?:수정|변경|추가|신규|신설|교체|정정|갱신|보완)[됨함]?$/;
const REVISING =
  /modif|edit|fix|revis|correct|amend|patch|updat|chang|mutat|alter|add|append|insert|extra|new|replac|swap|refresh|supplement|complement/i;

export const translatesRevision = (term: string, form: string): boolean =>
  REVISED.test(form) && REVISING.test(term);

/** Whether a cell that should hold a form reads as a word to the glossary's editors: 좌동, 해당 없음, TRUE. */
export function isRemark(text: string): boolean {
  const isPutOff = text.split(' ').some((word) => verdictOf(word) === 'open');
  return isPutOff || REMARK_END.test(text) || REVISED.test(text) || verdictOf(text) !== undefined;
}

/** A limit on where a row holds. 헷갈리는 경우가 많다 and 지난 회의 때 정함 only give its reason. */
const CONDITION =
  /(?<!(?:모든|어떤|어느|대부분의|많은) )경우(?![가를도]|에도|의 수)|[일할될쓸킬낼을닐볼룰] ?때(?![문가도]|에도|마다)|때[는만]|만 (?:그렇|해당|적용)|한함|한해|한정|(?:에서|에|(?<!영어|영문으|원어|원문으|한글)로)만|(?<!(?:^|\s)(?:이|본|우리) \S{1,6})에서는|[이라]면 |(?:문맥|맥락|상황|의미|뜻)(?:에 (?:따|맞)|상)|\b(?:only|unless|except|depend(?:s|ing))\b|(?:^|[.,;(]\s*|\bused? )(?:when|if)\b/im;

/** What may be done, or need not be, is no demand. */
const PERMISSION =
  /[가-힣]도 ?(?:[된됩돼됨되좋]|괜찮|무방|상관 ?없|허용|가능|인정|ok)|(?:표기|사용|병기|혼용|유지|번역)[은는이가]? ?(?:가능|허용)(?![한성])|(?:[쓸둘]|적을|옮길|(?:표기|병기|번역)할) 수도? 있(?![는게도])|^선택 ?사항|(?:강제|필수|의무)[는가은]? ?(?:[하되]지[는도]? 않|아[니닙님닌]|사항[은이] 아)|\b(?:(?:is|are|also|both|either) (?:fine|ok(?:ay)?|acceptable|allowed|permitted)|not (?:mandatory|required|enforced)|(?:may|can) (?:also|use|write|stay))\b/i;
const HEDGE =
  /가급적|되도록|가능하면|가능한 한|웬만하면|될 수 있으면|최대한|(?:기본|원칙|일반|예외)적으로|(?<![가-힣])(?:보통|대개|주로|가끔|종종|일단|우선은|대부분|아직|혹시|만약|만일)(?![가-힣])|\b(?:usually|generally|normally|mostly|often|ideally|tends?|would|(?:if|where|when) possible)\b/i;

/** The same, said outright. */
export const limits = (text: string): boolean => /(?:에서|에|때)만|한함|한해|한정|\bonly\b/i.test(text);
export const isConditional = (note: string): boolean => CONDITION.test(note);
export const permits = (text: string): boolean => PERMISSION.test(text);

/** Whether a rule, or the line that it stands under, leaves the writer a choice. */
export function leavesChoice({ text, context }: Passage): boolean {
  return HEDGE.test(text) || [text, ...context.filter((line) => !isRow(line)).slice(-1)].some(permits);
}

const AS_IT_IS =
  /(?:번역|음차|한글화)(?:을|를)? ?(?:하지 ?(?:않|말|마)|하면 ?안|안 ?[함하한]|금지|제외|불가|불필요|없이|x)|(?:영어|영문|원어|원문)(?:으?로|[을를])? ?(?:그대로|유지|표기|사용|[쓰쓴씁두둔둡남])|^\W*그대로|(?:not|n't|never|no)[ _-]?translat|untranslated|不翻[译譯]|翻訳しない|\b(?:keep|kept|leave|stays?|remains?|preserved?|retain(?:ed)?)\b.{0,30}\b(?:english|latin|as[- ]is|original)\b|^\W*(?:keep|as[- ]is)\W*$/i;
/** Some teams say "do not translate" for "transliterate", and a heading may name both ways. */
const OTHER_WAY =
  /음차(?!\s?(?:하지|금지))|음역|발음|소리|(?<!not translate or )transliterat|한글로 (?:[쓰쓴씁적]|표기)(?!하?지)|병기|까\b|까[,?]|예외|제외한|외에는|(?:유지|표기|사용|그대로|(?:영어|영문|원어|원문)으?로)[은는을를]? ?(?:금지|[하쓰두]지)|(?:not|n't|never) (?:keep|leave)|except|\bvs\b/i;

/** Whether a cell or a label says that a term stays in English. */
export function saysKeep(text: string): boolean {
  // In capitals it is the opposite of TO-BE.
  return AS_IT_IS.test(text) && !OTHER_WAY.test(text) && !/^\W*AS[- ]IS\W*$/.test(text);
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

/** Whether the nearest heading or lead-in says so of all that stands under it. */
export function isUnderKeep(context: readonly string[]): boolean {
  const label = context.at(-1) ?? '';
  const isLabel =
    (label.length <= MAX_LABEL && !/[다요]\.?$/.test(label)) || /다음|아래|following|below/i.test(label);
  return isLabel && keepsTerms(label);
}
