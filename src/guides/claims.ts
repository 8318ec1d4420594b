import { has, NEGATIONS, SCRIPTS, VERBS, type Clause } from './clauses.ts';
import { isForm, isOther, isTerm, type Token } from './tokens.ts';

/** `neither`: the Hangul spelling gives way to something that is not the English. */
export type Lean = 'english' | 'hangul' | 'neither';

/** How plainly each kind of evidence states a rule. */
const STRENGTHS = {
  outcome: 9,
  contrast: 9,
  exception: 8,
  script: 8,
  column: 8,
  judged: 7,
  replaced: 7,
  banned: 6,
  heading: 6,
  translate: 5,
  keep: 4.5,
  pair: 4,
  native: 3,
  reversedPair: 2,
  used: 2,
  listed: 6,
} as const;

export type Basis = keyof typeof STRENGTHS;

/** One thing that an excerpt seems to ask for the word. The model's reader weighs them. */
export interface Claim {
  readonly lean: Lean;
  readonly basis: Basis;
  readonly strength: number;
  /** How many words of its clause the rule leaves unexplained. */
  readonly strays: number;
}

export function claim(lean: Lean, basis: Basis, isAside = false): Claim {
  return { lean, basis, strays: 0, strength: STRENGTHS[basis] / (isAside ? 4 : 1) };
}

export function signed(lean: Lean, sign: number): Lean {
  if (sign > 0 || lean === 'neither') return lean;
  return lean === 'english' ? 'hangul' : 'english';
}

/** The strongest claim, and of equals the last: a rule follows its preamble. */
export function strongest(claims: readonly Claim[]): Claim | undefined {
  return claims.reduce<Claim | undefined>(
    (best, next) => (best && best.strength > next.strength ? best : next),
    undefined,
  );
}

/** Korean negates what comes before, English what comes after, and 금지 or "is wrong" the whole clause. */
export function signAt({ tokens, mark }: Clause, index: number): number {
  if (mark < 0) return -1;
  if (mark > 0 && !has(tokens, 'spell', 'write', ...SCRIPTS)) return 1;
  const colon = tokens.findIndex(({ kind }) => kind === 'colon');
  const isLabel = (at: number): boolean => at < colon && index > colon;
  const reaching = tokens.filter(
    ({ kind }, at) =>
      kind === 'bad' ||
      (kind === 'notBack' && (at > index || isLabel(at) || !has(tokens.slice(at), ...VERBS, ...SCRIPTS))) ||
      (kind === 'notOn' &&
        (at < index || !tokens.slice(at).some((next) => isForm(next) || has([next], 'en', 'ko')))),
  );
  // 잘못된 표기는 쓰지 않는다 says no twice; only 않으면 안 된다 and 금지하지 않는다 cancel out.
  const [first, second] = reaching;
  const cancels = first && second?.kind === 'notBack' && tokens.indexOf(second) - tokens.indexOf(first) === 1;
  return first && !cancels ? -1 : 1;
}

/** How surely a token is what the clause asks for, rather than what it speaks of. */
function rankOf(tokens: readonly Token[], index: number): number {
  const token = tokens[index];
  if (!token) return 0;
  const { kind, role } = token;
  const isFlow = tokens.filter((other) => other.kind === 'arrow').length > 1;
  const pointed = !isFlow && (tokens[index - 1]?.kind === 'arrow' || tokens[index + 1]?.kind === 'backArrow');
  if (isForm(token))
    return pointed
      ? 7
      : role === 'as'
        ? 6
        : role === 'verb'
          ? 4.8
          : role === 'oblique'
            ? 0
            : role === 'topic'
              ? 1
              : 2;
  if (kind === 'en' || kind === 'ko') return pointed ? 7 : role === 'as' ? 6 : role === 'oblique' ? 0 : 5;
  if (kind === 'translate') return role === 'oblique' ? 0 : 4;
  if (kind === 'keep') return 3;
  const isOutcome =
    (role === 'as' && has(tokens.slice(index + 1, index + 2), 'translate', ...VERBS)) ||
    (role === 'verb' && tokens[index - 1]?.kind === 'translate');
  const isKoreanInEnglish =
    role === 'as' && kind === 'korean' && isForm(tokens[index - 1] ?? token) && !tokens[index + 1];
  const isOwn = tokens.some((other) => isForm(other) && other.role !== 'as');
  return isOther(token) && isOwn && (pointed || isOutcome || isKoreanInEnglish) ? 4.5 : 0;
}

function bestIn(tokens: readonly Token[], from: number, to: number): number {
  let best = -1;
  for (let index = from; index < to; index++)
    if (rankOf(tokens, index) > 0 && rankOf(tokens, index) >= rankOf(tokens, best)) best = index;
  return best;
}

function claimAt(clause: Clause, index: number, sign: number, subject: Token | undefined): Claim[] {
  const { tokens, isAside } = clause;
  const token = tokens[index];
  if (!token) return [];
  const say = (lean: Lean, basis: Basis): Claim[] => [claim(signed(lean, sign), basis, isAside)];
  const isEnglish = subject?.kind !== 'H' && subject?.kind !== 'V';
  if (token.kind === 'en' && has(tokens, 'gloss')) return [];
  if (token.kind === 'en' || token.kind === 'ko')
    return say(token.kind === 'en' ? 'english' : 'hangul', 'script');
  if (isOther(token) && !isEnglish && sign > 0 && has(tokens, 'translate'))
    return say('neither', 'translate');
  if (token.kind === 'translate' || (token.kind === 'korean' && sign > 0 && has(tokens, 'translate')))
    return say('hangul', 'translate');
  if (token.kind === 'keep') return say(isEnglish ? 'english' : 'hangul', 'keep');
  if (isOther(token) || token.kind === 'V') {
    if (sign < 0) return token.kind === 'V' ? say('hangul', 'used') : [];
    if (!isEnglish && subject?.kind === 'H') return say('neither', 'replaced');
    return token.kind === 'latin' ? [] : say('hangul', token.kind === 'V' ? 'judged' : 'replaced');
  }
  const lean = token.kind === 'E' ? 'english' : 'hangul';
  if (has(tokens, 'gloss') && token.kind === 'E' && !token.glossed) return [];
  if (sign < 0) return say(lean, 'banned');
  if (rankOf(tokens, index) > 4)
    return has(tokens, 'gloss', 'arrow', 'backArrow', 'good', ...VERBS, ...SCRIPTS) || !tokens[index + 1]
      ? say(lean, 'outcome')
      : [];
  if (clause.mark || has(tokens, 'good')) return say(lean, 'judged');
  const isBesideVerb = has(tokens.slice(Math.max(0, index - 2), index + 2), ...VERBS) || token.listed;
  return has(tokens, ...VERBS) && isBesideVerb ? say(lean, 'used') : [];
}

/** 로더 대신 loader, "loader rather than 로더": one side is wanted and the other is not. */
function contrastClaims(clause: Clause, at: number, subject: Token | undefined): Claim[] {
  const { tokens } = clause;
  const [left, right] = [bestIn(tokens, 0, at), bestIn(tokens, at + 1, tokens.length)];
  const isBack = tokens[at]?.kind === 'insteadBack';
  const isFronted = !isBack && left < 0;
  const [wanted, unwanted] = isFronted
    ? [bestIn(tokens, at + 2, tokens.length), at + 1]
    : isBack
      ? [right, left]
      : [left, right];
  const isSide = (index: number): boolean => has(tokens.slice(index, index + 1), 'E', 'H', 'V', 'en', 'ko');
  const sign = signAt(clause, wanted < 0 ? at : wanted);
  if (!isSide(wanted) && tokens[unwanted]?.kind === 'E') return [claim('hangul', 'replaced')];
  if (!isSide(wanted) && tokens[unwanted]?.kind === 'H' && isTerm(tokens[isBack ? at + 1 : at - 1]))
    return has(tokens, 'latin') && !has(tokens, 'korean') ? [] : [claim('neither', 'replaced')];
  const claims = [...claimAt(clause, unwanted, -sign, subject), ...claimAt(clause, wanted, sign, subject)];
  if (!isSide(wanted) || !isSide(unwanted)) return claims;
  const kind = tokens[wanted]?.kind;
  const lean =
    kind === 'E' || kind === 'en'
      ? 'english'
      : kind === 'V' && tokens[unwanted]?.kind === 'H'
        ? 'neither'
        : 'hangul';
  return [...claims, claim(signed(lean, sign), 'contrast', clause.isAside)];
}

/** What one clause asks for its subject. */
export function claimsOf(clause: Clause, subject: Token | undefined): Claim[] {
  const { tokens } = clause;
  if (has(tokens, 'either')) return [claim('neither', 'contrast', clause.isAside)];
  const struck = tokens.find((token) => token.struck && isForm(token));
  if (struck) return [claim(struck.kind === 'E' ? 'hangul' : 'english', 'contrast')];
  const contrast = tokens.findIndex(
    ({ kind }, at) =>
      (kind === 'insteadBack' && at > 0) ||
      kind === 'insteadOn' ||
      (kind === 'notOn' && isTerm(tokens[at - 1]) && isForm(tokens[at + 1] ?? (tokens[at] as Token))),
  );
  if (contrast >= 0) return contrastClaims(clause, contrast, subject);
  const best = bestIn(tokens, 0, tokens.length);
  const source = tokens.find((token, at) => isForm(token) && at !== best) ?? subject;
  // In "금지: 로더 → loader" the label judges the left side only.
  const isArrow = rankOf(tokens, best) === 7 && !has(tokens.slice(best), ...NEGATIONS) && clause.mark >= 0;
  return claimAt(clause, best, isArrow ? 1 : signAt(clause, best), source);
}
