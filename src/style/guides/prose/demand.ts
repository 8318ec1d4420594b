import type { Lexicon } from '../../../terms/lexicon/types.ts';
import { type gradeOfChange, isAmongMistakes, scopeOfSentence } from '../direction.ts';
import { isConditional, leavesChoice, limits } from '../glossary/verdicts.ts';
import { isPreamble, type Passage } from '../passages.ts';
import { isUnderPlace, namesPlace } from '../places.ts';
import { clausesOf, EXCEPTIONS, markOf, NEGATIONS, VERBS } from './clauses.ts';
import { signOf } from './context.ts';
import { has, is, type Token, tokensOf } from './tokens.ts';

/** What is only proposed, withdrawn or said of others is no ground for an edit. */
const UNSETTLED =
  /~~[^~]*[다요]\.?~~|수도? 있(?!도록|게)|기도 [한합]|영어로는? [\w ]{1,30}(?:이?라고 [한합부]|이?다)|[쓸할을]지|[써했었았]야 했|다른 (?:팀|곳|문서|책|사이트)|논의|검토 ?중|제안|보류|미정|폐기된|(?:예전|이전|옛) (?:규칙|기준)|\b(?:may|can|could|might|some(?:times)?|others?|propos\w+|draft|old rules?)\b/i;
/** Under 하지 말 것, 로더를 loader로 바꾸기 may be the mistake or its cure. */
const DEED = /[가-힣](?:기| 것)\W*$/;
const SENTENCE = /(?:[다요.!]|[쓸할을] 것)[*)"” ]*$/;
/** A mistake is told of, and never asked for. */
const ASKS =
  /(?:세요|시오|[읍합씁]시다|야 (?:한다|합니다|해요|함)|[쓸할을] 것)\W*$|\b(?:please|must|should|always)\b/i;
/** Elsewhere "to" leads to the wanted form. */
const PREFERS = /\bprefer\w* (?:\S+ )?to\b/i;
/** Such a heading limits nothing. */
const WHEN_WRITING =
  /(?:^|(?:글|문서|초안|포스트|시리즈|블로그)[을를]? )(?:쓸|작성할|번역할|고칠) ?때|^when (?:writ|edit|draft|translat)ing(?: (?:article|post|doc|draft)s)?(?=[:,])/i;
const ALLOWS = /^(?:허용|가능|괜찮|인정|allowed|accept|fine|ok|permitted|suggest)/i;

const setsAgainst = (token: Token): boolean =>
  token.role === 'as' || is(token, 'as', 'insteadBack', 'insteadOn');

/** 스레드 > 쓰레드 is a change or a ranking, and "people write …" tells what somebody else does. */
export function isTwoWay(tokens: readonly Token[]): boolean {
  const [first, second] = tokens;
  if (tokens.some((token) => is(token, 'arrow') && token.text.startsWith('>'))) return true;
  if (first?.kind !== 'word' || first.start > 0 || !has(tokens, 'insteadBack', 'insteadOn')) return false;
  return /.[이가]$|들은$/.test(first.text) || (/^[a-z]+$/.test(first.text) && is(second, ...VERBS));
}

/** 번역기는 … may do so too. A word that is the topic itself, alone or in a list, takes none over from an earlier clause. */
function hasOtherTopic(tokens: readonly Token[]): boolean {
  const own = clausesOf(tokens).flatMap((clause) => (has(clause.tokens, 'form') ? clause.tokens : []));
  const isTopic = own.some((token) => is(token, 'form') && (token.role === 'topic' || token.isItem));
  const upToOwn = tokens.filter(({ start }) => start <= (own.at(-1)?.start ?? Infinity));
  const near = isTopic ? own.filter(({ isItem }) => !isItem) : upToOwn;
  return near.some((one) => one.role === 'topic' && is(one, 'word', 'translate', 'en', 'ko', 'glossary'));
}

/** A pair with no verb shares the sentence's last, which may be no verb of writing: …로 바꿔 달라는 의견을 받았다. */
function endsInOtherVerb(tokens: readonly Token[]): boolean {
  const end = clausesOf(tokens)
    .find((own) => has(own.tokens, 'form'))
    ?.tokens.at(-1);
  if (end?.role !== 'as') return false;
  const rest = tokens.slice(tokens.indexOf(end));
  const last = rest.findIndex((token) => is(token, 'stop'));
  const verb = rest.at(last < 0 ? -1 : last - 1);
  return is(verb, 'word') && !verb?.isItem && /^[가-힣]+[다요]$/.test(verb?.text ?? '');
}

/** Whether a sentence that sets one form against another demands that, with no doubt of which way. */
export function isDemand(
  passages: readonly Passage[],
  index: number,
  text: string,
  tokens: readonly Token[],
  grade: ReturnType<typeof gradeOfChange>,
  lexicon: Lexicon,
): boolean {
  const [passage, next] = passages.slice(index, index + 2) as [Passage, Passage?];
  const label = passage.context.at(-1) ?? '';
  // A whole sentence before a list has conditions of its own.
  const isLimited = isPreamble(label) ? limits(label) : isConditional(label.replace(WHEN_WRITING, ''));
  if (isLimited || isConditional(text)) return false;
  if (
    (passage.isQuoted && signOf(passage) === 0) ||
    leavesChoice({ ...passage, text }) ||
    isTwoWay(tokens) ||
    hasOtherTopic(tokens)
  )
    return false;
  if (endsInOtherVerb(tokens) || (signOf(passage) === 0 && namesPlace(passage.text, lexicon))) return false;
  if (grade !== 'mends' && isUnderPlace(passage, lexicon)) return false;
  if (UNSETTLED.test([text, ...passage.context].join('\n')) || PREFERS.test(text)) return false;
  // 쓰지 않고 is one more way to say 대신.
  const isInstead = (token: Token): boolean => is(token, 'insteadBack') || /^(?:않고|없이)$/.test(token.text);
  const rejects = tokens.some((token) => is(token, ...NEGATIONS, 'no') && !isInstead(token));
  if (!rejects && tokens.some((token) => is(token, 'good') && ALLOWS.test(token.text))) return false;
  // The next sentence may take it back.
  const goesOn = next?.line === passage.line && text.includes(next.text);
  if (goesOn && (leavesChoice(next) || has(tokensOf(next.text), 'but', ...EXCEPTIONS))) return false;
  if (next?.line === passage.line + 1 && is(tokensOf(next.text)[0], 'but') && isConditional(next.text))
    return false;
  if (signOf(passage) < 0 && DEED.test(text)) return false;
  if (rejects || tokens.some(markOf) || !tokens.some(setsAgainst)) return true;
  // The line does not judge its own forms, so what it stands under may.
  if (isAmongMistakes(passage) || (!isPreamble(label) && has(tokensOf(label), ...NEGATIONS))) return false;
  const scope = scopeOfSentence(passages, index, lexicon);
  if (scope === 'rules' || grade === 'mends') return true;
  if (grade === 'errs') return false;
  // 로더는 영어로 쓴다 lays down how the word is written, where 로더 대신 loader를 쓴다 may tell what somebody does.
  const form = tokens.find((token) => is(token, 'form'));
  const isNorm = ASKS.test(text) || !form || form.role === 'topic';
  const isWhole =
    SENTENCE.test(text) ||
    (form?.role === 'topic' && text.endsWith('로')) ||
    (!!scope && tokens.some(isInstead));
  if (scope === 'writing') return isWhole || grade !== 'drifts';
  return isWhole && (isNorm || (scope === 'topic' && grade !== 'drifts'));
}
