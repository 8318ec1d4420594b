// A site may have settled on what the lexicon calls an error. It is told so once, and not at each use.
import { englishKey } from '../../base/english-key.ts';
import type { Correction } from '../../terms/corrections.ts';
import type { HabitIndex } from './habit.ts';

const SETTLED = { uses: 6, posts: 3, ratio: 2 };

function countOf(text: string, habit: HabitIndex): { uses: number; posts: number } {
  const entries = habit
    .entriesOf(englishKey(text))
    .filter((each) => each.text === text && each.mark !== 'code');
  return {
    uses: entries.reduce((sum, { uses }) => sum + uses, 0),
    posts: new Set(entries.flatMap(({ spread }) => spread.posts)).size,
  };
}

/** What to mend an error to: the right form that the site writes most. Undefined where it has settled on the error. */
export function rightFormFor({ error, right }: Correction, habit: HabitIndex): string | undefined {
  const { uses, posts } = countOf(error, habit);
  const rivals = right.map((text) => countOf(text, habit).uses);
  const isSettled =
    uses >= SETTLED.uses && posts >= SETTLED.posts && uses >= SETTLED.ratio * rivals.reduce((a, b) => a + b);
  return isSettled ? undefined : right[rivals.indexOf(Math.max(...rivals))];
}
