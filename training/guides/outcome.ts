import type { Advice, Advise } from '../../src/style/guides/types.ts';

export type Outcome = 'right' | 'missed' | 'backwards';

export function clearOnly(advise: Advise): Advise {
  return (term) => advise(term).filter(({ excerpt }) => excerpt.isClear);
}

/**
 * A rule is enforced if the advice wants one of its wanted forms and rejects all of its unwanted ones. It is read
 * backwards if the advice does the opposite with any. With no forms, any rule that is read counts as backwards.
 */
export function outcomeOf(
  all: readonly Advice[],
  wanted: readonly string[],
  unwanted: readonly string[],
): Outcome {
  const advice = all.filter((one) => one.wanted.length + one.unwanted.length > 0);
  if (wanted.length + unwanted.length === 0) return advice.length === 0 ? 'right' : 'backwards';
  const nearest = advice.filter(({ excerpt }) => excerpt.namesWord === advice[0]?.excerpt.namesWord);
  const isAmong =
    (side: 'wanted' | 'unwanted') =>
    (form: string): boolean =>
      nearest.some((one) => one[side].some((other) => other.toLowerCase() === form.toLowerCase()));
  if (wanted.some(isAmong('unwanted')) || unwanted.some(isAmong('wanted'))) return 'backwards';
  return wanted.some(isAmong('wanted')) && unwanted.every(isAmong('unwanted')) ? 'right' : 'missed';
}
