import { claimsOf } from './clause-claims.ts';
import { claim, leanOf, signed, strongest, type Claim } from './claims.ts';
import { clausesOf, has, NEGATIONS, SCRIPTS, type Clause } from './clauses.ts';
import { memoised } from './memo.ts';
import { phrasesOf, straysIn } from './phrases.ts';
import { isException } from './statements.ts';
import { isOther, type Token } from './tokens.ts';

/** What a heading, a lead-in or a column header says of the things under it. */
export interface Label {
  /** It names a script: 영어로 쓰는 용어. */
  readonly rule: Claim | undefined;
  /** 1 for 권장, -1 for 금지, 0 for neither. */
  readonly sign: number;
  readonly isException: boolean;
  /** What its rule is about: what follows, terms at large, or something else. */
  readonly scope: Scope;
}

export type Scope = 'below' | 'terms' | 'other';

const MAX_STRAYS = 3;

function scopeOf(tokens: readonly Token[]): Scope {
  if (has(tokens, 'listed')) return 'below';
  const isSubject = ({ role, quoted, isKorean }: Token): boolean =>
    role === 'topic' || quoted || (!isKorean && has(tokens, 'stop'));
  if (tokens.some((token) => token.kind === 'terms' && isSubject(token))) return 'terms';
  return tokens.some(
    (token) =>
      (isOther(token) && (token.role === 'topic' || token.quoted)) ||
      (token.kind === 'names' && isSubject(token)),
  )
    ? 'other'
    : 'below';
}

/** 번역 규칙 and 영어 번역 용어 비교표 are titles, where 영문 표기 and 번역하지 않는 말 are rules. */
function ruleOf(clause: Clause): Claim | undefined {
  const { tokens, mark } = clause;
  const scripts = tokens.filter((token) => has([token], 'en', 'ko', 'translate'));
  const isStated =
    mark !== 0 ||
    has(tokens, ...NEGATIONS, 'good', 'keep', 'write', 'use', 'listed') ||
    scripts.some(({ role }) => /as|verb/.test(role));
  const isBare =
    !tokens.some(isOther) &&
    !has(tokens, 'glossary') &&
    has(tokens, 'en') !== has(tokens, 'ko') &&
    !(has(tokens, 'en') && has(tokens, 'translate'));
  // 다음 파일은 번역하지 않는다 lists files, not words.
  const allowed = has(tokens, 'terms', 'spell') ? MAX_STRAYS + 2 : has(tokens, 'en', 'ko') ? MAX_STRAYS : 0;
  if (
    !(isStated || isBare) ||
    (allowed === 0 && has(tokens, 'listed') ? tokens.filter(isOther).length : straysIn(tokens)) > allowed
  )
    return undefined;
  return strongest(claimsOf(clause, undefined).filter(({ lean }) => lean !== 'neither'));
}

function signOf(tokens: readonly Token[], last: readonly Token[]): number {
  const mark = tokens.find(({ kind }) => kind === 'yes' || kind === 'no');
  if (
    last.filter(isOther).length >
    (has(last, 'spell', 'terms') || (has(last, 'write') && has(last, ...NEGATIONS)) ? 2 : 0)
  )
    return 0;
  if (mark) return mark.kind === 'yes' ? 1 : -1;
  if (
    has(last, ...NEGATIONS, 'insteadBack') ||
    (has(last, 'change') && has(last, 'spell', 'terms') && last[0]?.role !== 'none')
  )
    return -1;
  return Number(has(last, 'good', 'write', 'use'));
}

export function labelOf(tokens: readonly Token[]): Label {
  const clauses = clausesOf(tokens);
  // 음차와 원문 유지, and 번역할까, 원문을 유지할까, name a topic and take no side.
  const isTopic =
    has(tokens, 'either') ||
    tokens.some(
      (token, at) =>
        has([token], ...SCRIPTS) &&
        token.role === 'and' &&
        has(tokens.slice(at + 1, at + 2), ...SCRIPTS) &&
        !has(tokens, ...NEGATIONS),
    );
  const rule = isTopic ? undefined : strongest(clauses.flatMap((clause) => ruleOf(clause) ?? []));
  const exception = clauses.find(
    (clause) =>
      isException(clause) &&
      straysIn(clause.tokens) <= MAX_STRAYS &&
      (clause === clauses.at(-1) || has(clause.tokens, 'listed')),
  );
  if (!exception)
    return {
      rule,
      sign: signOf(tokens, clauses.at(-1)?.tokens ?? []),
      isException: false,
      scope: scopeOf(tokens),
    };
  const ownRule = strongest(
    clauses
      .slice(clauses.indexOf(exception))
      .flatMap((clause) =>
        clause === exception ||
        (!has(clause.tokens, 'terms') && !has(exception.tokens, 'exceptBack', 'exceptOn'))
          ? (ruleOf(clause) ?? [])
          : [],
      ),
  );
  return {
    rule: ownRule ?? (rule && claim(signed(rule.lean, -1), 'exception')),
    sign: 0,
    isException: !rule,
    scope: 'below',
  };
}

export const labelOfLine = memoised((line) => labelOf(phrasesOf(line)));

/** What the labels above a listed word ask for, innermost first. An exception turns the rule above it round. */
export function inherited(
  labels: readonly Label[],
  form: Token | undefined,
  follows: number,
  scopes: readonly Scope[],
): Claim[] {
  let sign = follows;
  for (const [depth, { rule, sign: verdict, isException: turns, scope }] of labels.toReversed().entries()) {
    if (rule && sign > 0 && !scopes.includes(scope)) continue;
    if (rule)
      return [
        claim(signed(rule.lean, sign), sign < 0 ? 'exception' : rule.basis === 'keep' ? 'keep' : 'heading'),
      ];
    if (turns) sign = -1;
    else if (verdict !== 0 && depth < 2 && sign > 0 && form && form.kind !== 'V')
      return [claim(signed(leanOf(form), verdict), 'listed')];
  }
  return [];
}
