import { readFile } from 'node:fs/promises';
import { isAbsolute, join } from 'node:path';
import * as v from 'valibot';
import { sha256 } from '../host.ts';
import { parseJson } from '../project/stored-file.ts';
import { writeWhole } from '../project/write-file.ts';
import { type Environment, setting } from './destination.ts';

/** When it was answered, in milliseconds since 1970, and its probabilities. */
export type CachedAnswer = readonly [time: number, shares: readonly number[]];

/** One version's answers, by the hash of their request. */
interface Shelf {
  readonly versionHash: string;
  readonly fingerprint?: readonly number[];
  readonly answers: Map<string, CachedAnswer>;
}

const FORMAT = 2;
const MOST_ANSWERS = 50_000;

const shares = v.array(v.pipe(v.number(), v.minValue(0), v.maxValue(1)));
const stored = v.object({
  format: v.literal(FORMAT),
  versionHash: v.string(),
  fingerprint: v.optional(shares),
  answers: v.array(v.tuple([v.string(), v.tuple([v.number(), shares])])),
});

export function keyOf(value: unknown): string {
  return sha256(JSON.stringify(value)).slice(0, 32);
}

/** Outside the repository, where a pull request could plant answers. So a relative path will not do. */
export function userCacheFolder(env: Environment, platform: string = process.platform): string | undefined {
  const home = setting(env, 'HOME');
  const usual =
    platform === 'win32'
      ? setting(env, 'LOCALAPPDATA')
      : home && join(home, platform === 'darwin' ? 'Library/Caches' : '.cache');
  const root = [setting(env, 'XDG_CACHE_HOME'), usual].find((path) => path && isAbsolute(path));
  return root && join(root, 'loanword-gate');
}

/** The answers given from `since` to `now`. A missing or damaged file holds none. */
export async function readShelf(path: string, since: number, now: number): Promise<Shelf | undefined> {
  const result = v.safeParse(stored, parseJson(await readFile(path, 'utf8').catch(() => '')));
  if (!result.success) return undefined;
  const { answers, ...rest } = result.output;
  return { ...rest, answers: new Map(answers.filter(([, [time]]) => time >= since && time <= now)) };
}

/** Replaces the file whole, so runs side by side can cost each other a request, never a wrong answer. */
export function writeShelf(path: string, { answers, ...rest }: Shelf): void {
  const text = JSON.stringify({ format: FORMAT, ...rest, answers: [...answers].slice(-MOST_ANSWERS) });
  try {
    writeWhole(path, text, { isPrivate: true });
  } catch {
    // A read-only home folder only makes the next run slower.
  }
}
