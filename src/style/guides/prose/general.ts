import { cellsOf, isRow, type Passage } from '../passages.ts';
import { has } from './clauses.ts';
import { phrasesOf, straysIn } from './phrases.ts';
import { isOther, type Token } from './tokens.ts';

const SENTENCE_END = /[.!다요것]\*?$/;
const SCRIPT_ALONE = /음차|음역|(?:영어|영문|원어|한글) ?표기|transliterat(?!\w* (?:it|them))/i;
const MAY_BE_GENERAL =
  /용어|외래어|외국어|전문어|기술어|단어|고유|이름|명칭|[품사드스구리]명|상표|음차|음역|표기|term|words|concepts|jargon|vocabulary|names|nouns|brands|trademark|transliterat/i;
/** What is only allowed, or is left to be said, or only sets the scene, is not asked for. */
const PERMISSION =
  /(?:사용|유지|표기|병기) ?가능|[할쓸둘] 수 있|[써둬해어]도 (?:[된됩돼좋]|괜찮)|\b(?:may|can) (?:be|stay|remain)|\bhow\b|어떻게|(?:한글|영어|영문)으?로 (?:표기할|쓸|적을) 때|\bterms? → /;
/** 용어 한글화 방침 and 번역하는 용어 announce rules, and are none. */
const TITLE = /^[^:]* (?:방침|정책|규칙|기준|가이드|가이드라인|지침|방법)$|[는할] (?:용어|단어)$/;
const GENERAL_TOPIC =
  /용어|표기|외래어|원칙|규칙|가이드|스타일|문체|terms|terminology|style|guide|rules|spelling/i;

const isGeneric = (token: Token): boolean => has([token], 'terms', 'names');

/** 음차하지 않는다 speaks of every word, unless the sentence or the heading before it has a subject. */
function hasNoSubject(
  { text, line, context }: Passage,
  previous: Passage | undefined,
  tokens: readonly Token[],
): boolean {
  const isAlone =
    (previous?.line !== line || !phrasesOf(previous.text).some(isOther)) &&
    GENERAL_TOPIC.test(context.at(-1) ?? '용어');
  const isPlain = !tokens.some(
    (token) => isOther(token) && (token.alone || token.quoted || !/oblique|verb/.test(token.role)),
  );
  return isAlone && isPlain && straysIn(tokens) < 2 && SENTENCE_END.test(text) && SCRIPT_ALONE.test(text);
}

/** Whether a passage speaks of terms or names at large, and not of some that it lists. */
export function isGeneral(
  passage: Passage,
  previous: Passage | undefined,
  next: Passage | undefined,
): boolean {
  const { text } = passage;
  if (!MAY_BE_GENERAL.test(text) || PERMISSION.test(text) || TITLE.test(text)) return false;
  if (isRow(text))
    return cellsOf(text)
      .map((cell) => phrasesOf(cell))
      .some((cell) => cell.length > 0 && cell.every((token) => isGeneric(token) || token.kind === 'comma'));
  const tokens = phrasesOf(text);
  const at = tokens.findIndex(isGeneric);
  if (has(tokens, 'exception', 'exceptBack', 'exceptOn') && at >= 0) return true;
  const isOverList =
    !!next && (!!next.context.at(-1)?.endsWith(text) || isRow(next.text)) && !SENTENCE_END.test(next.text);
  if (has(tokens, 'listed') || (isOverList && !SENTENCE_END.test(text) && tokens[at]?.role !== 'topic'))
    return false;
  if (at < 0) return !isOverList && hasNoSubject(passage, previous, tokens);
  // "Terms in English: loader, picker" lists its terms, where 예: loader only illustrates them.
  const colon = tokens.findIndex(({ kind }, index) => kind === 'colon' && index > at);
  return colon < 0 || tokens[colon - 1]?.kind === 'like' || !tokens.slice(colon + 1, colon + 2).some(isOther);
}
