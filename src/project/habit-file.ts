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

export const HABIT_FILE: StoredFormat<Habit> = {
  path: '.gate/habit.json',
  version: 2,
  command: 'gate learn',
  isValid(data): data is Record<string, unknown> & Habit {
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
