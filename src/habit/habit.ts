import { knownKeys, type Leans, leansOver, type Vocabulary } from './lean.ts';
import { packUsage } from './packed-usage.ts';
import { byKind, type Kind, KINDS, type Usage } from './usage.ts';

/**
 * A house's counts, in the form of `.gate/habit.json`. Packed strings are searched where they lie, so checking
 * one post does not unpack the whole site, and a learned habit and a fresh one cannot disagree.
 */
export interface Habit {
  readonly leans: Leans;
  /** Sorted lines of `term:uses:posts`. */
  readonly totals: Readonly<Record<Kind, readonly string[]>>;
  /** Each post's packed usage, so that it can be subtracted when that post is checked. */
  readonly posts: Readonly<Record<string, string>>;
}

export interface HabitCounter {
  readonly add: (path: string, usage: Usage) => void;
  readonly finish: () => Habit;
}

export function habitCounter(vocabulary: Vocabulary): HabitCounter {
  const sums = byKind(() => new Map<string, { uses: number; files: number }>());
  const posts: [string, string][] = [];
  return {
    add(path, usage) {
      posts.push([path, packUsage(usage)]);
      for (const kind of KINDS) {
        usage[kind].forEach((uses, term) => {
          const sum = sums[kind].get(term);
          if (sum === undefined) return void sums[kind].set(term, { uses, files: 1 });
          sum.uses += uses;
          sum.files++;
        });
      }
    },
    finish() {
      const keys = knownKeys(vocabulary, sums.english.keys(), sums.hangul.keys());
      return {
        leans: leansOver(vocabulary, keys, (kind, term) => sums[kind].get(term)?.uses ?? 0),
        totals: byKind((kind) =>
          Array.from(sums[kind], ([term, { uses, files }]) => `${term}:${uses}:${files}`).sort(),
        ),
        posts: Object.fromEntries(posts.toSorted(([a], [b]) => (a < b ? -1 : 1))),
      };
    },
  };
}

export function habitOf(vocabulary: Vocabulary, usages: Iterable<readonly [string, Usage]>): Habit {
  const counter = habitCounter(vocabulary);
  for (const [path, usage] of usages) counter.add(path, usage);
  return counter.finish();
}
