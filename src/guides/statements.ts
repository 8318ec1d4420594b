import { claim, claimsOf, signAt, signed, strongest, type Claim } from './claims.ts';
import { clausesOf, has, NEGATIONS, SCRIPTS, VERBS, type Clause } from './clauses.ts';
import { isForm, isOther, isTerm, type Token } from './tokens.ts';

export type IsSubject = (token: Token) => boolean;

/** What a line says of one subject, before its headings are taken into account. */
export interface Statement {
  readonly claims: readonly Claim[];
  /** The subject is made an exception to a rule. */
  readonly isExcepted: boolean;
  /** The rule that the line gives for other things. */
  readonly otherRule: Claim | undefined;
}

/** Whether the word is only used, on the way to the real subject: 로더를 설명하는 제목은 영어로 쓴다. */
function isDisplaced(tokens: readonly Token[], index: number): boolean {
  let end = index;
  const joins = (): boolean => tokens[end]?.role === 'and' || tokens[end]?.role === 'none';
  while (joins() && (isTerm(tokens[end + 1]) || tokens[end + 1]?.kind === 'comma')) end++;
  const role = tokens[end]?.role;
  if (tokens[index]?.role === 'oblique' || role === 'oblique') return true;
  const rest = tokens.slice(end + 1);
  if (rest[0]?.kind === 'like' || rest[0]?.kind === 'colon' || role === 'called') return false;
  const ruleAt = rest.findIndex((token) => has([token], ...SCRIPTS, ...VERBS));
  const between = rest.slice(0, Math.max(0, ruleAt));
  if (between.some((token) => isOther(token) && token.role === 'topic')) return true;
  return (
    (role === 'object' || role === 'subject' || role === 'as') &&
    rest[0]?.kind === 'korean' &&
    rest[0].role === 'verb'
  );
}

function namesAnother(tokens: readonly Token[]): boolean {
  return tokens.some((token, index) => {
    const [before, after] = [tokens.slice(Math.max(0, index - 1), index), tokens.slice(index + 1, index + 2)];
    if (token.kind === 'terms' || token.kind === 'names') return token.role !== 'as' && token.role !== 'verb';
    if (!isOther(token) || token.role === 'oblique') return false;
    if (token.kind === 'korean' && token.role === 'as') return false;
    if (token.quoted || (token.role === 'topic' && (token.kind === 'korean' || index === 0))) return true;
    if (token.kind === 'latin' && token.role === 'object') return true;
    const isBesideVerb =
      has(before, 'write', 'use', 'keep', 'translate', 'ko', 'colon') ||
      has(after, 'keep', 'write', 'colon', 'arrow', 'en', 'ko');
    return token.role === 'none' && isBesideVerb;
  });
}

/** `loader: 로더` and `dependency: 의존성`, which ask for something without a verb. */
function pairClaims(tokens: readonly Token[]): Claim[] {
  const colon = tokens.findIndex(({ kind }) => kind === 'colon');
  const [left, right] = [tokens.slice(0, Math.max(0, colon)), tokens.slice(colon + 1)];
  const key = left.find(isForm);
  if (!key || !left.every((token) => isTerm(token) || token.kind === 'comma')) return [];
  const value = right.find(
    (token, at) => isForm(token) && !isTerm(right[at + 1]) && /none|verb/.test(token.role),
  );
  if (value)
    return [
      value.kind !== 'E'
        ? claim('hangul', 'pair')
        : claim('english', key.kind === 'E' ? 'pair' : 'reversedPair'),
    ];
  const isGloss =
    right.length <= 4 &&
    right.every(
      ({ kind, role }) => kind === 'comma' || (kind === 'korean' && role !== 'object' && role !== 'oblique'),
    );
  return key.kind === 'E' && right.length > 0 && isGloss ? [claim('hangul', 'native')] : [];
}

const isException = ({ tokens }: Clause): boolean => has(tokens, 'exception', 'exceptBack', 'exceptOn');

/** Follows the subject from clause to clause. With `given`, the line starts out about that subject. */
export function statementOf(tokens: readonly Token[], isSubject: IsSubject, given?: Token): Statement {
  const claims: Claim[] = [];
  const others: Claim[] = [];
  const isPaired = new Set(tokens.filter(isForm).map(({ kind }) => kind)).size > 1;
  let subject = given;
  let isExcepted = false;
  const clauses = clausesOf(tokens);
  for (const [index, clause] of clauses.entries()) {
    const own = clause.tokens.find(
      (token, at) => isSubject(token) && (isPaired || !isDisplaced(clause.tokens, at)),
    );
    const previous = clauses[index - 1];
    if (own) subject = subject && own.role === 'as' ? subject : own;
    else if (namesAnother(clause.tokens) || (previous && has(previous.tokens, 'exceptBack', 'exceptOn')))
      subject = undefined;
    const found = claimsOf(clause, subject);
    if (!subject) others.push(...found.filter(({ basis }) => /script|translate|keep|contrast/.test(basis)));
    else if (isException(clause) && !found.some(({ basis }) => /script|outcome|translate/.test(basis)))
      isExcepted ||= !!own || !!given;
    else claims.push(...found, ...(own ? pairClaims(clause.tokens) : []));
    // 음차하지 않는다: 로더, 피커 gives its list to the clause before.
    const rule = strongest(others);
    if (own && rule && found.length === 0 && has(clause.tokens.slice(0, 1), 'like', 'colon'))
      claims.push(rule);
  }
  return { claims, isExcepted, otherRule: strongest(others) };
}

/** What a heading, a lead-in or a column header says of the things under it. */
export interface Label {
  /** It names a script: 영어로 쓰는 용어. */
  readonly rule: Claim | undefined;
  /** 1 for 권장, -1 for 금지, 0 for neither. */
  readonly sign: number;
  readonly isException: boolean;
}

export function labelOf(tokens: readonly Token[]): Label {
  const clauses = clausesOf(tokens);
  const mark = tokens.find(({ kind }) => kind === 'yes' || kind === 'no');
  const last = clauses.at(-1);
  const rules = clauses
    .flatMap((clause) => claimsOf(clause, undefined))
    .filter(({ lean }) => lean !== 'neither');
  // 번역 규칙 and 한국어 스타일 가이드 are titles, not rules.
  const isTitle =
    !mark &&
    !has(tokens, ...NEGATIONS, 'good', 'keep', 'write', 'use', 'listed', 'insteadBack') &&
    !tokens.some(({ role }) => role === 'as' || role === 'verb' || role === 'topic') &&
    (tokens.some(isOther) ||
      has(tokens, 'glossary') ||
      (has(tokens, 'en') && has(tokens, 'ko', 'translate')) ||
      !has(tokens, 'en', 'ko'));
  const isJudging = last && has(last.tokens, ...NEGATIONS, 'good', 'write', 'use');
  const sign = mark ? (mark.kind === 'yes' ? 1 : -1) : isJudging ? signAt(last, last.tokens.length) : 0;
  const exceptionAt = clauses.findIndex(isException);
  const isExcepting =
    exceptionAt >= 0 &&
    (exceptionAt === clauses.length - 1 || has(clauses[exceptionAt]?.tokens ?? [], 'listed'));
  const ownRule =
    isExcepting && clauses[exceptionAt] ? strongest(claimsOf(clauses[exceptionAt], undefined)) : undefined;
  const rule = isTitle ? undefined : strongest(rules);
  if (ownRule || !isExcepting) return { rule: ownRule ?? rule, sign, isException: false };
  return { rule: rule && claim(signed(rule.lean, -1), 'exception'), sign: 0, isException: !rule };
}
