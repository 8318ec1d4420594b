import { englishKey } from '../base/english-key.ts';
import { type Habit, habitOf } from '../style/habit/habit.ts';
import { tailKind } from '../terms/hangul/tail.ts';
import { MARKS, Tally, unmarked, type Usage } from '../terms/usage.ts';
import { isRecord, type StoredFormat } from './stored-file.ts';

const LINE = /^[^|]*\|[^|]*\|\d+\|[\d: ]+$/;

function areSorted(lines: unknown): boolean {
  return (
    Array.isArray(lines) &&
    lines.every(
      (line, index) =>
        typeof line === 'string' && LINE.test(line) && (index === 0 || lines[index - 1] < line),
    )
  );
}

/** Version 1 packs a post as `hangul|english|casing|phrase|code|pair`, each a list of `term` or `term:uses`. */
function firstVersionUsage(packed: string): Usage {
  const [hangul = [], , casing = [], phrase = [], code = [], pair = []] = packed.split('|').map((section) =>
    section
      .split(',')
      .filter(Boolean)
      .map((item) => ({ term: item.split(':')[0] ?? '', uses: Number(item.split(':')[1] ?? 1) })),
  );
  // It counted every way to cut an unknown word from its particle.
  const stems = new Set(hangul.map(({ term }) => term));
  const isUncut = (term: string): boolean =>
    [1, 2].some(
      (cut) =>
        term.length - cut > 2 && stems.has(term.slice(0, -cut)) && tailKind(term.slice(-cut)) === 'particle',
    );
  const tally = new Tally();
  const add = (entry: string, uses: number): void => {
    const { mark, text } = unmarked(entry);
    tally.count(tally.idOf(text), mark, uses);
  };
  for (const { term, uses } of hangul) if (!isUncut(term)) add(term, uses);
  for (const { term, uses } of casing)
    add(term.slice(term.indexOf('=') + 1).replace(/^\^(?![A-Z][^A-Z]*$)/, ''), uses);
  // These were stored in lower case, which would pass for a habit of casing.
  const cased = new Map(tally.forms.map((text) => [englishKey(text), text]));
  for (const { term, uses } of [...phrase, ...pair])
    add(MARKS.phrase + (cased.get(englishKey(term)) ?? term), uses);
  for (const { term, uses } of code) add(MARKS.code + term, uses);
  return tally.usage;
}

export interface FrozenHabit extends Habit {
  /** The site has private posts. They are not in the file, and each check counts them. */
  readonly lacksPrivatePosts?: boolean;
}

/** A line as `key|form|`, its uses, and its `post:uses` items. */
function partsOf(line: string): [form: string, uses: number, items: string[]] {
  const [key, form, uses, items = ''] = line.split('|');
  return [`${key}|${form}|`, Number(uses), items.split(' ')];
}

/** The habit of two sets of posts that share none. */
export function joinedHabits(first: Habit, second: Habit): Habit {
  const renumbered = (item: string): string =>
    item.replace(/^\d+/, (post) => `${Number(post) + first.posts.length}`);
  const lines = new Map(first.forms.map((line) => [partsOf(line)[0], line]));
  for (const [form, uses, items] of second.forms.map(partsOf)) {
    const known = lines.get(form);
    const [, earlier, others] = known === undefined ? [form, 0, []] : partsOf(known);
    lines.set(form, `${form}${earlier + uses}|${[...others, ...items.map(renumbered)].join(' ')}`);
  }
  const [posts, digests] = [first.posts.concat(second.posts), first.digests.concat(second.digests)];
  return { ...first, posts, digests, forms: [...lines.values()].sort() };
}

/** Drops the forms that only the edited posts have, unless their staged text has them too. */
export function withoutUnstaged(habit: Habit, edited: ReadonlySet<string>, staged: Habit): Habit {
  const shown = new Set(staged.forms.map((line) => partsOf(line)[0]));
  const forms = habit.forms.filter((line) => {
    const [form, , items] = partsOf(line);
    return shown.has(form) || items.some((item) => !edited.has(habit.posts[Number.parseInt(item)] ?? ''));
  });
  return { ...habit, forms };
}

export const HABIT_FILE: StoredFormat<FrozenHabit> = {
  path: '.gate/habit.json',
  version: 2,
  command: 'gate learn',
  isValid(data): data is Record<string, unknown> & FrozenHabit {
    const { posts, digests, forms } = data;
    return (
      Array.isArray(posts) &&
      posts.every((path) => typeof path === 'string') &&
      Array.isArray(digests) &&
      areSorted(forms)
    );
  },
  migrate({ version, posts }) {
    if (
      version !== 1 ||
      !isRecord(posts) ||
      !Object.values(posts).every((packed) => typeof packed === 'string')
    )
      return undefined;
    return {
      ...habitOf(
        Object.entries(posts).map(([path, packed]) => ({ path, usage: firstVersionUsage(String(packed)) })),
      ),
      isPartial: true,
    };
  },
};
