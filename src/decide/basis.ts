import { memoize } from '../base/memo.ts';
import type { Consultation } from '../style/habit/consultation.ts';
import type { HabitIndex } from '../style/habit/habit.ts';
import type { Prospects, ProspectsOf } from './alternatives.ts';
import { isUnopposed } from './outweigh.ts';

/** All that a post's examination took from the habit. It keeps nothing of the post's text. */
export interface Basis {
  readonly consultation: Consultation;
  /** The post's distinct words. */
  readonly words: Prospects[];
  /** For each, its uses in the post if it was passed over as unopposed, or else `OPPOSED`. */
  readonly uses: number[];
}

export const OPPOSED = -1;

function outline({ meanings }: Prospects): string {
  return meanings
    .map(({ term, alternatives }) => [term.id, ...alternatives.map(({ text, link }) => text + link)].join())
    .join('\n');
}

/** Tells whether an unchanged post would be examined just as before, now that others have been recounted. */
export function basisTest(habit: HabitIndex, prospectsOf: ProspectsOf): (basis: Basis) => boolean {
  const alike = memoize((before: Prospects) => {
    const now = prospectsOf(before.written, before.readings);
    return outline(now) === outline(before) ? now : undefined;
  });
  return ({ consultation, words, uses }) =>
    consultation.holdsUnder(habit) &&
    words.every((before, index) => {
      const now = alike(before);
      const inPost = uses[index] ?? OPPOSED;
      return now !== undefined && (inPost === OPPOSED || isUnopposed(now, inPost));
    });
}
