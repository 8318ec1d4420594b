import { memoize } from '../../base/memo.ts';
import type { WordsBySound } from '../../terms/lexicon/types.ts';
import { type Habit, type HabitSource, sourceOf } from './habit.ts';
import { type Leans, leanShifter, type Vocabulary } from './lean.ts';
import { packUsage, unpackUsage } from './packed-usage.ts';
import { byKind, type Kind, type Usage } from './usage.ts';

export interface Tally {
  readonly uses: number;
  readonly files: number;
}

/** A term with the whole site's tally. Holding on to one saves a search for every post that uses the term. */
export interface Counted extends Tally {
  readonly kind: Kind;
  readonly term: string;
}

/** The site's habit without one post. */
export interface OtherPosts {
  readonly tally: (inSite: Counted) => Tally;
  readonly leans: Leans;
  /** What the habit has counted for the post itself. */
  readonly counted?: Usage;
}

export interface HabitIndex {
  readonly source: HabitSource;
  readonly tally: (kind: Kind, term: string) => Counted;
  readonly terms: (kind: Kind, prefix?: string) => string[];
  readonly wordsBySound: WordsBySound;
  readonly without: (path: string, usage: Usage) => OtherPosts;
}

/** `formerPath` tells under which name a post that the habit lacks was counted, if it has been renamed since. */
export function indexHabit(
  habit: Habit | HabitSource,
  vocabulary: Vocabulary,
  formerPath?: (path: string, packedUsage: string) => string | undefined,
): HabitIndex {
  const source = 'totals' in habit ? sourceOf(habit) : habit;
  const tallies = byKind((kind) =>
    memoize((term: string): Counted => {
      const [, uses = 0, files = 0] = source.linesOf(kind, `${term}:`)[0]?.split(':') ?? [];
      return { kind, term, uses: Number(uses), files: Number(files) };
    }),
  );
  const tally = (kind: Kind, term: string): Counted => tallies[kind](term);
  const leansWithout = leanShifter(vocabulary, source.leans, (kind, term) => tally(kind, term).uses);

  function without(path: string, usage: Usage): OtherPosts {
    const packed = source.usageOf(path) ?? source.usageOf(formerPath?.(path, packUsage(usage)) ?? path);
    if (packed === undefined) return { tally: ({ uses, files }) => ({ uses, files }), leans: source.leans };

    const counted = unpackUsage(packed);
    const elsewhere = ({ kind, term, uses, files }: Counted): Tally => {
      const own = uses === 0 ? undefined : counted[kind].get(term);
      return own === undefined ? { uses, files } : { uses: uses - own, files: files - 1 };
    };
    return { tally: elsewhere, counted, leans: leansWithout(counted) };
  }

  return {
    source,
    tally,
    without,
    terms: (kind, prefix = '') =>
      source.linesOf(kind, prefix).map((line) => line.slice(0, line.indexOf(':'))),
    wordsBySound: (sound) =>
      source
        .linesOf('sounds', `${sound}:`)[0]
        ?.slice(sound.length + 1)
        .split(',') ?? [],
  };
}
