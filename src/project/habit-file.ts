import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Habit, type HabitSource, sourceOf } from '../style/habit/habit.ts';
import { openSealed } from '../style/habit/sealed.ts';
import { KINDS } from '../style/habit/usage.ts';
import { type Site, postAt } from './site.ts';
import { isRecord, MAX_STORED_BYTES, readStored, type StoredFormat } from './stored-file.ts';
import { about } from './text-file.ts';

const TOTAL = /^[^:]+:\d+:\d+$/;
const SOUND = /^[a-z]\d+:./;

function isLean(value: unknown): boolean {
  return isRecord(value) && Number.isInteger(value['english']) && Number.isInteger(value['hangul']);
}

function areSorted(lines: unknown, form: RegExp): boolean {
  return (
    Array.isArray(lines) &&
    lines.every(
      (line, index) =>
        typeof line === 'string' && form.test(line) && (index === 0 || lines[index - 1] < line),
    )
  );
}

export const HABIT_FILE: StoredFormat<Habit> = {
  path: '.gate/habit.json',
  version: 1,
  command: 'gate learn',
  isValid(data): data is Record<string, unknown> & Habit {
    const { leans, totals, sounds, posts } = data;
    return (
      isRecord(leans) &&
      isLean(leans['names']) &&
      isLean(leans['terms']) &&
      isRecord(totals) &&
      KINDS.every((kind) => areSorted(totals[kind], TOTAL)) &&
      areSorted(sounds, SOUND) &&
      isRecord(posts) &&
      Object.values(posts).every((packed) => typeof packed === 'string')
    );
  },
};

function sealedHabit({ root, index }: Site): HabitSource | undefined {
  const file = join(root, HABIT_FILE.path);
  const staged = index?.entryAt(file);
  if ((staged && index?.differs(staged)) || !existsSync(file)) return undefined;
  const stats = statSync(file);
  return stats.isFile() && stats.size <= MAX_STORED_BYTES
    ? openSealed(readFileSync(file), HABIT_FILE.version)
    : undefined;
}

/** The learned habit. A file that a formatter, a merge or CRLF has changed is parsed and validated whole. */
export function readHabit(site: Site): HabitSource | undefined {
  const intact = about(HABIT_FILE.path, () => sealedHabit(site));
  if (intact) return intact;
  const habit = readStored(site, HABIT_FILE);
  return habit && sourceOf(habit);
}

/** A post that has moved since `gate learn` must not vouch for itself under its old name. */
export function renameFinder(
  site: Site,
  { postsWith }: HabitSource,
): (path: string, packedUsage: string) => string | undefined {
  const isGone = (path: string): boolean => postAt(site, path) === undefined;
  return (path, packedUsage) => {
    const unchanged = postsWith(packedUsage).find(
      ([former, packed]) => packed === packedUsage && isGone(former),
    );
    if (unchanged !== undefined) return unchanged[0];
    const name = basename(path);
    const namesakes = postsWith(name)
      .map(([former]) => former)
      .filter((former) => `/${former}`.endsWith(`/${name}`));
    return namesakes.length === 1 ? namesakes.find(isGone) : undefined;
  };
}
