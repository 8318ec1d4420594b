import { cellsOf, isRow, isVerdict, type Passage } from '../passages.ts';
import { strongest } from './claims.ts';
import { has, SCRIPTS } from './clauses.ts';
import { formsIn } from './forms.ts';
import { labelOfLine } from './labels.ts';
import { memoised } from './memo.ts';
import { phrasesOf, straysIn } from './phrases.ts';

import { statementOf } from './statements.ts';
import { isForm } from './tokens.ts';
import type { GuideQuery } from '../types.ts';

export const EXCEPTION =
  /예외|제외|열외|적용(?:하|되)지|해당(?:하|되)지|그러하지|그렇지 않|^(?:단|다만|however|but)[ ,]|except|exempt|not apply/i;
const EXAMPLES =
  /^\W*(?:예[:)시를 ]|대상|해당|e\.g|ex[.):]|examples?|for (?:example|instance)|this (?:includes|applies|covers|goes))|마찬가지|해당(?:한|합|된|됩)|포함(?:한|합|된|됩)|same (?:goes|applies)/i;
const REACH = 8;

function around(passages: readonly Passage[], from: number, to: number, { path }: Passage): Passage[] {
  return passages.slice(Math.max(0, from), to).filter((other) => other.path === path);
}

/** Puts the rule that an exception or a list of examples refers to into its context. */
function withRule(passages: readonly Passage[], index: number, passage: Passage): Passage {
  const { text, context } = passage;
  const refersAt = [...context, text].findLastIndex((line) => EXCEPTION.test(line));
  if (refersAt < 0 && !EXAMPLES.test(text)) return passage;
  const rule = around(passages, index - (refersAt < 0 ? 1 : REACH), index, passage).findLast(
    (other) => !isRow(other.text) && !EXCEPTION.test(other.text) && labelOfLine(other.text).rule,
  );
  if (!rule || context.some((line) => line.includes(rule.text))) return passage;
  return { ...passage, context: context.toSpliced(refersAt < 0 ? context.length : refersAt, 0, rule.text) };
}

/** The passage's text behind its ✅ or 나쁜 예, and which way that judges it. */
function judged({ text, context }: Passage): { text: string; sign: number } {
  if (isRow(text)) {
    const [verdict = '', ...more] = cellsOf(text).filter(isVerdict);
    const sign = more.length > 0 ? 0 : labelOfLine(verdict).sign;
    return {
      text: `${sign > 0 ? '✅' : '❌'} ${cellsOf(text)
        .filter((cell) => cell !== verdict)
        .join(' ')}`,
      sign,
    };
  }
  const own = /^[^:→(]{1,20}[:→)]|^\(?(?:[OX]\b|\P{L})|\([OX]\)$|[✅❌⭕]$/u.exec(text)?.[0];
  const ownSign = own ? labelOfLine(own).sign : 0;
  if (ownSign !== 0)
    return { text: `${ownSign > 0 ? '✅' : '❌'} ${text.replace(own ?? '', '').trim()}`, sign: ownSign };
  const label = (context.at(-1) ?? '').replace(/^\W*do\W*$/i, 'Do:');
  const sign = label.length < 30 ? labelOfLine(label).sign : 0;
  return { text: `${sign > 0 ? '✅' : '❌'} ${text}`, sign };
}

/** A good and a bad example that differ in the word's form are one rule. */
function withCounterpart(
  passages: readonly Passage[],
  index: number,
  passage: Passage,
  word: GuideQuery,
): Passage | undefined {
  const own = judged(passage);
  const form = own.sign === 0 ? '' : formsIn(passage.text, word);
  if (form.length !== 1) return undefined;
  const opposites = around(passages, index - REACH, index + REACH, passage)
    .filter((other) => formsIn(other.text, word).length === 1)
    .map(judged)
    .filter(({ sign }) => sign === -own.sign);
  if (opposites.some(({ text }) => formsIn(text, word) === form) || !opposites[0]) return undefined;
  const [bad, good] = own.sign < 0 ? [own, opposites[0]] : [opposites[0], own];
  return { ...passage, text: `${bad.text} ${good.text}` };
}

/** "로더가 자주 보입니다. 영어로 써 주세요.": a next sentence with no subject of its own goes on about the word. */
function withSequel(passage: Passage, next: Passage | undefined, word: GuideQuery): Passage {
  const reach = passage.text.endsWith('?') ? 2 : 0;
  if (
    next?.path !== passage.path ||
    next.line > passage.line + reach ||
    isRow(passage.text) ||
    isRow(next.text)
  )
    return passage;
  if (next.context.join() !== passage.context.join()) return passage;
  const tokens = phrasesOf(next.text, word);
  const given = phrasesOf(passage.text, word).find(isForm);
  if (!given || !(has(tokens, ...SCRIPTS) || tokens.some(isForm))) return passage;
  return passage.text.endsWith('?') || strongest(statementOf(tokens, isForm, given).claims)
    ? { ...passage, text: `${passage.text} ${next.text}` }
    : passage;
}

/** Most sentences that use a word are long and say nothing of spelling, and need no closer reading. */
const isRuleLike = memoised((text) => {
  const tokens = phrasesOf(text);
  return (
    isRow(text) ||
    straysIn(tokens) <= 4 ||
    !!tokens[0]?.alone ||
    has(tokens, ...SCRIPTS, 'spell', 'write', 'exception', 'exceptBack', 'exceptOn')
  );
});

/** A passage together with what it needs from its neighbours to be understood. */
export function completed(
  passages: readonly Passage[],
  index: number,
  word: GuideQuery,
): Passage | undefined {
  const passage = passages[index];
  if (!passage) return undefined;

  const next = passages[index + 1];
  const mayBeRule =
    isRuleLike(passage.text) ||
    (next?.line === passage.line && isRuleLike(next.text)) ||
    formsIn(passage.text, word).length > 1;
  return (
    withCounterpart(passages, index, passage, word) ??
    (mayBeRule ? withSequel(withRule(passages, index, passage), next, word) : undefined)
  );
}
