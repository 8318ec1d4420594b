import { claimsOf } from './clause-claims.ts';
import { claim, leanOf, signed, strongest, type Claim } from './claims.ts';
import { clausesOf, has, VERBS, type Clause } from './clauses.ts';
import { straysIn } from './phrases.ts';
import { isDisplaced, namesAnother } from './subjects.ts';
import { isForm, isTerm, type Token } from './tokens.ts';

export type IsSubject = (token: Token) => boolean;

/** What a line says of one subject, before its headings are taken into account. */
export interface Statement {
  readonly claims: readonly Claim[];
  /** -1 where the subject is an exception to some other rule, 1 where that rule covers it too. */
  readonly follows: number;
  /** The rule that the line gives for other things. */
  readonly otherRule: Claim | undefined;
}

/** `loader: 로더` and `dependency: 의존성`, which ask for something without a verb. */
function pairClaims(tokens: readonly Token[]): Claim[] {
  const colon = tokens.findIndex(({ kind }) => kind === 'colon');
  const [left, right] = [tokens.slice(0, Math.max(0, colon)), tokens.slice(colon + 1)];
  const key = left.find((token) => isForm(token) && token.alone);
  if (!key || !left.every((token) => isTerm(token) || token.kind === 'comma')) return [];
  const value = right.find(
    (token, at) => isForm(token) && token.alone && (at === 0 || right[at - 1]?.kind === 'comma'),
  );
  if (value?.kind === 'E') return [claim('english', key.kind === 'E' ? 'pair' : 'reversedPair')];
  if (value) return key.kind === 'E' ? [claim('hangul', 'pair')] : [];
  const isNoun = ({ kind, role, isKorean }: Token): boolean =>
    isKorean && !/object|oblique|topic|as/.test(role) && !/^(?:en|ko|keep|translate|bad|notBack)$/.test(kind);
  const isTranslation =
    right.length > 0 && right.length <= 4 && right.every((token) => token.kind === 'comma' || isNoun(token));
  return key.kind === 'E' && isTranslation ? [claim('hangul', 'native')] : [];
}

/** 영어로 쓴다 and 영문 표기 ask for a script, where 업스트림(영문) only mentions one. */
function isScriptAskedFor(tokens: readonly Token[]): boolean {
  return tokens.some(
    (token, at) =>
      has([token], 'en', 'ko') &&
      (!token.isKorean ||
        /as|verb/.test(token.role) ||
        has(tokens.slice(at + 1, at + 2), 'keep', 'good', 'bad', 'notBack', 'spell', 'write', 'use')),
  );
}

/** 한글 표기의 예외 and "an exception to the Hangul rule" name the rule that does not hold. */
function namesTheRule(tokens: readonly Token[]): boolean {
  const at = tokens.findIndex(({ kind }) => kind === 'exception');
  const near = tokens[at]?.isKorean ? tokens.slice(Math.max(0, at - 3), at) : tokens.slice(at + 1, at + 2);
  return at >= 0 && has(near, 'en', 'ko') && !has(tokens, 'write', 'use', 'keep', 'notBack');
}

/** "Everything but loader", "but not loader". */
function isAfterBut(tokens: readonly Token[], { tokens: own }: Clause): boolean {
  const before = tokens[tokens.findIndex((token) => token === own[0]) - 1];
  return (
    before?.kind === 'but' &&
    !before.isKorean &&
    own.every((token) => isTerm(token) || has([token], 'notOn', 'comma'))
  );
}

export const isException = ({ tokens }: Clause): boolean =>
  has(tokens, 'exception', 'exceptBack', 'exceptOn');

/** The claims of a clause, each with how much of the clause it leaves unexplained. */
function weighed(clause: Clause, subject: Token | undefined, isExample: boolean): Claim[] {
  const strays = isExample ? 0 : straysIn(clause.tokens);
  const isMentioned = ({ basis }: Claim): boolean => basis === 'script' && !isScriptAskedFor(clause.tokens);
  return claimsOf(clause, subject).map((one) => ({ ...one, strays: isMentioned(one) ? strays * 3 : strays }));
}

const isOnScript = ({ basis }: Claim): boolean => /script|translate|contrast/.test(basis);

/** -1 where a clause only makes its subject an exception, and 1 where it only adds it to a rule. */
function reference(clause: Clause, found: readonly Claim[]): number {
  const { tokens } = clause;
  const isStated = found.some((one) => isOnScript(one) || (one.basis === 'outcome' && has(tokens, ...VERBS)));
  if (isException(clause)) return isStated ? 0 : -1;
  return Number(found.length === 0 && (has(tokens, 'same') || has(tokens.slice(0, 1), 'like', 'colon')));
}

/** What a clause says of the word that it names. */
function ownClaims(
  clause: Clause,
  own: Token,
  found: readonly Claim[],
  previous: Clause | undefined,
): Claim[] {
  const { tokens } = clause;
  if (namesTheRule(tokens)) return found.map(({ lean }) => claim(signed(lean, -1), 'exception'));
  const isAnswer = previous?.isAside && tokens.every((token) => token === own || token.kind === 'colon');
  if (isAnswer) return [claim(leanOf(own), 'outcome')];
  const pairs = found.some(({ basis }) => basis === 'keep') ? [] : pairClaims(tokens);
  return pairs[0]?.basis === 'native' ? pairs : [...found, ...pairs];
}

/** Follows the subject from clause to clause. With `given`, the line starts out about that subject. */
export function statementOf(tokens: readonly Token[], isSubject: IsSubject, given?: Token): Statement {
  const claims: Claim[] = [];
  const others: Claim[] = [];
  const isPaired = new Set(tokens.filter(isForm).map(({ kind }) => kind)).size > 1;
  const clauses = clausesOf(tokens);
  let subject = given;
  let follows = 0;
  for (const [index, clause] of clauses.entries()) {
    const previous = clauses[index - 1];
    const own = clause.tokens.find(
      (token, at) => isSubject(token) && (isPaired || !isDisplaced(clause.tokens, at)),
    );
    const strays = straysIn(clause.tokens);
    const movesOn = has(previous?.tokens ?? [], 'exceptBack', 'exceptOn') || (strays > 2 && !clause.isAside);
    if (own) subject = subject && own.role === 'as' ? subject : own;
    else if (movesOn || namesAnother(clause.tokens)) subject = undefined;

    const found = weighed(clause, subject, isPaired && clause.mark !== 0);
    const refers = own && isAfterBut(tokens, clause) && others.length > 0 ? -1 : reference(clause, found);
    if (!subject) others.push(...found.filter(isOnScript));
    else if (refers === 0) claims.push(...(own ? ownClaims(clause, own, found, previous) : found));
    else if ((own ?? (refers < 0 && given)) && strays < 4) follows = refers;
  }
  return { claims, follows, otherRule: strongest(others) };
}
