import { englishKey, isKey } from '../../base/english-key.ts';
import { memoize } from '../../base/memo.ts';
import { Consultation } from './consultation.ts';
import { commonest, digestOf, type HabitIndex } from './habit.ts';
import { IN_SENTENCES, type Mark, unmarked, type Usage } from './usage.ts';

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
  readonly consultation: Consultation;
}

const NONE: readonly never[] = [];

export function total(counts: readonly Count[], text: string = ''): Count {
  let uses = 0;
  let posts = 0;
  let inPost = 0;
  for (const count of counts) {
    uses += count.uses;
    posts += count.posts;
    inPost += count.inPost;
  }
  return { text, uses, posts, inPost };
}

function commonerFirst(a: Count, b: Count): number {
  return b.uses + b.inPost - a.uses - a.inPost || (a.text < b.text ? 1 : -1);
}

export function countsFor(index: HabitIndex, path: string, usage: Usage): Counts {
  const self = index.numberOf(path, usage);
  const consultation = new Consultation(index, self);
  // Most entries are their own key, and need no second index.
  const variants = new Map<string, string[]>();
  for (const entry of usage.keys()) {
    const key = isKey(entry) ? entry : englishKey(unmarked(entry).text);
    if (key !== entry && !variants.get(key)?.push(entry)) variants.set(key, [entry]);
  }
  const usesOf = (entry: string): number => usage.get(entry) ?? 0;

  function count(key: string, marks: readonly Mark[]): readonly Count[] {
    const entries = consultation.entriesOf(key);
    const inPost = usage.has(key) ? [key, ...(variants.get(key) ?? NONE)] : variants.get(key);
    if (entries.length === 0 && !inPost) return NONE;
    const counts: { text: string; uses: number; posts: number; inPost: number }[] = [];
    const countOf = (text: string): (typeof counts)[number] => {
      for (const known of counts) if (known.text === text) return known;
      const added = { text, uses: 0, posts: 0, inPost: 0 };
      counts.push(added);
      return added;
    };
    entries.forEach(({ text, mark, uses, posts }, place) => {
      if (!marks.includes(mark)) return;
      const mine = posts().get(self) ?? 0;
      if (uses === mine) return;
      const form = countOf(text);
      const earlier =
        form.uses > 0 &&
        entries.slice(0, place).filter((each) => each.text === text && marks.includes(each.mark));
      form.uses += uses - mine;
      // A post that has the form under two marks is one post.
      form.posts += earlier
        ? [...posts().keys()].filter(
            (post) => post !== self && !earlier.some((each) => each.posts().has(post)),
          ).length
        : posts().size - Math.sign(mine);
    });
    for (const entry of inPost ? commonest(inPost, usesOf) : NONE) {
      const { text, mark } = unmarked(entry);
      if (marks.includes(mark)) countOf(text).inPost += usesOf(entry);
    }
    return counts.length > 1 ? counts.sort(commonerFirst) : counts;
  }

  const inSentences = memoize((key: string) => count(key, IN_SENTENCES));
  return {
    isAsCounted: index.habit.digests[self] === digestOf(usage),
    of: (key, marks = IN_SENTENCES) => (marks === IN_SENTENCES ? inSentences(key) : count(key, marks)),
    consultation,
  };
}

/** How often two words stand side by side, or are written solid. */
export function pairCount(counts: Counts, left: string, right: string): Count {
  return total(counts.of(englishKey(left + right), ['plain', 'start', 'phrase']));
}
