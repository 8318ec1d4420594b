import { countsFor } from '../style/habit/counts.ts';
import type { Counted, HabitIndex } from '../style/habit/habit.ts';
import { leaningWithout } from '../style/habit/leaning.ts';
import type { Post } from '../terms/post.ts';
import { contestedIn, type Grounds, type Knowledge, prospectorIn, prospectors } from './examine.ts';
import type { Prospects } from './types.ts';

/** Whether a form has the same meanings, and the same other forms for each, after a recount as before it. */
function offersSame(now: Prospects, before: Prospects | undefined): boolean {
  const offers = ({ written, error, meanings }: Prospects): string =>
    JSON.stringify([written, error, meanings.map(({ term, alternatives }) => [term.id, alternatives])]);
  return now === before || (before !== undefined && offers(now) === offers(before));
}

/** The habit once these posts are saved, and a test for whether that could change another post's findings. */
export function recount(
  knowledge: Knowledge,
  edited: Counted,
): {
  readonly habit: HabitIndex;
  readonly bearsOn: (post: Omit<Post, 'prose'>, grounds: Grounds) => boolean;
} {
  const { habit, moved } = knowledge.habit.after(edited);
  if (moved.size === 0) return { habit: knowledge.habit, bearsOn: () => false };
  prospectors.set(habit, prospectorIn(knowledge).after(habit, moved));
  return {
    habit,
    bearsOn(post, { contested, asked, leaning }) {
      for (const key of asked) if (moved.has(key)) return true;
      const counts = countsFor(habit, post.path, post.usage);
      if (leaning !== undefined && leaning !== leaningWithout(counts.self, habit, knowledge.lexicon))
        return true;
      const now = [...contestedIn({ ...knowledge, habit }, post, counts, false).values()];
      return now.length !== contested.length || now.some((each, at) => !offersSame(each, contested[at]));
    },
  };
}
