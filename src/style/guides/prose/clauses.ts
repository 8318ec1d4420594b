import { isForm, isTerm, type Token } from './tokens.ts';

export interface Clause {
  readonly tokens: readonly Token[];
  /** The ✅ or ❌ that it stands under, as 1 or -1; 0 without one. */
  readonly mark: number;
  /** A reason, a concession, a question or the past: not the rule itself. */
  readonly isAside: boolean;
}

export type Kind = Token['kind'];

export function has(tokens: readonly Token[], ...kinds: Kind[]): boolean {
  return tokens.some(({ kind }) => kinds.includes(kind));
}

export const SCRIPTS: Kind[] = ['en', 'ko', 'translate', 'keep'];
export const NEGATIONS: Kind[] = ['notBack', 'notOn', 'bad'];
export const VERBS: Kind[] = ['spell', 'write', 'use', 'change'];
const PREDICATES: Kind[] = [
  ...SCRIPTS,
  ...NEGATIONS,
  ...VERBS,
  'good',
  'arrow',
  'yes',
  'no',
  'exception',
  'exceptOn',
];

const markOf = (token: Token | undefined): number =>
  Number(token?.kind === 'yes') - Number(token?.kind === 'no');

/** 로더는 loader로, 피커는 picker로. The items before the last of a list share its role but end nothing. */
const endsOutcome = ({ role, listed }: Token): boolean => role === 'as' && !listed;

/** Whether a comma or a bracket ends a statement, rather than joining the items of a list. */
function separates(before: readonly Token[], after: readonly Token[]): boolean {
  const [last, next] = [before.at(-1), after[0]];
  if (!last || !next) return false;
  if (before[0]?.kind === 'insteadOn') return false;
  const isImperative =
    !next.isKorean &&
    has([next], 'write', 'use', 'keep', 'notOn') &&
    !has(before, 'colon') &&
    !before.some(isForm) &&
    before.length > 1;
  if (before[0]?.kind === 'because' || isImperative) return true;
  if (!has(before, ...PREDICATES) && !endsOutcome(last)) return false;
  if (/^(?:instead|like)/.test(last.kind) && last.kind !== 'insteadOn') return false;
  if (next.kind === 'like' || next.kind === 'insteadOn' || next.kind === 'comma') return false;
  const isItem = (token: Token): boolean => isTerm(token) || has([token], 'terms', 'names');
  if (
    !isItem(last) ||
    !isItem(next) ||
    (before[0]?.kind === 'exceptOn' && !isTerm(next)) ||
    endsOutcome(last) ||
    (last.role === 'verb' && !last.listed)
  )
    return true;
  if (has(before, 'arrow')) return has(after.slice(0, 3), 'arrow');
  const isStatement = after[1]?.kind === 'bad' || after[1]?.kind === 'good' || after[1]?.kind === 'keep';
  return isStatement || (isForm(last) && isForm(next) && last.kind !== next.kind);
}

/** Marks stand before what they judge (✅ loader) or after it (loader ✅), as the first one does. */
function marksLead(tokens: readonly Token[]): boolean {
  const first = tokens.findIndex(markOf);
  const last = tokens.findLastIndex(markOf);
  const isJudged = (token: Token): boolean => isTerm(token) || SCRIPTS.includes(token.kind);
  return (
    !tokens.slice(0, first).some(isJudged) ||
    (tokens[last + 1]?.kind !== 'close' && isTerm(tokens[last + 1])) ||
    tokens[last + 1]?.kind === 'colon'
  );
}

export function clausesOf(tokens: readonly Token[]): Clause[] {
  const clauses: Clause[] = [];
  const leads = marksLead(tokens);
  let isAsked = false;
  let current: Token[] = [];
  let mark = 0;
  const close = (isAside = false): void => {
    if (current.length > 0)
      clauses.push({ tokens: current, mark, isAside: isAside || isAsked || has(current, 'past', 'because') });
    current = [];
  };
  for (const [index, token] of tokens.entries()) {
    const { kind } = token;
    const after = tokens.slice(index + 1, index + 5);
    if (index === 0 || has(tokens.slice(index - 1, index), 'stop', 'question'))
      isAsked = tokens.slice(index).find((next) => has([next], 'stop', 'question'))?.kind === 'question';
    if (markOf(token)) {
      if (leads) close();
      mark = markOf(token);
      if (!leads) {
        close();
        mark = 0;
      }
    } else if (kind === 'stop' || kind === 'question') {
      if (leads || !markOf(after[0]?.kind === 'open' ? after[1] : after[0])) close();
      mark = 0;
    } else if (kind === 'but' || kind === 'inFavour') close();
    else if (kind === 'open') {
      const closeAt = after.findIndex((next) => next.kind === 'close');
      const inside = closeAt < 0 ? after : after.slice(0, closeAt);
      const isOwnStatement = has(current, ...PREDICATES) || inside.some(isForm);
      if (
        isOwnStatement &&
        !markOf(after[0]) &&
        after[0]?.kind !== 'like' &&
        has(inside, ...PREDICATES, 'exceptBack')
      )
        close();
    } else if (kind === 'close') {
      if (
        has(current, ...NEGATIONS, 'good') &&
        token.role === 'none' &&
        !has(after.slice(0, 1), 'colon', 'insteadOn', 'insteadBack')
      )
        close();
    } else if (kind === 'comma' && separates(current, after)) close();
    else {
      const startsAnew = kind === 'exceptOn' || kind === 'because';
      const isLabel =
        after[0]?.kind === 'colon' && (kind === 'good' || kind === 'bad') && has(current, 'colon');
      const isDash =
        kind === 'colon' &&
        (current.some(isForm) || has(after, 'exception', 'exceptBack')) &&
        has(current, ...PREDICATES);
      if (startsAnew || isLabel || isDash) close();
      // 번역 대상에서 제외한다 is a plain no.
      const isRefusal =
        kind === 'exceptBack' && has(current.slice(-1), ...SCRIPTS, 'spell') && has(current, ...SCRIPTS);
      current.push(isRefusal ? { ...token, kind: 'notBack' } : token);
      const staysNegated = token.ends === 'and' && after[0]?.kind === 'notBack';
      const isAttribute =
        kind === 'notBack' && token.role === 'topic' && !has(after.slice(0, 1), 'en', 'ko', 'E', 'H');
      if ((kind === 'exceptBack' && !isRefusal) || (token.ends && !staysNegated && !isAttribute))
        close(token.ends === 'aside');
      // 쓰지 말고 negates its own clause, where 로더 말고 sets two things against each other.
      else if (kind === 'insteadBack' && tokens[index - 1]?.role === 'verb' && !isTerm(tokens[index - 1])) {
        current[current.length - 1] = { ...token, kind: 'notBack' };
        close();
      }
    }
  }
  close();
  return clauses;
}
