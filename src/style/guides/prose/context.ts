import { memoize } from '../../../base/memo.ts';
import { cellsOf, isRow, isVerdict, MAX_TEXT, type Passage } from '../passages.ts';
import { clausesOf, EXCEPTIONS, markOf, NEGATIONS, SCRIPTS } from './clauses.ts';
import { shownIn } from './forms.ts';
import { has, is, straysIn, type Token, tokensOf } from './tokens.ts';
import { opposite, type Vote, votesOf } from './votes.ts';

/** What a heading or a lead-in says of the things under it. */
interface Label {
  /** It names a script: 영어로 쓰는 용어. */
  readonly rule?: Vote;
  /** 1 for 권장, -1 for 금지, 0 for neither. */
  readonly sign: number;
  readonly isException: boolean;
  /** Its rule is about something other than what follows, or terms at large. */
  readonly isOnOthers: boolean;
}

const MAX_STRAYS = 3;
export const REACH = 8;
const MEMO_LIMIT = 5000;

/** 번역 규칙, 영어 번역 용어 비교표 and 음차와 원문 유지 are titles, where 영문 표기 and 번역하지 않는 말 are rules. */
function ruleIn(tokens: readonly Token[]): Vote | undefined {
  // What holds only sometimes does not settle the list that follows it.
  const isTopic =
    has(tokens, 'either', 'question', 'narrow') ||
    (tokens.some(({ text }) => /[으하우]면$/.test(text)) && !has(tokens, 'listed')) ||
    tokens.some(
      (token, at) => is(token, ...SCRIPTS) && token.role === 'and' && is(tokens[at + 1], ...SCRIPTS),
    );
  const votes = (isTopic ? [] : clausesOf(tokens)).flatMap((clause) => {
    const own = clause.tokens;
    const isStated =
      clause.mark !== 0 ||
      has(own, ...NEGATIONS, 'good', 'keep', 'write', 'use', 'listed') ||
      own.some((token) => is(token, ...SCRIPTS) && /as|verb/.test(token.role));
    const isBare = !has(own, 'word', 'glossary', 'translate') && has(own, 'en') !== has(own, 'ko');
    // 다음 파일은 번역하지 않는다 lists files, not words.
    const allowed = has(own, 'terms', 'spell', 'en', 'ko') ? MAX_STRAYS : 0;
    return (isStated || isBare) && !clause.isAside && straysIn(own) <= allowed
      ? votesOf(clause, undefined)
      : [];
  });
  return votes.findLast(({ basis }) => basis === 'script') ?? votes.at(-1);
}

export const labelOf = memoize((line: string): Label => {
  // In 음차: 소리 나는 대로 굳은 말, what follows the script only describes it.
  const tokens = tokensOf(/^\*?(?:음차|영문 유지|원문 유지)\*?(?=:)/.exec(line)?.[0] ?? line);
  const at = tokens.findIndex((token) => is(token, ...EXCEPTIONS));
  const last = clausesOf(tokens).at(-1)?.tokens ?? [];
  if (at >= 0 && straysIn(tokens) <= MAX_STRAYS) {
    const [before, after] = [ruleIn(tokens.slice(0, at)), ruleIn(tokens.slice(at + 1))];
    // After "except", the rule is still the one for everything else.
    const own = is(tokens[at], 'exception') ? after : after && opposite(after);
    return {
      rule: own ?? (before && opposite(before)),
      sign: 0,
      isException: !before && !after,
      isOnOthers: false,
    };
  }
  const isOnOthers =
    !has(tokens, 'listed') &&
    !tokens.some((token) => is(token, 'terms') && token.role === 'topic') &&
    tokens.some(
      (token) =>
        is(token, 'word', 'names') &&
        (token.role === 'topic' || (token.isQuoted && tokens.length > 1) || has(tokens, 'stop')),
    );
  const isShort =
    last.filter((token) => is(token, 'word')).length <= (has(last, 'spell', 'terms', 'write') ? 2 : 0);
  const mark = markOf(tokens.find(markOf));
  const sign =
    mark ||
    (has(last, ...NEGATIONS) ? -1 : Number(has(last, 'good', 'write', 'use') || /^\W*do\W*$/i.test(line)));
  return { rule: ruleIn(tokens), sign: isShort ? sign : 0, isException: false, isOnOthers };
}, MEMO_LIMIT);

/** The script that the lines above ask for a listed word, innermost first. An exception turns the rule above it round. */
export function inherited(lines: readonly string[], follows: number): Vote | undefined {
  let sign = follows || 1;
  for (const { rule, isException, isOnOthers } of lines.toReversed().map(labelOf)) {
    if (rule && (!isOnOthers || follows !== 0 || sign < 0))
      return { ...(sign < 0 ? opposite(rule) : rule), strays: 0 };
    if (isException) sign = -1;
  }
  return undefined;
}

const near = (passages: readonly Passage[], from: number, to: number, { path }: Passage): Passage[] =>
  passages.slice(Math.max(0, from), to).filter((other) => other.path === path && !isRow(other.text));

/** The lines above a passage. An exception or a "likewise" also stands under the last rule before it. */
export function linesAbove(passages: readonly Passage[], index: number, follows: number): string[] {
  const passage = passages[index] as Passage;
  const { context } = passage;
  const at = context.findLastIndex((line) => labelOf(line).isException);
  if (follows === 0 && at < 0) return [...context];
  const rule = near(passages, index - (follows > 0 ? 1 : REACH), index, passage).findLast(
    ({ text }) => labelOf(text).rule && !has(tokensOf(text), ...EXCEPTIONS),
  );
  return rule ? context.toSpliced(at < 0 ? context.length : at, 0, rule.text) : [...context];
}

/** 1 for a passage behind ✅ or under 좋은 예, -1 for ❌ or 지양, and otherwise 0. */
export function signOf({ text, context }: Passage): number {
  const own = /^[^:→(]{1,20}[:→)]|^\(?(?:[OX]\b|\P{L})|\([OX]\)$|[✅❌⭕]$/u.exec(text)?.[0];
  const label = context.at(-1) ?? '';
  return (own && labelOf(own).sign) || (label.length < 30 || isVerdict(label) ? labelOf(label).sign : 0);
}

/** A good and a bad example that differ in the term's form are one rule. Gives the form of the other one. */
export function counterpartOf(
  passages: readonly Passage[],
  index: number,
  forms: readonly string[],
): string | undefined {
  const passage = passages[index] as Passage;
  const [sign, [own, ...more]] = [signOf(passage), shownIn(passage.text, forms)];
  if (sign === 0 || !own || more.length > 0) return undefined;
  const opposed = near(passages, index - REACH, index + REACH, passage)
    .filter((other) => shownIn(other.text, forms).length === 1 && signOf(other) === -sign)
    .flatMap(({ text }) => shownIn(text, forms));
  return opposed.includes(own) ? undefined : opposed[0];
}

/** The text to read: with the sentences beside it on its line, which may go on about the word. */
export function textAt(passages: readonly Passage[], index: number): string {
  const { path, line, text } = passages[index] as Passage;
  if (isRow(text)) return cellsOf(text).join(': ');
  const beside = passages
    .slice(Math.max(0, index - 1), index + 2)
    .filter((one) => one.path === path && one.line === line);
  const joined = beside.map((one) => one.text).join(' ');
  return joined.length > MAX_TEXT ? text : joined;
}
