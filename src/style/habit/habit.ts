import { englishKey } from '../../base/english-key.ts';
import { memoize } from '../../base/memo.ts';
import { linesStartingWith } from '../../base/sorted.ts';
import type { Post } from '../../terms/post.ts';
import { digestOf, forEachEntry, type Mark, MARKS, unmarked, type Usage } from '../../terms/usage.ts';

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

/** The numbers of the posts that have a form, ascending, and its uses in each. */
export interface Spread {
  readonly posts: number[];
  readonly uses: number[];
}

const [SPACE, COLON, ZERO] = [0x20, 0x3a, 0x30];

/** One exact form under one mark. */
export class Entry {
  readonly text: string;
  readonly mark: Mark;
  readonly uses: number;
  readonly #line: string;
  #spread: Spread | undefined;

  constructor(line: string) {
    const keyEnd = line.indexOf('|');
    const formEnd = line.indexOf('|', keyEnd + 1);
    const { mark, text } = unmarked(line.slice(keyEnd + 1, formEnd) || line.slice(0, keyEnd));
    this.text = text;
    this.mark = mark;
    this.uses = Number.parseInt(line.slice(formEnd + 1, formEnd + 11));
    this.#line = line;
  }

  /** Most entries are never asked for it. */
  get spread(): Spread {
    return (this.#spread ??= spreadIn(this.#line));
  }
}

function spreadIn(line: string): Spread {
  const posts: number[] = [];
  const uses: number[] = [];
  let number = 0;
  for (let at = line.lastIndexOf('|') + 1; at <= line.length; at++) {
    const code = at < line.length ? line.charCodeAt(at) : SPACE;
    if (code !== SPACE && code !== COLON) number = 10 * number + code - ZERO;
    else {
      const isCount = posts.length > uses.length;
      if (!isCount) posts.push(number);
      if (code === SPACE) uses.push(isCount ? number : 1);
      number = 0;
    }
  }
  return { posts, uses };
}

export interface HabitIndex {
  readonly habit: Habit;
  /** Every casing and spacing of a key. */
  readonly entriesOf: (key: string) => readonly Entry[];
  /** The keys that match, and that have a form with at least this many uses. */
  readonly keysWith: (leastUses: number, pattern: RegExp) => string[];
  /** -1 for a post that was not counted. */
  readonly numberOf: (path: string, usage: Usage) => number;
  /** The habit as it would be counted once these posts are saved, and the keys whose counts that moves. */
  readonly after: (changed: Counted) => { readonly habit: HabitIndex; readonly moved: ReadonlySet<string> };
}

export type Counted = readonly { readonly path: string; readonly usage: Usage }[];

const MOST_FORMS = 64;

/** Only generated text has so many casings or spacings of one key, and weighing each against each would not end. */
export function commonest<Item>(forms: Item[], usesOf: (form: Item) => number): Item[] {
  return forms.length > MOST_FORMS ? forms.sort((a, b) => usesOf(b) - usesOf(a)).slice(0, MOST_FORMS) : forms;
}

function lineOf(entry: string, { posts, uses }: Spread): string {
  const key = englishKey(unmarked(entry).text);
  const items = posts.map((post, at) => (uses[at] === 1 ? post : `${post}:${uses[at]}`));
  return `${key}|${entry === key ? '' : entry}|${uses.reduce((a, b) => a + b)}|${items.join(' ')}`;
}

/** By entry. The posts come in ascending order. */
function spreadsOf(usages: Iterable<[post: number, usage: Usage]>): Map<string, Spread> {
  const spreads = new Map<string, Spread>();
  for (const [post, usage] of usages) {
    forEachEntry(usage, (entry, uses) => {
      const spread = spreads.get(entry);
      if (!spread) return void spreads.set(entry, { posts: [post], uses: [uses] });
      spread.posts.push(post);
      spread.uses.push(uses);
    });
  }
  return spreads;
}

export function habitOf(counted: Counted): Habit {
  const sorted = counted.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const usages = sorted.map(({ usage }) => usage);
  return {
    posts: sorted.map(({ path }) => path),
    digests: usages.map(digestOf),
    forms: Array.from(spreadsOf(usages.entries()), ([entry, spread]) => lineOf(entry, spread)).sort(),
  };
}

/** A page with no Korean prose is no post of the site's. */
export function countHabit(posts: readonly Post[]): Habit {
  return habitOf(posts.filter(({ prose }) => prose.blocks.length > 0));
}

const UNWRITTEN: Spread = { posts: [], uses: [] };

/** `before` with `now` in place of what the changed posts had, or undefined if that is the same. */
function respread(before: Spread, now: Spread, changed: ReadonlyMap<number, Usage>): Spread | undefined {
  let next = 0;
  const isSame = (post: number, at: number): boolean =>
    !changed.has(post) || (now.posts[next] === post && now.uses[next++] === before.uses[at]);
  if (before.posts.every(isSame) && next === now.posts.length) return undefined;
  const pairsOf = ({ posts, uses }: Spread): [number, number][] =>
    posts.map((post, at) => [post, uses[at] ?? 0]);
  const pairs = [...pairsOf(before).filter(([post]) => !changed.has(post)), ...pairsOf(now)];
  pairs.sort(([a], [b]) => a - b);
  return { posts: pairs.map(([post]) => post), uses: pairs.map(([, uses]) => uses) };
}

/** The habit once some of its posts have changed. Only the lines that differ are written anew. */
function recounted(habit: Habit, changed: ReadonlyMap<number, Usage>): { habit: Habit; moved: Set<string> } {
  const moved = new Set<string>();
  const fresh = spreadsOf([...changed].sort(([a], [b]) => a - b));
  const forms: string[] = [];
  const write = (entry: string, spread: Spread): void => {
    moved.add(englishKey(unmarked(entry).text));
    if (spread.posts.length > 0) forms.push(lineOf(entry, spread));
  };
  for (const line of habit.forms) {
    const { mark, text, spread } = new Entry(line);
    const entry = MARKS[mark] + text;
    const now = respread(spread, fresh.get(entry) ?? UNWRITTEN, changed);
    fresh.delete(entry);
    if (now) write(entry, now);
    else forms.push(line);
  }
  for (const [entry, spread] of fresh) write(entry, spread);
  const digests = [...habit.digests];
  for (const [post, usage] of changed) digests[post] = digestOf(usage);
  return { habit: { ...habit, digests, forms: forms.sort() }, moved };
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
    after(changed) {
      const numbered = new Map(changed.map(({ path, usage }) => [numberOf(path, usage), usage]));
      // A post that was never counted stays out.
      numbered.delete(-1);
      if (numbered.size === 0) return { habit: this, moved: new Set() };
      const next = recounted(habit, numbered);
      return { habit: indexHabit(next.habit, isGone), moved: next.moved };
    },
    entriesOf: memoize((key: string) =>
      commonest(
        linesStartingWith(forms, `${key}|`).map((line) => new Entry(line)),
        ({ uses }) => uses,
      ),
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
