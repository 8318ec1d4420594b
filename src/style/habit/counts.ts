import { englishKey } from '../../base/english-key.ts';
import { memoize } from '../../base/memo.ts';
import { commonest, digestOf, type Entry, type HabitIndex } from './habit.ts';
import { type Mark, unmarked, type Usage } from './usage.ts';

/** How often an exact form is written in the site's other posts, and in the one being checked. */
export interface Count {
  readonly text: string;
  readonly uses: number;
  readonly posts: number;
  readonly inPost: number;
}

/** The habit as one post sees it. */
export interface Counts {
  /** The habit has this very text, so its totals hold all of the post's uses. */
  readonly isAsCounted: boolean;
  /** Each exact form of a key under these marks, the commonest first. */
  readonly of: (key: string, marks?: readonly Mark[]) => readonly Count[];
  /** Whether some other post has both keys. */
  readonly sharePost: (key: string, other: string) => boolean;
}

export const IN_SENTENCES: readonly Mark[] = ['plain', 'start'];

const NONE: readonly never[] = [];
const parsed = memoize((entry: string) => {
  const { mark, text } = unmarked(entry);
  return { mark, text, key: englishKey(text) };
}, 200_000);

export function total(counts: readonly Count[], text: string = ''): Count {
  let [uses, posts, inPost] = [0, 0, 0];
  for (const count of counts) {
    uses += count.uses;
    posts += count.posts;
    inPost += count.inPost;
  }
  return { text, uses, posts, inPost };
}

function overlap(one: Entry['posts'], other: Entry['posts'], except: number): boolean {
  if (one.size > other.size) return overlap(other, one, except);
  for (const post of one.keys()) if (post !== except && other.has(post)) return true;
  return false;
}

export function countsFor(index: HabitIndex, path: string, usage: Usage): Counts {
  const self = index.numberOf(path, usage);
  const own = new Map<string, string[]>();
  for (const entry of usage.keys()) {
    const { key } = parsed(entry);
    if (!own.get(key)?.push(entry)) own.set(key, [entry]);
  }
  const usesOf = (entry: string): number => usage.get(entry) ?? 0;
  own.forEach((entries, key) => own.set(key, commonest(entries, usesOf)));

  function of(key: string, marks: readonly Mark[] = IN_SENTENCES): readonly Count[] {
    const [entries, inPost] = [index.entriesOf(key), own.get(key) ?? NONE];
    if (entries.length + inPost.length === 0) return NONE;
    const counts: { text: string; uses: number; posts: number; inPost: number }[] = [];
    const countOf = (text: string): (typeof counts)[number] => {
      const known = counts.find((count) => count.text === text);
      if (known) return known;
      const count = { text, uses: 0, posts: 0, inPost: 0 };
      counts.push(count);
      return count;
    };
    entries.forEach(({ text, mark, uses, posts }, place) => {
      const mine = posts.get(self) ?? 0;
      if (!marks.includes(mark) || uses === mine) return;
      const count = countOf(text);
      const earlier =
        count.uses > 0 &&
        entries.slice(0, place).filter((each) => each.text === text && marks.includes(each.mark));
      count.uses += uses - mine;
      // A post that has the form under two marks is one post.
      count.posts += earlier
        ? [...posts.keys()].filter((post) => post !== self && !earlier.some((each) => each.posts.has(post)))
            .length
        : posts.size - Math.sign(mine);
    });
    for (const entry of inPost) {
      const { text, mark } = parsed(entry);
      if (marks.includes(mark)) countOf(text).inPost += usesOf(entry);
    }
    return counts.sort((a, b) => b.uses + b.inPost - a.uses - a.inPost || (a.text < b.text ? 1 : -1));
  }

  return {
    isAsCounted: index.habit.digests[self] === digestOf(usage),
    of,
    sharePost: (key, other) =>
      index
        .entriesOf(key)
        .some(
          (one) =>
            IN_SENTENCES.includes(one.mark) &&
            index.entriesOf(other).some((two) => overlap(one.posts, two.posts, self)),
        ),
  };
}

/** How often two words stand side by side, or are written solid. */
export function pairCount(counts: Counts, left: string, right: string): Count {
  return total(counts.of(englishKey(left + right), ['plain', 'start', 'phrase']));
}
