import { englishKey } from '../../base/english-key.ts';
import { fnv1a } from '../../base/hash.ts';
import { memoize, once } from '../../base/memo.ts';
import { linesStartingWith } from '../../base/sorted.ts';
import { type Mark, MARKS, unmarked, type Usage } from './usage.ts';

/** A site's counts as `.gate/habit.json` holds them. A check searches the lines and unpacks only those it needs. */
export interface Habit {
  /** Sorted. A post's number is its place here. */
  readonly posts: readonly string[];
  /** One for each post, by which it is known again after a rename. */
  readonly digests: readonly number[];
  /** Sorted lines of `key|form|uses|post:uses post …`. The form is left out where it is the key, and so is a count of 1. */
  readonly forms: readonly string[];
  /** Only loanwords and English were counted, so it says nothing on Korean words, spacing or unlisted phrases. */
  readonly isPartial?: boolean;
}

/** One exact form under one mark. */
export interface Entry {
  readonly text: string;
  readonly mark: Mark;
  readonly uses: number;
  /** Uses by the post's number. Most entries are never asked for them. */
  readonly posts: () => ReadonlyMap<number, number>;
}

export interface HabitIndex {
  readonly habit: Habit;
  /** Every casing and spacing of a key. */
  readonly entriesOf: (key: string) => readonly Entry[];
  /** The keys that match, and that have a form with at least this many uses. */
  readonly keysWith: (leastUses: number, pattern: RegExp) => string[];
  /** -1 for a post that was not counted. */
  readonly numberOf: (path: string, usage: Usage) => number;
  /** The habit as it would be counted once these posts are saved. An unchanged key keeps its very entries. */
  readonly after: (changed: readonly (readonly [path: string, usage: Usage])[]) => HabitIndex;
}

const MOST_FORMS = 64;

/** Only generated text has so many casings or spacings of one key, and weighing each against each would not end. */
export function commonest<Item>(forms: Item[], usesOf: (form: Item) => number): Item[] {
  return forms.length > MOST_FORMS ? forms.sort((a, b) => usesOf(b) - usesOf(a)).slice(0, MOST_FORMS) : forms;
}

/** The same whatever the order of the post's words. */
export function digestOf(usage: Usage): number {
  let digest = 0;
  usage.forEach((uses, entry) => (digest = (digest + Math.imul(fnv1a(entry), uses)) >>> 0));
  return digest;
}

const item = (post: number, uses: number): string => (uses === 1 ? `${post}` : `${post}:${uses}`);

function lineOf(entry: string, uses: number, items: readonly string[]): string {
  const key = englishKey(unmarked(entry).text);
  return `${key}|${entry === key ? '' : entry}|${uses}|${items.join(' ')}`;
}

export function habitOf(usages: Iterable<readonly [path: string, usage: Usage]>): Habit {
  const sorted = [...usages].sort(([a], [b]) => (a < b ? -1 : 1));
  const sums = new Map<string, { uses: number; items: string[] }>();
  sorted.forEach(([, usage], post) =>
    usage.forEach((uses, entry) => {
      let sum = sums.get(entry);
      if (!sum) sums.set(entry, (sum = { uses: 0, items: [] }));
      sum.uses += uses;
      sum.items.push(item(post, uses));
    }),
  );
  return {
    posts: sorted.map(([path]) => path),
    digests: sorted.map(([, usage]) => digestOf(usage)),
    forms: Array.from(sums, ([entry, { uses, items }]) => lineOf(entry, uses, items)).sort(),
  };
}

const [SPACE, COLON, ZERO] = [0x20, 0x3a, 0x30];

function postsIn(line: string): Map<number, number> {
  const posts = new Map<number, number>();
  let post = -1;
  let number = 0;
  for (let at = line.lastIndexOf('|') + 1; at <= line.length; at++) {
    const code = at < line.length ? line.charCodeAt(at) : SPACE;
    if (code !== SPACE && code !== COLON) number = 10 * number + code - ZERO;
    else {
      if (code === SPACE) posts.set(post < 0 ? number : post, post < 0 ? 1 : number);
      post = code === COLON ? number : -1;
      number = 0;
    }
  }
  return posts;
}

function unpacked(line: string): Entry {
  const keyEnd = line.indexOf('|');
  const formEnd = line.indexOf('|', keyEnd + 1);
  const { mark, text } = unmarked(line.slice(keyEnd + 1, formEnd) || line.slice(0, keyEnd));
  const uses = Number(line.slice(formEnd + 1, line.indexOf('|', formEnd + 1)));
  return { mark, text, uses, posts: once(() => postsIn(line)) };
}

/** The habit once some of its posts have changed. Only the lines that differ are written anew. */
function recounted(habit: Habit, changed: ReadonlyMap<number, Usage>): { habit: Habit; keys: Set<string> } {
  const keys = new Set<string>();
  const fresh = new Map<string, Map<number, number>>();
  changed.forEach((usage, post) =>
    usage.forEach((uses, entry) => fresh.set(entry, (fresh.get(entry) ?? new Map()).set(post, uses))),
  );
  const linesOf = (entry: string, posts: Iterable<[post: number, uses: number]>): string[] => {
    keys.add(englishKey(unmarked(entry).text));
    const sorted = [...posts].sort(([a], [b]) => a - b);
    const items = sorted.map(([post, uses]) => item(post, uses));
    const total = sorted.reduce((sum, [, uses]) => sum + uses, 0);
    return total > 0 ? [lineOf(entry, total, items)] : [];
  };
  const kept = habit.forms.flatMap((line) => {
    const { mark, text, posts } = unpacked(line);
    const entry = MARKS[mark] + text;
    const now = fresh.get(entry);
    fresh.delete(entry);
    let [before, same] = [0, 0];
    posts().forEach((uses, post) => {
      if (changed.has(post)) before++;
      if (now?.get(post) === uses) same++;
    });
    if (same === before && same === (now?.size ?? 0)) return line;
    return linesOf(entry, [...[...posts()].filter(([post]) => !changed.has(post)), ...(now ?? [])]);
  });
  const digests = habit.digests.map((digest, post) => {
    const usage = changed.get(post);
    return usage ? digestOf(usage) : digest;
  });
  const forms = [...kept, ...[...fresh].flatMap(([entry, posts]) => linesOf(entry, posts))].sort();
  return { habit: { ...habit, digests, forms }, keys };
}

const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** With `isGone`, a post that has moved since it was counted cannot vouch for itself under its old name. */
export function indexHabit(
  habit: Habit,
  isGone?: (path: string) => boolean,
  known?: (key: string) => readonly Entry[] | undefined,
): HabitIndex {
  const { posts, digests, forms } = habit;
  const numbers = new Map(posts.map((path, number) => [path, number]));

  function formerNumber(path: string, usage: Usage): number {
    if (!isGone) return -1;
    const digest = digestOf(usage);
    const unchanged = posts.findIndex((former, number) => digests[number] === digest && isGone(former));
    if (unchanged >= 0) return unchanged;
    const [namesake, another] = posts.filter((former) => baseName(former) === baseName(path));
    return namesake !== undefined && another === undefined && isGone(namesake) ? posts.indexOf(namesake) : -1;
  }

  const numberOf = (path: string, usage: Usage): number => numbers.get(path) ?? formerNumber(path, usage);

  return {
    habit,
    numberOf,
    after(changed) {
      const numbered = new Map(changed.map(([path, usage]) => [numberOf(path, usage), usage]));
      // A post that was never counted stays out.
      numbered.delete(-1);
      if (numbered.size === 0) return this;
      const next = recounted(habit, numbered);
      return indexHabit(next.habit, isGone, (key) => (next.keys.has(key) ? undefined : this.entriesOf(key)));
    },
    entriesOf: memoize(
      (key: string) =>
        known?.(key) ?? commonest(linesStartingWith(forms, `${key}|`).map(unpacked), ({ uses }) => uses),
    ),
    keysWith(leastUses, pattern) {
      const keys = new Set<string>();
      for (const line of forms) {
        const keyEnd = line.indexOf('|');
        const usesAt = line.indexOf('|', keyEnd + 1) + 1;
        if (Number.parseInt(line.slice(usesAt, usesAt + 9)) < leastUses) continue;
        const key = line.slice(0, keyEnd);
        if (pattern.test(key)) keys.add(key);
      }
      return [...keys];
    },
  };
}
