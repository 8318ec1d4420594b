import { englishKey } from '../../base/english-key.ts';
import { fnv1a } from '../../base/hash.ts';
import { memoize } from '../../base/memo.ts';
import { linesStartingWith } from '../../base/sorted.ts';
import { type Mark, unmarked, type Usage } from './usage.ts';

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
  /** Uses by the post's number. */
  readonly posts: ReadonlyMap<number, number>;
}

export interface HabitIndex {
  readonly habit: Habit;
  /** Every casing and spacing of a key. */
  readonly entriesOf: (key: string) => readonly Entry[];
  /** The keys that match, and that have a form with at least this many uses. */
  readonly keysWith: (leastUses: number, pattern: RegExp) => string[];
  /** -1 for a post that was not counted. */
  readonly numberOf: (path: string, usage: Usage) => number;
  /** The habit as it would be counted once these posts are saved. */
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

export function habitOf(usages: Iterable<readonly [path: string, usage: Usage]>): Habit {
  const sorted = [...usages].sort(([a], [b]) => (a < b ? -1 : 1));
  const sums = new Map<string, { uses: number; posts: string[] }>();
  sorted.forEach(([, usage], post) =>
    usage.forEach((uses, entry) => {
      let sum = sums.get(entry);
      if (!sum) sums.set(entry, (sum = { uses: 0, posts: [] }));
      sum.uses += uses;
      sum.posts.push(uses === 1 ? `${post}` : `${post}:${uses}`);
    }),
  );
  const forms = Array.from(sums, ([entry, { uses, posts }]) => {
    const key = englishKey(unmarked(entry).text);
    return `${key}|${entry === key ? '' : entry}|${uses}|${posts.join(' ')}`;
  });
  return {
    posts: sorted.map(([path]) => path),
    digests: sorted.map(([, usage]) => digestOf(usage)),
    forms: forms.sort(),
  };
}

function unpacked(line: string): Entry & { readonly entry: string } {
  const [key = '', form, uses, packed = ''] = line.split('|');
  const posts = new Map<number, number>();
  for (const item of packed.split(' ')) {
    const colon = item.indexOf(':');
    posts.set(Number.parseInt(item), colon < 0 ? 1 : Number(item.slice(colon + 1)));
  }
  const entry = form || key;
  const { mark, text } = unmarked(entry);
  return { entry, mark, text, uses: Number(uses), posts };
}

/** The habit once some of its posts have changed. */
function recounted(habit: Habit, changed: ReadonlyMap<number, Usage>): Habit {
  const usages = habit.posts.map(() => new Map<string, number>());
  for (const { entry, posts } of habit.forms.map(unpacked))
    posts.forEach((uses, post) => usages[post]?.set(entry, uses));
  const counted = habitOf(
    habit.posts.map((path, post) => [path, changed.get(post) ?? usages[post] ?? new Map()]),
  );
  return { ...habit, ...counted };
}

const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** With `isGone`, a post that has moved since it was counted cannot vouch for itself under its old name. */
export function indexHabit(habit: Habit, isGone?: (path: string) => boolean): HabitIndex {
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
    after: (changed) =>
      indexHabit(
        recounted(habit, new Map(changed.map(([path, usage]) => [numberOf(path, usage), usage]))),
        isGone,
      ),
    entriesOf: memoize((key: string) =>
      commonest(linesStartingWith(forms, `${key}|`).map(unpacked), ({ uses }) => uses),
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
