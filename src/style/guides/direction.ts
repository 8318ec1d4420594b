// A line such as `hook을 훅으로 번역` is a rule under one heading, and the mistake itself under another.
import { englishKey } from '../../base/english-key.ts';
import type { Lexicon } from '../../terms/lexicon/types.ts';
import { hasHangul } from './glossary/cells.ts';
import { hasRejection, isConditional, limits, listsMistakes } from './glossary/verdicts.ts';
import { isPreamble, isRow, isVerdict, type Passage } from './passages.ts';
import { NEGATIONS, SCRIPTS, VERBS } from './prose/clauses.ts';
import { labelOf, REACH } from './prose/context.ts';
import { stemsIn } from './prose/forms.ts';
import { has, is, type Token, tokensOf } from './prose/tokens.ts';

const ON_MISTAKES = /실수|틀리|지적|문제|안티|블랙|problem|pitfall|errors|don['’]?t|do not/i;
/** Whatever stands before these only says whose rules they are, or on what. */
const ON_RULES =
  /(?:(?:규칙|원칙|기준|지침|가이드|가이드라인|요령|작성|글을? ?쓰는 ?법|컨벤션|약속|스타일|용어집|표기법|맞춤법|글쓰기|작성법)(?: 메모| 노트|입니다|이다|[을를] (?:따[르른릅라]|지[키킨킵켜])[가-힣 ]{0,4})?|\b(?:style|rules?|guide(?:lines?)?|glossary|conventions?))[^가-힣a-z]*$/i;
/** Words of a title that say what kind of text this is, or on what part of writing, and pass no judgement. */
const NEUTRAL =
  /^(?:(?:정리|모음|일람|표|사전|부록|기타|일반|공통|세부|선택|처리|사항|점|메모|노트|팁|블로그|요령|방법|법|안내|요청|지시|[주유]의(?:할|사항)?|지킬|지켜야|개인|취향|헷갈리는|글|초안|시|본문|문[장체]|말투|어[조투휘]|톤|톤앤매너|언어|한영|맞춤법|띄어쓰기)[과와]?|appendix|table|general|misc|notes|tips|blog|instructions|preferences|language|tone|voice|names|\w+\.md|[a-z])$/;
/** It presents a habit, which the lines below may spell out: 흔히 저지르는 일이다, 자꾸 보이는 버릇. */
const PRESENTS =
  /들[이은] |(?<!^우리|^저희)(?<=\S\S) \S+(?<!에서|[로에])는 \S+(?:[^쓴한된]다\.| [있많]\S+|[^.])$/;
/** It ends by saying that rules follow. */
const DECIDES = /(?:정[했한합리]|통일|맞[춘춥췄])\S*\.$/;

/** In words. */
const SHORT_LABEL = 3;

/** Known to stand over rules, on writing, or on some other topic. Undefined: it may stand over mistakes. */
type Scope = 'rules' | 'writing' | 'topic' | undefined;

export function isAmongMistakes({ text, context }: Passage): boolean {
  const [label = '', own = ''] = [context.at(-1), /^[^:]*:/.exec(text)?.[0]];
  // 약어는 쓰지 않는다 is a rule of its own, and no verdict on the list after it.
  return hasRejection(`${isPreamble(label) ? '' : label} ${own}`) || ON_MISTAKES.test(`${label} ${own}`);
}

const isName = (word: string, lexicon: Lexicon): boolean =>
  !!lexicon.nameOf(englishKey(word)) || !!lexicon.lookup(word)?.isName;

/** The nearest heading or lead-in that says anything. */
const labelAbove = (context: readonly string[], lexicon: Lexicon): string | undefined =>
  context.findLast((line) => !isRow(line) && !isName(line, lexicon) && !isPreamble(line));

/** With no label, a line is a rule. */
function scopeOf({ context, title }: Passage, lexicon: Lexicon): Scope {
  const label = labelAbove(context, lexicon);
  if (label === undefined) return 'rules';
  if (isVerdict(label)) return labelOf(label).sign > 0 ? 'rules' : undefined;
  const tokens = tokensOf(label);
  if (has(tokens, ...NEGATIONS, 'no', 'past')) return undefined;
  if (ON_RULES.test(label)) return 'rules';
  // 용어 under 흔한 실수 is a part of that list.
  if (context.some((line) => line !== title && !isPreamble(line) && ON_MISTAKES.test(line))) return undefined;
  // 프론트엔드 용어 names a field, where 아쉬운 번역 or 번역투 passes a judgement that the reader cannot follow.
  const isField = (word: string): boolean =>
    isName(word, lexicon) || stemsIn(word, lexicon).some(lexicon.lookup);
  const isKnown = (token: Token): boolean =>
    (!is(token, 'word') && !/^번역[^어하한할은을의과]/.test(token.text)) ||
    NEUTRAL.test(token.text) ||
    ((token !== tokens.at(-1) || tokens.length === 1) && isField(token.text));
  const isPlain = tokens.every(isKnown);
  if (!isPlain && (label !== title || PRESENTS.test(label))) return undefined;
  const isOnWords = has(tokens, 'terms', 'glossary', 'names', 'good', 'yes', ...VERBS, ...SCRIPTS);
  if (isPlain && isOnWords && !/헷갈리는|의할/.test(label)) return 'rules';
  const words = (label === title ? tokens.slice(-1) : tokens).filter((token) => is(token, 'word'));
  return words.every(({ text }) => NEUTRAL.test(text)) ? 'writing' : 'topic';
}

export const isUnderRules = (passage: Passage, lexicon: Lexicon): boolean =>
  scopeOf(passage, lexicon) === 'rules';

/** Whether a list holds for all text, as far as can be told, and not for titles alone, for one series or for last year. */
export function isInForce(passage: Passage, lexicon: Lexicon): boolean {
  const leadIn = passage.context.at(-1) ?? '';
  if ((isPreamble(leadIn) ? limits : isConditional)(leadIn)) return false;
  const context = DECIDES.test(leadIn) ? passage.context.slice(0, -1) : passage.context;
  if (scopeOf({ ...passage, context }, lexicon) !== undefined) return true;
  // A short label has no room for a limit that is not plain to see.
  const label = labelAbove(context, lexicon) ?? '';
  const isLimit = listsMistakes(label) || has(tokensOf(label), ...NEGATIONS, 'past');
  return label.split(' ').length <= SHORT_LABEL && (!isLimit || ON_MISTAKES.test(label));
}

/** The scope of a whole sentence, which may also go on from the sentences before it. */
export function scopeOfSentence(passages: readonly Passage[], index: number, lexicon: Lexicon): Scope {
  const passage = passages[index] as Passage;
  const isOpen = (text: string): boolean => isPreamble(text) && !DECIDES.test(text) && !ON_RULES.test(text);
  const leadIn = passage.context.at(-1) ?? '';
  const before = passages
    .slice(Math.max(0, index - REACH), index)
    .filter(({ context }) => context.at(-1) === passage.context.at(-1));
  if (isOpen(leadIn) && PRESENTS.test(leadIn)) return undefined;
  // 고쳐야 할 표현 and 자주 쓰는 말 may stand over the deed as well as over its cure.
  const tokens = ON_RULES.test(leadIn) || isPreamble(leadIn) || isRow(leadIn) ? [] : tokensOf(leadIn);
  const namesDeed =
    has(tokens, 'change', 'write', 'use') && !has(tokens, 'en', 'ko', 'good', 'listed') && hasHangul(leadIn);
  const isLedInto =
    namesDeed || isOpen(leadIn) || before.some(({ text }) => isOpen(text) && PRESENTS.test(text));
  const scope = scopeOf(passage, lexicon);
  return scope && isLedInto ? 'topic' : scope;
}

/** What the language says of a change: it leads into an error, mends one, or drifts into a loanword or off the standard. */
export function gradeOfChange(
  use: string,
  unwanted: readonly string[],
  lexicon: Lexicon,
): 'errs' | 'mends' | 'drifts' | undefined {
  const gradeOf = (form: string): string | undefined => lexicon.spellingOf(form)?.grade;
  if (gradeOf(use) === 'error') return 'errs';
  const isSlip = (form: string): boolean =>
    gradeOf(form) !== 'standard' && !!lexicon.spellingOf(form)?.right.includes(use);
  if (gradeOf(use) === 'standard' && unwanted.some(isSlip)) return 'mends';
  const isLeft = (form: string): boolean => !lexicon.lookup(form) || gradeOf(form) === 'standard';
  return lexicon.lookup(use) && unwanted.some(isLeft) ? 'drifts' : undefined;
}
