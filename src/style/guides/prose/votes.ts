import { hasHangul } from '../glossary/cells.ts';
import { type Clause, clausesOf, EXCEPTIONS, NEGATIONS, SCRIPTS, VERBS } from './clauses.ts';
import { has, is, isNoun, straysIn, type Token } from './tokens.ts';

/** One thing that a clause asks for, or rules out. */
export interface Vote {
  /** Left out where it names a script. */
  readonly form?: string;
  readonly isEnglish: boolean;
  readonly isFor: boolean;
  /** It stands in a list with other forms. */
  readonly isListed?: boolean;
  /** How many words of its clause the rule leaves unexplained. */
  readonly strays: number;
  /** `script` names one outright. `verb` is 번역하지 않는다 or 그대로 둔다, which may be said of anything. */
  readonly basis: 'script' | 'verb' | 'spelling' | 'use';
}

export const opposite = (vote: Vote): Vote => ({ ...vote, isFor: !vote.isFor });

/** Korean negates what comes before, English what comes after, and 금지 or "is wrong" the whole clause. */
function isAffirmed({ tokens, mark }: Clause, target: Token): boolean {
  if (mark < 0 || (mark > 0 && !has(tokens, 'spell', 'write', ...SCRIPTS))) return mark > 0;
  const index = tokens.indexOf(target);
  const [first, second] = tokens.filter(
    (token, at) =>
      is(token, 'bad') ||
      (is(token, 'notBack') &&
        (at > index ||
          has(tokens.slice(at, index), 'colon') ||
          !has(tokens.slice(at), ...VERBS, ...SCRIPTS))) ||
      (is(token, 'notOn') && (at < index || !has(tokens.slice(at), 'form', 'en', 'ko'))),
  );
  // 잘못된 표기는 쓰지 않는다 says no twice; only 않으면 안 된다 and 금지하지 않는다 cancel out.
  return !first || (is(second, 'notBack') && tokens[tokens.indexOf(first) + 1] === second);
}

/** How surely a token is what its clause asks for, rather than what it speaks of. */
function rankOf(token: Token): number {
  if (token.role === 'oblique' || !is(token, 'form', ...SCRIPTS)) return 0;
  if (is(token, 'keep', 'translate')) return is(token, 'keep') ? 3 : 4;
  if (token.role === 'as') return 7;
  return is(token, 'en', 'ko') ? 6 : token.role === 'verb' ? 5 : token.role === 'topic' ? 1 : 2;
}

/** The best-ranked token, and of equals the last, with the other forms of its list. */
function targetsIn(tokens: readonly Token[]): Token[] {
  const best = Math.max(1, ...tokens.map(rankOf));
  const tied = tokens.filter((token) => rankOf(token) === best);
  const last = tied.at(-1);
  const isJoined = (token: Token): boolean =>
    tokens
      .slice(tokens.indexOf(token), tokens.indexOf(last ?? token))
      .every((one) => is(one, 'comma') || (one.isItem && isNoun(one)));
  return tied.filter((token) => token === last || (!!last?.isItem && is(last, 'form') && isJoined(token)));
}

/** 로더 대신 loader, "loader rather than 로더", 로더 → loader: the side that is wanted, and the side that is not. */
function sidesOf(tokens: readonly Token[]): [readonly Token[], readonly Token[]] | undefined {
  const at = tokens.findIndex(
    (token, index) =>
      is(token, 'insteadOn') ||
      (is(token, 'insteadBack', 'backArrow') && index > 0) ||
      (is(token, 'arrow') && has(tokens.slice(0, index), 'form', 'terms')) ||
      (is(token, 'notOn') && isNoun(tokens[index - 1]) && is(tokens[index + 1], 'form')),
  );
  if (at < 0) return undefined;
  const [left, right] = [tokens.slice(0, at), tokens.slice(at + 1)];
  if (is(tokens[at], 'insteadBack', 'arrow')) return [right, left];
  return at === 0 ? [right.slice(1), right.slice(0, 1)] : [left, right];
}

export function votesOf(clause: Clause, subject: Token | undefined): Vote[] {
  const { tokens, mark } = clause;
  // 헷갈리기 쉬운 말: only says that words follow.
  const colon = tokens.findIndex((token, at) => is(token, 'colon') && is(tokens[at - 1], 'spell', 'terms'));
  // Whatever kind of term it is, the clause goes on to name it: 인증 관련 용어는 영어로 쓴다: scope.
  const kind = tokens.findIndex((token) => is(token, 'terms') && token.role === 'topic');
  const isKind =
    kind >= 0 &&
    !has(tokens.slice(0, kind), 'form') &&
    tokens.slice(0, kind).every(({ role }) => role !== 'oblique');
  const strays = straysIn(tokens.slice(Math.max(colon, isKind ? kind : -1) + 1));
  const isOnWording = tokens.some(
    (token, at) =>
      is(token, 'spell') ||
      (is(token, 'change', 'translate') && tokens.filter((one) => is(one, 'form')).length > 1) ||
      (is(token, 'write') &&
        ((tokens[at - 1]?.role === 'as' && !token.text.startsWith('작성')) ||
          (/^writ/.test(token.text) && is(tokens[at + 1], 'form')))),
  );
  const vote = (token: Token, isFor: boolean): Vote[] => {
    if (is(token, 'form')) {
      const basis =
        isOnWording || (token.isQuoted && (!token.isCode || hasHangul(token.text))) ? 'spelling' : 'use';
      const isListed = [-1, 1].some((step) => is(tokens[tokens.indexOf(token) + step], 'comma'));
      return [{ form: token.text, isEnglish: !hasHangul(token.text), isFor, isListed, strays, basis }];
    }
    // What goes in brackets beside the word is not how the word is written.
    if (has(tokens, 'gloss') && !(is(token, 'ko') && isFor)) return [];
    const isEnglish = is(token, 'en', 'keep');
    // 영어로 쓴다 and 영문 표기 ask for a script, where 영어 문서 only mentions one.
    const next = tokens[tokens.indexOf(token) + 1];
    const isMentioned =
      (is(next, 'word') || (is(next, 'form') && token.text === '번역')) &&
      (is(next, 'form') ||
        (!next?.isItem && hasHangul(token.text) && (next?.role === 'verb' || token.role !== 'as')));
    const describes =
      /^번역[된한]$/.test(token.text) || [token, next].some((one) => /^유지[되된됩]/.test(one?.text ?? ''));
    if (isMentioned || describes) return [];
    return [{ isEnglish, isFor, strays, basis: is(token, 'en', 'ko') ? 'script' : 'verb' }];
  };
  if (tokens.some((token) => token.isStruck && is(token, 'form')))
    return tokens.flatMap((token) => (is(token, 'form') ? vote(token, !token.isStruck) : []));

  const sides = sidesOf(tokens);
  if (sides) {
    const [wanted, unwanted] = sides.map(targetsIn) as [Token[], Token[]];
    const isFlow = tokens.filter((token) => is(token, 'arrow')).length > 1;
    if (!wanted[0] || isFlow) return [];
    // In "금지: 로더 → loader" the label judges the left side only.
    const isFor = isAffirmed(
      has(tokens, 'arrow', 'notOn')
        ? { ...clause, tokens: sides[0].slice(sides[0].findLastIndex((token) => is(token, 'colon')) + 1) }
        : clause,
      wanted[0],
    );
    const rejected = unwanted.filter(
      (token) =>
        isFor &&
        !wanted.some(({ text }) => text === token.text) &&
        (token.role !== 'topic' || !is(token, 'form')),
    );
    // 로더 → 영어 names its subject, and no form to avoid.
    const sure = rejected.filter(
      (token) => is(wanted[0], 'form') || !is(token, 'form') || !has(tokens, 'arrow'),
    );
    return [...sure.flatMap((token) => vote(token, false)), ...wanted.flatMap((token) => vote(token, isFor))];
  }
  const ranked = targetsIn(tokens);
  // In an example under ✅ or ❌, the word may play any part.
  const targets = ranked.length === 0 && mark !== 0 ? tokens.filter((token) => is(token, 'form')) : ranked;
  const ownForm = tokens.find((token) => token === subject && is(token, 'form'));
  return targets.flatMap((target) => {
    const isFor = isAffirmed(clause, target);
    // "Stick with 피커" and 피커를 유지한다 ask for the form itself.
    if (is(target, 'keep') && subject && is(subject, 'form') && hasHangul(subject.text) && !has(tokens, 'en'))
      return vote(target, true).flatMap(() => vote(subject, isFor));
    // So does 피커는 바꾸지 않는다, which forbids no form.
    if (
      target === ownForm &&
      !isFor &&
      target.role !== 'as' &&
      hasHangul(target.text) &&
      has(tokens, 'change')
    )
      return vote(target, true);
    const isStated = mark !== 0 || has(tokens, ...VERBS, ...SCRIPTS, ...NEGATIONS, 'good');
    const isOutcome =
      /as|verb/.test(target.role) &&
      (target === tokens.at(-1) || (!!subject && subject.text !== target.text));
    if (!isStated && !isOutcome) return [];
    // In 로더는 loader로 쓴다, the subject gives way.
    const isReplacement = isFor && /as|verb/.test(target.role) && is(target, 'form');
    const givesWay = isReplacement && ownForm && ownForm.text !== target.text && ownForm.role !== 'as';
    return [...(givesWay ? vote(ownForm, false) : []), ...vote(target, isFor)];
  });
}

/** Whether a clause has a subject of its own: 로더를 설명하는 제목은 영어로 쓴다. */
function namesAnother(tokens: readonly Token[], own: Token | undefined): boolean {
  return tokens.some((token, at) => {
    if (token === own || !is(token, 'word', 'terms', 'names') || /as|oblique|verb/.test(token.role))
      return false;
    if (own)
      return (
        token.role === 'topic' &&
        is(token, 'word') &&
        !token.isItem &&
        (own.role !== 'topic' || at > tokens.indexOf(own))
      );
    const isByVerb =
      is(tokens[at - 1], 'write', 'use', 'keep', 'translate', 'ko', 'colon') ||
      is(tokens[at + 1], 'keep', 'write', 'colon', 'arrow', 'en', 'ko');
    return !is(token, 'word') || token.isQuoted || token.role !== 'none' || isByVerb;
  });
}

/** In 로더를 복제한 뒤 the word belongs to another verb, and in "name your loader in English" to another rule. */
function belongsElsewhere(tokens: readonly Token[], own: Token): boolean {
  const neighbour = tokens[tokens.indexOf(own) + (own.role === 'object' ? 1 : -1)];
  if (neighbour?.kind !== 'word' || neighbour.isItem) return false;
  return own.role === 'object'
    ? neighbour.role !== 'as'
    : own.role === 'none' && /^[a-z]+$/.test(neighbour.text);
}

/** What a line says of one subject, before its headings are taken into account. */
interface Statement {
  readonly votes: readonly Vote[];
  /** -1 where the subject is an exception to some other rule, 1 where that rule covers it too. */
  readonly follows: number;
  /** The script that the line asks for other things. */
  readonly otherRule: Vote | undefined;
}

/** Follows the subject from clause to clause. With `given`, the line starts out about that subject. */
export function statementOf(
  tokens: readonly Token[],
  isSubject: (token: Token) => boolean,
  given?: Token,
): Statement {
  const [votes, others]: [Vote[], Vote[]] = [[], []];
  const isPaired = new Set(tokens.filter((token) => is(token, 'form')).map(({ text }) => text)).size > 1;
  let [subject, follows] = [given, 0];
  for (const clause of has(tokens, 'either') ? [] : clausesOf(tokens)) {
    const isException = has(clause.tokens, ...EXCEPTIONS);
    const own = clause.tokens.find(
      (token) => isSubject(token) && (isPaired || isException || token.role !== 'oblique'),
    );
    const isUsed = !isPaired && (own ? belongsElsewhere(clause.tokens, own) : clause.tokens.some(isSubject));
    if (isUsed || (!(own && isPaired) && namesAnother(clause.tokens, own))) subject = undefined;
    else if (own) subject = subject && own.role === 'as' ? subject : own;
    else if (straysIn(clause.tokens) > 2 && !clause.isAside) subject = undefined;

    const found = votesOf(clause, subject);
    // "An exception to the Hangul rule" names the rule that does not hold.
    const isActive = has(clause.tokens, 'write', 'use', 'keep', 'notBack');
    if (isException && !isActive && found.some(({ basis }) => basis === 'script')) continue;
    const isStated = found.some(
      ({ form, basis }) =>
        basis === 'script' ||
        (basis === 'verb' && !isException) ||
        (form && basis === 'spelling' && has(clause.tokens, ...VERBS)),
    );
    const joins = found.length === 0 && (has(clause.tokens, 'same') || is(clause.tokens[0], 'like', 'colon'));
    if (!subject) others.push(...found.filter(({ form }) => !form));
    else if ((isException || joins) && !isStated && (own ?? given) && straysIn(clause.tokens) < 3)
      follows = isException ? -1 : 1;
    else if (!clause.isAside) votes.push(...found);
    if (has(clause.tokens, 'exceptBack', 'exceptOn')) subject = undefined;
  }
  return { votes, follows, otherRule: others.findLast(({ basis }) => basis === 'script') ?? others.at(-1) };
}
