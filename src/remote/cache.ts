import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { isAbsolute, join } from 'node:path';
import * as v from 'valibot';
import { writeWhole } from '../project/write-file.ts';
import { parseJson } from './reply.ts';
import { setting } from './settings.ts';
import type { Environment } from './types.ts';

/** When it was answered, in milliseconds since 1970, and P(revert). */
export type CachedAnswer = readonly [time: number, probability: number];

/** One version's answers, by the hash of their state. */
export interface Shelf {
  readonly versionHash: string;
  readonly answers: Map<string, CachedAnswer>;
}

const FORMAT = 1;
const MOST_ANSWERS = 50_000;

const stored = v.object({
  format: v.literal(FORMAT),
  versionHash: v.string(),
  answers: v.array(
    v.tuple([v.string(), v.tuple([v.number(), v.pipe(v.number(), v.minValue(0), v.maxValue(1))])]),
  ),
});

export function hash(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 32);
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
  const { versionHash, answers } = result.output;
  return { versionHash, answers: new Map(answers.filter(([, [time]]) => time >= since && time <= now)) };
}

/** Replaces the file whole, so runs side by side can cost each other a request, never a wrong answer. */
export function writeShelf(path: string, { versionHash, answers }: Shelf): void {
  const text = JSON.stringify({ format: FORMAT, versionHash, answers: [...answers].slice(-MOST_ANSWERS) });
  try {
    writeWhole(path, text, { isPrivate: true });
  } catch {
    // A read-only home folder only makes the next run slower.
  }
}
