import { has, SCRIPTS, VERBS } from './clauses.ts';
import { isOther, type Token } from './tokens.ts';

/** Whether the word is only used, on the way to the real subject: 로더를 설명하는 제목은 영어로 쓴다. */
export function isDisplaced(tokens: readonly Token[], index: number): boolean {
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

/** Whether a clause without the word has a subject of its own. */
export function namesAnother(tokens: readonly Token[]): boolean {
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
