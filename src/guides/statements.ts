import { claim, claimsOf, signed, strongest, type Claim } from './claims.ts';
import { clausesOf, has, SCRIPTS, VERBS, type Clause } from './clauses.ts';
import { straysIn } from './phrases.ts';
import { isForm, isOther, isTerm, type Token } from './tokens.ts';

export type IsSubject = (token: Token) => boolean;

/** What a line says of one subject, before its headings are taken into account. */
export interface Statement {
  readonly claims: readonly Claim[];
  /** -1 where the subject is an exception to some other rule, 1 where that rule covers it too. */
  readonly follows: number;
  /** The rule that the line gives for other things. */
  readonly otherRule: Claim | undefined;
}

/** Whether the word is only used, on the way to the real subject: 로더를 설명하는 제목은 영어로 쓴다. */
function isDisplaced(tokens: readonly Token[], index: number): boolean {
  let end = index;
  while (tokens[end]?.listed || tokens[end]?.kind === 'comma') end++;
  const role = tokens[index]?.role;
  const rest = tokens.slice(end + 1);
  if (role === 'oblique') return !has(rest, 'exception');
  if (rest[0]?.kind === 'like' || rest[0]?.kind === 'colon' || role === 'called') return false;
  const ruleAt = rest.findIndex((token) =>
    has([token], ...SCRIPTS, ...(rest[0]?.role === 'none' && has(rest, ...SCRIPTS) ? [] : VERBS)),
  );
  if (rest.slice(0, Math.max(0, ruleAt)).some((token) => isOther(token) && token.role === 'topic'))
    return true;
  const isOutcome = rest[0]?.role === 'as' && has(rest.slice(1, 2), 'translate', ...VERBS);
  return (
    role !== 'topic' &&
    role !== 'none' &&
    rest[0]?.kind === 'korean' &&
    !isOutcome &&
    (ruleAt !== 1 || rest[0].role === 'verb')
  );
}

function namesAnother(tokens: readonly Token[]): boolean {
  return tokens.some((token, index) => {
    const [before, after] = [tokens.slice(Math.max(0, index - 1), index), tokens.slice(index + 1, index + 2)];
    if (token.kind === 'terms' || token.kind === 'names') return token.role !== 'as' && token.role !== 'verb';
    if (!isOther(token) || token.role === 'oblique' || (token.kind === 'korean' && token.role === 'as'))
      return false;
    if (token.quoted || token.role === 'topic') return true;
    if (token.role === 'object') return true;
    const isAfterVerb = has(before, 'write', 'use', 'keep', 'translate', 'ko', 'colon');
    return (
      token.role === 'none' && (isAfterVerb || has(after, 'keep', 'write', 'colon', 'arrow', 'en', 'ko'))
    );
  });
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

/** Follows the subject from clause to clause. With `given`, the line starts out about that subject. */
export function statementOf(tokens: readonly Token[], isSubject: IsSubject, given?: Token): Statement {
  const claims: Claim[] = [];
  const others: Claim[] = [];
  const isPaired = new Set(tokens.filter(isForm).map(({ kind }) => kind)).size > 1;
  const clauses = clausesOf(tokens);
  let subject = given;
  let follows = 0;
  for (const [index, clause] of clauses.entries()) {
    const own = clause.tokens.find(
      (token, at) => isSubject(token) && (isPaired || !isDisplaced(clause.tokens, at)),
    );
    const strays = straysIn(clause.tokens);
    const isAfterException = has(clauses[index - 1]?.tokens ?? [], 'exceptBack', 'exceptOn');
    if (own) subject = subject && own.role === 'as' ? subject : own;
    else if (namesAnother(clause.tokens) || isAfterException || (strays > 2 && !clause.isAside))
      subject = undefined;
    const isExample = isPaired && clause.mark !== 0;
    const found = claimsOf(clause, subject).map((one) => ({
      ...one,
      strays: isExample ? 0 : strays * (one.basis === 'script' && !isScriptAskedFor(clause.tokens) ? 3 : 1),
    }));
    const isStated = found.some(({ basis }) => /script|outcome|translate|contrast/.test(basis));
    const pairs = own && !found.some(({ basis }) => basis === 'keep') ? pairClaims(clause.tokens) : [];
    if (!subject) others.push(...found.filter(({ basis }) => /script|translate|contrast/.test(basis)));
    else if (isException(clause) && own && namesTheRule(clause.tokens))
      claims.push(...found.map(({ lean }) => claim(signed(lean, -1), 'exception')));
    else if (
      isException(clause) &&
      !found.some(
        ({ basis }) =>
          /script|translate|contrast/.test(basis) || (basis === 'outcome' && has(clause.tokens, ...VERBS)),
      )
    )
      follows = (own ?? given) && strays < 4 ? -1 : follows;
    else if (own && others.length > 0 && isAfterBut(tokens, clause)) follows = -1;
    else if (
      own &&
      clauses[index - 1]?.isAside &&
      clause.tokens.every((token) => token === own || token.kind === 'colon')
    )
      claims.push(claim(own.kind === 'E' ? 'english' : 'hangul', 'outcome'));
    else if (
      own &&
      !isStated &&
      (has(clause.tokens, 'same') || has(clause.tokens.slice(0, 1), 'like', 'colon')) &&
      !found[0] &&
      strays < 3
    )
      follows = 1;
    else claims.push(...(pairs[0]?.basis === 'native' ? [] : found), ...pairs);
  }
  return { claims, follows, otherRule: strongest(others) };
}
