import { englishKey } from '../../base/english-key.ts';
import { addTo } from '../../base/grouped.ts';
import { once } from '../../base/memo.ts';
import { lastAtMost } from '../../base/sorted.ts';
import {
  ALL_MARKS,
  digestOf,
  IN_SENTENCES,
  type Mark,
  NO_USAGE,
  type Usage,
  usesOf,
} from '../../terms/usage.ts';
import { commonest, type HabitIndex, type Spread } from './habit.ts';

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
  /** The post's own uses of a key, in any form and under any mark. */
  readonly inPost: (key: string) => number;
  /** The post's number in the habit, or -1. */
  readonly self: number;
  /** The keys that have been looked up in the habit. No other count bears on the post. */
  readonly asked: ReadonlySet<string>;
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

function usesIn({ posts, uses }: Spread, post: number): number {
  const at = lastAtMost(posts, post);
  return at >= 0 && posts[at] === post ? (uses[at] ?? 0) : 0;
}

/** Left out, the post is one that the habit has not counted and that has no words. */
export function countsFor(index: HabitIndex, path: string = '\0', usage: Usage = NO_USAGE): Counts {
  const self = index.numberOf(path, usage);
  const asked = new Set<string>();
  const formsByKey = once(() => {
    const forms = new Map<string, number[]>();
    usage.forms.forEach((text, form) => addTo(forms, englishKey(text), form));
    return forms;
  });

  function usesUnder(marks: readonly Mark[], form: number): number {
    let uses = 0;
    for (const mark of marks) uses += usesOf(usage, form, mark);
    return uses;
  }

  function count(key: string, marks: readonly Mark[]): readonly Count[] {
    asked.add(key);
    const entries = index.entriesOf(key);
    const own = formsByKey().get(key);
    if (entries.length === 0 && !own) return NONE;
    const counts: { text: string; uses: number; posts: number; inPost: number }[] = [];
    for (const { text, mark, uses, spread } of entries) {
      const mine = usesIn(spread, self);
      if (uses === mine || !marks.includes(mark)) continue;
      const known = counts.find((each) => each.text === text);
      if (!known) {
        counts.push({ text, uses: uses - mine, posts: spread.posts.length - Math.sign(mine), inPost: 0 });
        continue;
      }
      // A post that has the form under two marks is one post.
      const all = entries.filter((each) => each.text === text && marks.includes(each.mark));
      known.uses += uses - mine;
      known.posts = new Set([self, ...all.flatMap((each) => each.spread.posts)]).size - 1;
    }
    for (const form of own ? commonest(own, (each) => usesUnder(ALL_MARKS, each)) : NONE) {
      const [text = '', inPost] = [usage.forms[form], usesUnder(marks, form)];
      const known = counts.find((each) => each.text === text);
      if (known) known.inPost = inPost;
      else if (inPost > 0) counts.push({ text, uses: 0, posts: 0, inPost });
    }
    return counts.length > 1 ? counts.sort(commonerFirst) : counts;
  }

  const inSentences = new Map<string, readonly Count[]>();
  return {
    self,
    asked,
    isAsCounted: index.habit.digests[self] === digestOf(usage),
    of(key, marks = IN_SENTENCES) {
      if (marks !== IN_SENTENCES) return count(key, marks);
      let counts = inSentences.get(key);
      if (!counts) inSentences.set(key, (counts = count(key, marks)));
      return counts;
    },
    inPost: (key) =>
      (formsByKey().get(key) ?? NONE).reduce((sum, form) => sum + usesUnder(ALL_MARKS, form), 0),
  };
}

/** How often two words stand side by side, or are written solid. */
export function pairCount(counts: Counts, left: string, right: string): Count {
  return total(counts.of(englishKey(left + right), ['plain', 'start', 'phrase']));
}
