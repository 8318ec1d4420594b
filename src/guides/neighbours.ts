import { strongest } from './claims.ts';
import { has, SCRIPTS } from './clauses.ts';
import type { Passage } from './passages.ts';
import { phrasesOf } from './phrases.ts';
import { isVerdict } from './relevance.ts';
import { cellsOf, isRow } from './rows.ts';
import { labelOf } from './labels.ts';
import { statementOf } from './statements.ts';
import { isForm, tokenize } from './tokens.ts';
import type { GuideQuery } from './types.ts';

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
    (other) => !isRow(other.text) && !EXCEPTION.test(other.text) && labelOf(phrasesOf(other.text)).rule,
  );
  if (!rule || context.some((line) => line.includes(rule.text))) return passage;
  return { ...passage, context: context.toSpliced(refersAt < 0 ? context.length : refersAt, 0, rule.text) };
}

/** The passage's text behind its ✅ or 나쁜 예, and which way that judges it. */
function judged({ text, context }: Passage): { text: string; sign: number } {
  if (isRow(text)) {
    const [verdict = '', ...more] = cellsOf(text).filter(isVerdict);
    const sign = more.length > 0 ? 0 : labelOf(phrasesOf(verdict)).sign;
    return {
      text: `${sign > 0 ? '✅' : '❌'} ${cellsOf(text)
        .filter((cell) => cell !== verdict)
        .join(' ')}`,
      sign,
    };
  }
  const own = /^[^:→(]{1,20}[:→)]|^\(?(?:[OX]\b|\P{L})|\([OX]\)$|[✅❌⭕]$/u.exec(text)?.[0];
  const ownSign = own ? labelOf(phrasesOf(own)).sign : 0;
  if (ownSign !== 0)
    return { text: `${ownSign > 0 ? '✅' : '❌'} ${text.replace(own ?? '', '').trim()}`, sign: ownSign };
  const label = (context.at(-1) ?? '').replace(/^\W*do\W*$/i, 'Do:');
  const sign = label.length < 30 ? labelOf(phrasesOf(label)).sign : 0;
  return { text: `${sign > 0 ? '✅' : '❌'} ${text}`, sign };
}

/** A good and a bad example that differ in the word's form are one rule. */
function withCounterpart(
  passages: readonly Passage[],
  index: number,
  passage: Passage,
  word: GuideQuery,
): Passage | undefined {
  const formsIn = (text: string): string =>
    [
      ...new Set(
        tokenize(text, word)
          .filter(isForm)
          .map(({ kind }) => kind),
      ),
    ].join();
  const own = judged(passage);
  const form = formsIn(passage.text);
  if (own.sign === 0 || form.length !== 1) return undefined;
  const opposites = around(passages, index - REACH, index + REACH, passage)
    .filter((other) => formsIn(other.text).length === 1)
    .map(judged)
    .filter(({ sign }) => sign === -own.sign);
  if (opposites.some(({ text }) => formsIn(text) === form) || !opposites[0]) return undefined;
  const [bad, good] = own.sign < 0 ? [own, opposites[0]] : [opposites[0], own];
  return { ...passage, text: `${bad.text} ${good.text}` };
}

/** "로더가 자주 보입니다. 영어로 써 주세요.": a next sentence with no subject of its own goes on about the word. */
function withSequel(passage: Passage, next: Passage | undefined, word: GuideQuery): Passage {
  if (next?.path !== passage.path || next.line > passage.line + 2 || isRow(next.text)) return passage;
  const isSameBlock =
    next.context.join() === passage.context.join() &&
    (next.line === passage.line || passage.text.endsWith('?'));
  const tokens = phrasesOf(next.text, word);
  const given = phrasesOf(passage.text, word).find(isForm);
  if (isRow(passage.text) || !isSameBlock || !given || !(has(tokens, ...SCRIPTS) || tokens.some(isForm)))
    return passage;
  return passage.text.endsWith('?') || strongest(statementOf(tokens, isForm, given).claims)
    ? { ...passage, text: `${passage.text} ${next.text}` }
    : passage;
}

/** A passage together with what it needs from its neighbours to be understood. */
export function completed(
  passages: readonly Passage[],
  index: number,
  word: GuideQuery,
): Passage | undefined {
  const passage = passages[index];
  if (!passage) return undefined;

  return (
    withCounterpart(passages, index, passage, word) ??
    withSequel(withRule(passages, index, passage), passages[index + 1], word)
  );
}
