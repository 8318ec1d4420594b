import { claim, leanOf, signed, type Basis, type Claim, type Lean } from './claims.ts';
import { has, NEGATIONS, SCRIPTS, VERBS, type Clause } from './clauses.ts';
import { isForm, isOther, isTerm, type Token } from './tokens.ts';

/** Korean negates what comes before, English what comes after, and 금지 or "is wrong" the whole clause. */
function signAt({ tokens, mark }: Clause, index: number): number {
  if (mark < 0) return -1;
  if (mark > 0 && !has(tokens, 'spell', 'write', ...SCRIPTS))
    return has(tokens.slice(0, index), 'notOn') ? -1 : 1;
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

/** How surely a token is what its clause asks for, rather than what it speaks of. */
const RANK = {
  pointed: 10,
  outcome: 9,
  script: 8,
  predicate: 7,
  replacement: 6,
  translate: 5,
  keep: 4,
  form: 2,
  topic: 1,
};

function isPointedAt(tokens: readonly Token[], index: number): boolean {
  const isPointed = tokens[index - 1]?.kind === 'arrow' || tokens[index + 1]?.kind === 'backArrow';
  // 요청 → 로더 → 응답 is a flow.
  return isPointed && tokens.filter(({ kind }) => kind === 'arrow').length <= 1;
}

/** Whether another word is given in place of the word: 의존성으로 번역한다. */
function isReplacement(tokens: readonly Token[], index: number): boolean {
  const [before, token, after] = [tokens[index - 1], tokens[index], tokens.slice(index + 1, index + 2)];
  const isLast = token?.kind === 'korean' && !!before && isForm(before) && after.length === 0;
  const isGiven =
    isPointedAt(tokens, index) ||
    (token?.role === 'as' && (isLast || has(after, 'translate', ...VERBS))) ||
    (token?.role === 'verb' && before?.kind === 'translate');
  return isGiven && tokens.some((other) => isForm(other) && other.role !== 'as');
}

function rankOf(tokens: readonly Token[], index: number): number {
  const token = tokens[index];
  if (!token) return 0;
  const { kind, role } = token;
  if (isOther(token)) return isReplacement(tokens, index) ? RANK.replacement : 0;
  if (kind === 'keep') return RANK.keep;
  if (kind === 'translate') return role === 'oblique' ? 0 : RANK.translate;
  if (!isForm(token) && kind !== 'en' && kind !== 'ko') return 0;
  if (isPointedAt(tokens, index)) return RANK.pointed;
  if (role === 'as') return RANK.outcome;
  if (role === 'oblique') return 0;
  if (!isForm(token)) return RANK.script;
  if (role === 'verb') return RANK.predicate;
  return role === 'topic' ? RANK.topic : RANK.form;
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
  // What goes in brackets beside the word is not how the word is written.
  if ((token.kind === 'en' || (token.kind === 'ko' && sign < 0)) && has(tokens, 'gloss')) return [];
  if (token.kind === 'en' || token.kind === 'ko') return say(leanOf(token), 'script');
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
  const lean = leanOf(token);
  if (has(tokens, 'gloss') && token.kind === 'E' && !token.glossed) return [];
  if (sign < 0) return say(lean, 'banned');
  if (rankOf(tokens, index) >= RANK.predicate)
    return has(tokens, 'gloss', 'arrow', 'backArrow', 'good', ...VERBS, ...SCRIPTS) ||
      (token.role === 'as' && subject && subject.kind !== token.kind && tokens[index + 1]?.role === 'verb') ||
      (!tokens[index + 1] && tokens[index - 1]?.kind !== 'latin')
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
  const winner = tokens[wanted];
  if (!winner || !isSide(wanted) || !isSide(unwanted)) return claims;
  const lean = winner.kind === 'V' && tokens[unwanted]?.kind === 'H' ? 'neither' : leanOf(winner);
  return [...claims, claim(signed(lean, sign), 'contrast', clause.isAside)];
}

/** In 된소리는 쓰지 않는다: 버스, the word only illustrates a rule on something else. */
function isIllustration(tokens: readonly Token[]): boolean {
  const colon = tokens.findIndex(({ kind }) => kind === 'colon');
  const rule = tokens.slice(0, Math.max(0, colon));
  return (
    has(rule, 'notBack') &&
    rule.some(({ kind, role }) => kind === 'korean' && /topic|object/.test(role)) &&
    !has(rule, 'E', 'H', 'V', ...SCRIPTS)
  );
}

/** What one clause asks for its subject. */
export function claimsOf(clause: Clause, subject: Token | undefined): Claim[] {
  const { tokens } = clause;
  if (has(tokens, 'either')) return [claim('neither', 'contrast', clause.isAside)];
  if (isIllustration(tokens)) return [];
  const struck = tokens.find((token) => token.struck && isForm(token));
  if (struck) return [claim(struck.kind === 'E' ? 'hangul' : 'english', 'contrast')];
  const contrast = tokens.findIndex(
    ({ kind }, at) =>
      (kind === 'insteadBack' && at > 0) ||
      kind === 'insteadOn' ||
      (kind === 'notOn' && isTerm(tokens[at - 1]) && tokens.slice(at + 1, at + 2).some(isForm)),
  );
  if (contrast >= 0) return contrastClaims(clause, contrast, subject);
  const ranked = bestIn(tokens, 0, tokens.length);
  // In an example under ✅ or ❌, the word may play any part.
  const best = ranked < 0 && clause.mark !== 0 ? tokens.findIndex(isForm) : ranked;
  // 로더라고 쓰지 말고 적재기라고 쓴다
  const isRenamed =
    subject?.kind === 'H' &&
    subject.role === 'as' &&
    tokens[0]?.kind === 'korean' &&
    tokens[0].role === 'as' &&
    has(tokens.slice(1, 2), ...VERBS);
  if (best < 0 && isRenamed) return [claim('neither', 'replaced')];
  const source = tokens.find((token, at) => isForm(token) && at !== best) ?? subject;
  // In "금지: 로더 → loader" the label judges the left side only.
  const isArrow =
    rankOf(tokens, best) === RANK.pointed && !has(tokens.slice(best), ...NEGATIONS) && clause.mark >= 0;
  return claimAt(clause, best, isArrow ? 1 : signAt(clause, best), source);
}
