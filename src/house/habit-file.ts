import { basename } from 'node:path';
import type { Habit } from '../habit/habit.ts';
import { KINDS } from '../habit/usage.ts';
import { type House, postAt } from './house.ts';
import { isRecord, type StoredFormat } from './stored-file.ts';

const TOTAL = /^[^:]+:\d+:\d+$/;

function isLean(value: unknown): boolean {
  return isRecord(value) && Number.isInteger(value['english']) && Number.isInteger(value['hangul']);
}

function areSortedTotals(lines: unknown): boolean {
  return (
    Array.isArray(lines) &&
    lines.every(
      (line, index) =>
        typeof line === 'string' && TOTAL.test(line) && (index === 0 || lines[index - 1] < line),
    )
  );
}

export const HABIT_FILE: StoredFormat<Habit> = {
  path: '.gate/habit.json',
  version: 1,
  command: 'gate learn',
  isValid(data): data is Record<string, unknown> & Habit {
    const { leans, totals, posts } = data;
    return (
      isRecord(leans) &&
      isLean(leans['names']) &&
      isLean(leans['terms']) &&
      isRecord(totals) &&
      KINDS.every((kind) => areSortedTotals(totals[kind])) &&
      isRecord(posts) &&
      Object.values(posts).every((packed) => typeof packed === 'string')
    );
  },
};

/** A post that has moved since `gate learn` must not vouch for itself under its old name. */
export function renameFinder(
  house: House,
  { posts }: Habit,
): (path: string, packedUsage: string) => string | undefined {
  const isGone = (path: string): boolean => postAt(house, path) === undefined;
  return (path, packedUsage) => {
    const counted = Object.keys(posts);
    const unchanged = counted.find((former) => posts[former] === packedUsage && isGone(former));
    if (unchanged !== undefined) return unchanged;
    const name = `/${basename(path)}`;
    const namesakes = counted.filter((former) => `/${former}`.endsWith(name));
    return namesakes.length === 1 ? namesakes.find(isGone) : undefined;
  };
}
