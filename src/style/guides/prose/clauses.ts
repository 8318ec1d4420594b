import { has, is, isNoun, type Kind, type Token } from './tokens.ts';

export interface Clause {
  readonly tokens: readonly Token[];
  /** The ✅ or ❌ that it stands under, as 1 or -1; 0 without one. */
  readonly mark: number;
  /** A reason, a concession, a question or the past: not the rule itself. */
  readonly isAside: boolean;
}

export const SCRIPTS: Kind[] = ['en', 'ko', 'translate', 'keep'];
export const NEGATIONS: Kind[] = ['notBack', 'notOn', 'bad'];
export const VERBS: Kind[] = ['spell', 'write', 'use', 'change'];
export const EXCEPTIONS: Kind[] = ['exception', 'exceptBack', 'exceptOn'];
const PREDICATES: Kind[] = [...SCRIPTS, ...NEGATIONS, ...VERBS, ...EXCEPTIONS, 'good', 'arrow', 'yes', 'no'];

/** Korean endings that close a clause, and go on with the rule or else give a reason for it. */
const GOES_ON = /(?:[^라다]고|.며|[하쓰으두기]되|없이|^않[은는])$/;
const GIVES_REASON =
  /(?:므로|니까|[으되하이]니|때문에|지만|으나|하나|[기칙]이나|는데|[은인한]데|[어아여해워려라돼져]서|더라도|[쓸할을]지|위해|있도록|[쉽있]게)$/;

export const markOf = (token: Token | undefined): number =>
  Number(is(token, 'yes')) - Number(is(token, 'no'));

/** Whether a comma ends a statement, rather than joining the items of a list. */
function separates(before: readonly Token[], [next, ...rest]: readonly Token[]): boolean {
  const last = before.at(-1);
  if (!last || !next || is(before[0], 'insteadOn') || is(next, 'like', 'insteadOn', 'comma')) return false;
  const isOutcome = last.role === 'as' && !(last.isItem && next.role === 'as');
  if (isOutcome || is(before[0], 'because') || is(next, 'notOn')) return true;
  if (!has(before, ...PREDICATES) || is(last, 'insteadBack', 'like')) return false;
  if (!isNoun(last) || !isNoun(next) || (last.role === 'verb' && !last.isItem)) return true;
  return has(before, 'arrow') ? has(rest.slice(0, 2), 'arrow') : is(rest[0], 'bad', 'good', 'keep');
}

/** Marks stand before what they judge (✅ loader) or after it (loader ✅), as the first one does. */
function marksLead(tokens: readonly Token[]): boolean {
  const isJudged = (token: Token): boolean => isNoun(token) || is(token, ...SCRIPTS);
  const next = tokens[tokens.findLastIndex(markOf) + 1];
  return !tokens.slice(0, tokens.findIndex(markOf)).some(isJudged) || isNoun(next) || is(next, 'colon');
}

function endingOf(token: Token, next: Token | undefined): 'reason' | 'more' | undefined {
  const { text, role, isQuoted } = token;
  if (is(token, 'form', 'insteadBack') || isQuoted || is(next, 'notBack')) return undefined;
  const isReason = GIVES_REASON.test(text) || (/(?:없어|않아)$/.test(text) && is(next, ...SCRIPTS));
  if (isReason && role !== 'oblique' && !/^음[차역]/.test(text)) return 'reason';
  const isTopic = role === 'topic' && !is(next, 'form', 'en', 'ko');
  return GOES_ON.test(text) && !isTopic && !next?.text.startsWith('싶') ? 'more' : undefined;
}

export function clausesOf(tokens: readonly Token[]): Clause[] {
  const clauses: Clause[] = [];
  const leads = marksLead(tokens);
  let [current, mark]: [Token[], number] = [[], 0];
  const close = (isAside = false): void => {
    if (current.length > 0)
      clauses.push({
        tokens: current,
        mark,
        isAside: isAside || has(current, 'because') || (has(current, 'past') && !has(current, 'change')),
      });
    current = [];
  };
  for (const [index, token] of tokens.entries()) {
    const after = tokens.slice(index + 1, index + 5);
    const [next] = after;
    if (markOf(token)) {
      if (leads) close();
      mark = markOf(token);
      if (!leads) close();
      if (!leads) mark = 0;
    } else if (is(token, 'stop', 'question')) {
      if (leads || !markOf(is(next, 'open') ? after[1] : next)) close(is(token, 'question'));
      mark = 0;
    } else if (is(token, 'but', 'inFavour') || (is(token, 'comma') && separates(current, after))) close();
    else if (is(token, 'open')) {
      const end = tokens.findIndex((one, at) => at > index && is(one, 'close'));
      const inside = end < 0 ? after : tokens.slice(index + 1, end);
      const isOwn = (has(current, ...PREDICATES) || has(inside, 'form')) && has(inside, ...PREDICATES);
      if (isOwn && !markOf(next) && !is(next, 'like', 'arrow')) close();
    } else if (is(token, 'close')) {
      const goesOn = token.role !== 'none' || is(next, 'colon', 'insteadOn', 'insteadBack');
      if (has(current, ...NEGATIONS, 'good') && !goesOn) close();
    } else {
      const isLabel = is(next, 'colon') && is(token, 'good', 'bad') && has(current, 'colon');
      const isDash =
        is(token, 'colon') &&
        has(current, ...PREDICATES) &&
        (has(current, 'form') || has(after, ...EXCEPTIONS));
      if (is(token, 'exceptOn', 'because') || isLabel || isDash) close();
      // 쓰지 말고 negates its own clause, where 로더 말고 sets two things against each other.
      // 번역 대상에서 제외한다 is a plain no as well.
      const last = current.at(-1);
      const negates = is(token, 'insteadBack')
        ? last?.role === 'verb' && !isNoun(last)
        : is(token, 'exceptBack') && is(last, ...SCRIPTS, 'spell') && has(current, ...SCRIPTS);
      current.push(negates ? { ...token, kind: 'notBack' } : token);
      const ending = endingOf(token, next);
      if (ending === 'reason') close(true);
      else if (negates || ending || is(token, 'exceptBack')) close();
    }
  }
  close();
  return clauses;
}
