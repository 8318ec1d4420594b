import { memoize } from '../base/memo.ts';
import { linesStartingWith } from '../base/sorted.ts';
import type { Habit } from './habit.ts';
import { knownKeys, type Lean, type Leans, leansOver, type Vocabulary } from './lean.ts';
import { packUsage, unpackUsage } from './packed-usage.ts';
import { byKind, type Kind, type Usage } from './usage.ts';

export interface Tally {
  readonly uses: number;
  readonly files: number;
}

/** The house's habit without one post. */
export interface OtherPosts {
  readonly tally: (kind: Kind, term: string) => Tally;
  readonly leans: Leans;
}

export interface HabitIndex {
  readonly habit: Habit;
  readonly tally: (kind: Kind, term: string) => Tally;
  readonly terms: (kind: Kind, prefix?: string) => string[];
  readonly without: (path: string, usage: Usage) => OtherPosts;
}

const NEVER: Tally = { uses: 0, files: 0 };

function shifted(total: Lean, removed: Lean, added: Lean): Lean {
  return {
    english: Math.max(0, total.english - removed.english + added.english),
    hangul: Math.max(0, total.hangul - removed.hangul + added.hangul),
  };
}

/** `formerPath` tells under which name a post that the habit lacks was counted, if it has been renamed since. */
export function indexHabit(
  habit: Habit,
  vocabulary: Vocabulary,
  formerPath?: (path: string, packedUsage: string) => string | undefined,
): HabitIndex {
  const tallies = byKind((kind) =>
    memoize((term: string): Tally => {
      const [, uses, files] = linesStartingWith(habit.totals[kind], `${term}:`)[0]?.split(':') ?? [];
      return uses === undefined ? NEVER : { uses: Number(uses), files: Number(files) };
    }),
  );
  const tally = (kind: Kind, term: string): Tally => tallies[kind](term);

  function without(path: string, usage: Usage): OtherPosts {
    const countedAs = Object.hasOwn(habit.posts, path) ? path : formerPath?.(path, packUsage(usage));
    if (countedAs === undefined) return { tally, leans: habit.leans };

    const counted = unpackUsage(habit.posts[countedAs] ?? '');
    const elsewhere = (kind: Kind, term: string): Tally => {
      const total = tally(kind, term);
      const own = counted[kind].get(term);
      return own === undefined ? total : { uses: total.uses - own, files: total.files - 1 };
    };
    const keys = knownKeys(vocabulary, counted.english.keys(), counted.hangul.keys());
    const before = leansOver(vocabulary, keys, (kind, term) => tally(kind, term).uses);
    const after = leansOver(vocabulary, keys, (kind, term) => elsewhere(kind, term).uses);
    return {
      tally: elsewhere,
      leans: {
        names: shifted(habit.leans.names, before.names, after.names),
        terms: shifted(habit.leans.terms, before.terms, after.terms),
      },
    };
  }

  return {
    habit,
    tally,
    without,
    terms: (kind, prefix = '') =>
      linesStartingWith(habit.totals[kind], prefix).map((line) => line.slice(0, line.indexOf(':'))),
  };
}
