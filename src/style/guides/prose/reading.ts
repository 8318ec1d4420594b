import { MAX_TEXT, cellsOf, isRow } from '../passages.ts';
import { claim, reversed, signed, strongest, type Claim } from './claims.ts';
import { has, NEGATIONS } from './clauses.ts';
import { formsIn } from './forms.ts';
import { inherited, labelOf, labelOfLine, type Label, type Scope } from './labels.ts';
import { phrasesOf, straysIn } from './phrases.ts';
import { signsOf, type Sign } from './relevance.ts';
import { readRow } from './rows.ts';
import { statementOf, type IsSubject } from './statements.ts';
import { isForm, isTerm, type Token } from './tokens.ts';
import type { Excerpt, GuideQuery } from '../types.ts';

/** What an excerpt seems to ask for a word, and the signs of whether it speaks of spelling at all. */
export interface Reading {
  readonly claims: readonly Claim[];
  readonly signs: readonly Sign[];
  readonly tokens: readonly Token[];
}

/** A rule that holds only sometimes does not settle the list that follows it. */
const CONDITIONAL = /(?:[않없]으|어색하|어려우|애매하)면 .*\.$/;

/** The word as an entry: alone, in a list, or before its description. */
function entryIn(tokens: readonly Token[]): Token | undefined {
  const at = tokens.findIndex(isForm);
  const before = tokens.slice(0, Math.max(0, at));
  const colon = before.findLastIndex(({ kind }) => kind === 'colon');
  // After a colon the word is listed only if a label stands before it, and not another entry.
  const isLabelled =
    colon < 0 || !before.slice(0, colon).some((token) => token.kind === 'latin' || token.quoted);
  const isItem = (token: Token): boolean =>
    isTerm(token) || has([token], 'comma', 'open', 'close', 'stop', 'yes', 'no');
  const form = tokens[at];
  const isEntry =
    form?.alone ||
    (form?.role === 'none' && has(tokens.slice(at + 1, at + 2), 'comma', 'like')) ||
    (form?.role === 'none' && !tokens[at + 1] && before.at(-1)?.kind === 'comma');
  const items = before.slice(colon + 1);
  const isInList =
    items.every((token) => token.alone || isItem(token) || token.kind === 'spell') &&
    straysIn(items) <= 2 * items.filter(({ kind }) => kind === 'comma').length;
  return isEntry && isLabelled && isInList ? form : undefined;
}

function generalSubject(tokens: readonly Token[], word: GuideQuery): IsSubject {
  const kind = word.isName && has(tokens, 'names') ? 'names' : 'terms';
  if (has(tokens, kind)) return (token) => token.kind === kind;
  // 음차하지 않는다 has no subject, and so speaks of every word.
  return (token) => token === tokens[0] && !has(tokens, 'names');
}

function proseClaims(
  tokens: readonly Token[],
  isSubject: IsSubject,
  given: Token | undefined,
  labels: readonly Label[],
): Claim[] {
  const { claims, follows, otherRule } = statementOf(tokens, isSubject, given);
  if (follows !== 0 && otherRule)
    return [...claims, claim(signed(otherRule.lean, follows), follows < 0 ? 'exception' : 'heading')];
  const isOpen = entryIn(tokens) && !claims.some(({ strength, strays }) => strength >= 4.5 && strays < 2);
  if (follows === 0 && !isOpen) return [...claims];

  // A pair that repeats its English asks for English under any heading.
  const isKept = claims.some(({ basis, lean }) => basis === 'pair' && lean === 'english');
  const isPair = claims.some(({ basis }) => /pair|native/i.test(basis));
  // An entry that gives its own Hangul outranks a rule on terms at large.
  const scopes: Scope[] =
    follows !== 0 ? ['below', 'terms', 'other'] : isPair ? ['below'] : ['below', 'terms'];
  const fromAbove = inherited(labels, tokens.find(isForm), follows || 1, scopes);
  return [...claims, ...fromAbove.filter(({ basis }) => !isKept && !(isPair && /listed|keep/.test(basis)))];
}

/** Under "Don't" or 금지, 로더를 한글로 쓰기 is the thing not to do. A whole Korean sentence stands for itself. */
function isProhibited(text: string, tokens: readonly Token[], label: Label | undefined): boolean {
  const isDeed =
    has(tokens, 'write', 'spell', 'ko', 'translate') && !/[다요]\W*$/.test(text) && !entryIn(tokens);
  const isPlain = !has(
    tokens,
    ...NEGATIONS,
    'insteadBack',
    'insteadOn',
    'arrow',
    'change',
    'yes',
    'no',
    'good',
    'colon',
  );
  return label?.sign === -1 && !label.rule && isDeed && isPlain;
}

export function readingOf(excerpt: Excerpt, word: GuideQuery): Reading {
  // A general rule in a table reads as `기술 용어: 영어`.
  const text = (
    !excerpt.namesWord && isRow(excerpt.text) ? cellsOf(excerpt.text).join(': ') : excerpt.text
  ).slice(0, MAX_TEXT);
  const lines = excerpt.context.map((line) => line.slice(0, MAX_TEXT));
  const header = isRow(text) ? (lines.pop() ?? '') : undefined;

  const labels = lines
    .map((line) => (CONDITIONAL.test(line) && !/다음|아래/.test(line) ? '' : line))
    .map((line) =>
      formsIn(line, word)
        ? labelOf(phrasesOf(line, word).filter((token) => !isForm(token)))
        : labelOfLine(line),
    );
  if (header !== undefined) {
    const { claims, subject, tokens } = readRow(text, header, word);
    const isSettled = claims.some(({ basis, lean }) => basis !== 'pair' || lean === 'english');
    const fromAbove =
      subject && !isSettled
        ? inherited(labels, subject, 1, claims.length > 0 ? ['below'] : ['below', 'terms'])
        : [];
    const all = [
      ...claims,
      ...fromAbove.filter(({ basis }) => claims.length === 0 || /heading|exception/.test(basis)),
    ];
    return { claims: all, tokens, signs: signsOf(excerpt, word, tokens, !!subject) };
  }
  const own = phrasesOf(text, word);
  const given = lines
    .slice(-2)
    .map((line) => phrasesOf(line, word))
    .map((line) => (has(line, 'question') ? line.find(isForm) : line.length < 4 ? entryIn(line) : undefined))
    .findLast(Boolean);
  const stated = proseClaims(own, excerpt.namesWord ? isForm : generalSubject(own, word), given, labels);
  const claims = reversed(stated, isProhibited(text, own, labels.at(-1)));
  const tokens = given && !own.some(isForm) ? [given, ...own] : own;
  return { claims, tokens, signs: strongest(claims) ? signsOf(excerpt, word, tokens, !!entryIn(own)) : [] };
}
