import { linesStartingWith } from '../../base/sorted.ts';
import { groupBySound } from '../../terms/lexicon/skeleton.ts';
import { knownKeys, type Leans, leansOver, type Vocabulary } from './lean.ts';
import { packUsage } from './packed-usage.ts';
import { byKind, type Kind, KINDS, type Usage, WRITTEN_ENGLISH } from './usage.ts';

/**
 * A site's counts, in the form of `.gate/habit.json`. Packed strings are searched where they lie, so checking
 * one post does not unpack the whole site, and a learned habit and a fresh one cannot disagree.
 */
export interface Habit {
  readonly leans: Leans;
  /** Sorted lines of `term:uses:posts`. */
  readonly totals: Readonly<Record<Kind, readonly string[]>>;
  /** Sorted lines of `sound:word,word`: the site's English, ready to be matched by sound. */
  readonly sounds: readonly string[];
  /** Each post's packed usage, so that it can be subtracted when that post is checked. */
  readonly posts: Readonly<Record<string, string>>;
}

/** What a check asks of a habit. It need not be in memory whole. */
export interface HabitSource {
  readonly leans: Leans;
  readonly linesOf: (table: Kind | 'sounds', prefix: string) => readonly string[];
  readonly usageOf: (path: string) => string | undefined;
  /** Every post whose path or packed usage contains the text, and perhaps others. */
  readonly postsWith: (text: string) => (readonly [path: string, packedUsage: string])[];
}

export function sourceOf({ leans, totals, sounds, posts }: Habit): HabitSource {
  return {
    leans,
    linesOf: (table, prefix) => linesStartingWith(table === 'sounds' ? sounds : totals[table], prefix),
    usageOf: (path) => (Object.hasOwn(posts, path) ? posts[path] : undefined),
    postsWith: () => Object.entries(posts),
  };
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
      const english = new Set(WRITTEN_ENGLISH.flatMap((kind) => [...sums[kind].keys()]));
      return {
        leans: leansOver(vocabulary, keys, (kind, term) => sums[kind].get(term)?.uses ?? 0),
        totals: byKind((kind) =>
          Array.from(sums[kind], ([term, { uses, files }]) => `${term}:${uses}:${files}`).sort(),
        ),
        sounds: Array.from(
          groupBySound(english),
          ([sound, words]) => `${sound}:${words.sort().join()}`,
        ).sort(),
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
