// Rules on all terms or all names: 기술 용어는 영어로 쓴다.
import type { Lexicon } from '../../../terms/lexicon/types.ts';
import { cellsOf, isRow, MAX_TEXT, type Passage } from '../passages.ts';
import { EXCEPTIONS } from './clauses.ts';
import { has, is, type Token, tokensOf } from './tokens.ts';
import { opposite, statementOf, type Vote } from './votes.ts';

const MAY_BE_GENERAL =
  /용어|외래어|외국어|전문어|기술어|단어|고유|이름|명칭|[품사드스구리]명|상표|음차|음역|표기|term|words|concepts|jargon|vocabulary|names|nouns|brands|trademark|transliterat/i;
/** What is only allowed, or is left to be said, or only announces rules, is not asked for. */
const NO_DEMAND =
  /(?:사용|유지|표기|병기) ?가능|[할쓸둘] 수 있|[써둬해어]도 (?:[된됩돼좋]|괜찮)|\b(?:may|can) (?:be|stay|remain)|\bhow\b|어떻게|로 (?:표기할|쓸|적을) 때|\bterms? → |^[^:]* (?:방침|정책|규칙|기준|가이드|가이드라인|지침|방법)$|[는할] (?:용어|단어)$/;
const ON_SCREEN = /^(?:g?ui|화면|메뉴|버튼)$/;
/** The list after 제품 이름은 영어로 쓴다 only gives examples. */
export const EXAMPLES = /(?<=[다요]|in English)(?:\.? ?\((?:예|[^()가-힣]*, )[^()]*\)\.?|: [^가-힣]+)$/;
const SENTENCE_END = /[.!다요것]\*?$/;

/** The script that a passage asks for all terms, or all names, and not for some that it lists or picks out. */
export function generalVotes(
  passages: readonly Passage[],
  index: number,
  kind: 'terms' | 'names',
  lexicon: Lexicon,
): Vote[] {
  const [passage, next] = passages.slice(index, index + 2) as [Passage, Passage?];
  const text = passage.text.replace(EXAMPLES, '.');
  if (!MAY_BE_GENERAL.test(text) || NO_DEMAND.test(text)) return [];
  const tokens = tokensOf((isRow(text) ? cellsOf(text).join(': ') : text).slice(0, MAX_TEXT));
  // 머신러닝 용어 are a blog's technical terms. 법률 용어 and the words on the screen are some of them.
  const isField = ({ text: word, start, isQuoted }: Token): boolean =>
    /^(?!G?UI)[A-Z](?:[A-Z]|\S* [가-힣])|^\S+ (?:관련|분야|쪽)/.test(text.slice(start)) ||
    (!isQuoted &&
      !ON_SCREEN.test(word) &&
      (!!lexicon.lookup(word) || lexicon.translationsOf(word).length > 0));
  const isWhole = (token: Token): boolean => {
    const before = tokens[tokens.indexOf(token) - 1];
    const isNarrowed =
      (before?.isQuoted || before?.end === token.start - 1) &&
      (/[된한인진는은할운]$/.test(before.text)
        ? !is(before, 'exceptBack')
        : before.role === 'none' && is(before, 'word', 'translate', 'good', 'bad') && !isField(before));
    // "Loanword orthography" and 용어 설명 are about something else.
    const after = tokens[tokens.indexOf(token) + 1];
    const isModifier = token.role === 'none' && is(after, 'word') && after?.start === token.end + 1;
    return is(token, kind) && !isNarrowed && !isModifier && !/as|oblique/.test(token.role);
  };
  const subject = tokens.find(isWhole);
  const colon = tokens.findIndex((token) => is(token, 'colon'));
  const isOverList =
    !!next?.context.at(-1)?.endsWith(text) &&
    !SENTENCE_END.test(text) &&
    !SENTENCE_END.test(next.text) &&
    subject?.role !== 'topic';
  const lists =
    isOverList ||
    has(tokens, 'listed') ||
    (is(tokens[colon + 1], 'word') && colon > 0 && !/예시?:/.test(text) && !is(tokens[colon - 1], 'like'));
  if (has(tokens, 'narrow') || (lists && !has(tokens, ...EXCEPTIONS))) return [];
  // 음차하지 않는다 has no subject, and so speaks of every word.
  const isOfAll =
    kind === 'terms' &&
    !has(tokens, 'word', 'terms', 'names') &&
    has(tokens, 'en', 'ko') &&
    SENTENCE_END.test(text) &&
    passages[index - 1]?.line !== passage.line &&
    /음[차역]|표기|transliterat(?!\w* (?:it|them))/i.test(text) &&
    /용어|표기|원칙|규칙|가이드|term|style|guide|rule/i.test(passage.context.at(-1) ?? '용어');
  if (!subject && !isOfAll) return [];
  const { votes, follows, otherRule } = statementOf(tokens, isWhole, isOfAll ? tokens[0] : undefined);
  if (follows < 0 && otherRule) return [opposite(otherRule)];
  return votes.filter(({ strays, basis }) =>
    basis === 'script' ? strays <= 3 : strays <= 1 && !has(tokens, 'en', 'ko'),
  );
}
