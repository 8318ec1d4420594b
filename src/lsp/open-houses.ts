import { readdirSync, existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { GateError } from '../base/message.ts';
import { plainPath } from '../config/admits.ts';
import { git } from '../house/git.ts';
import { readGuides } from '../house/guide-files.ts';
import { HABIT_FILE } from '../house/habit-file.ts';
import type { House } from '../house/house.ts';
import { type GateOptions, type HouseGate, openGate } from '../house/open-gate.ts';
import { trackedPosts } from '../house/post-files.ts';

/** The same promise for as long as nothing that the gate was made from has changed. */
export type GateOf = (house: House) => Promise<HouseGate>;

interface Opened {
  readonly sources: readonly string[];
  readonly stamp: string;
  readonly gate: Promise<HouseGate>;
}

const STORE = dirname(HABIT_FILE.path);

function stampOf(house: House, sources: readonly string[]): string {
  const store = join(house.root, STORE);
  const stored = existsSync(store) ? readdirSync(store).filter((name) => name.endsWith('.json')) : [];
  const stamps = [...stored.map((name) => join(store, name)), ...sources].map((file) => {
    const stats = existsSync(file) ? statSync(file, { throwIfNoEntry: false }) : undefined;
    return [stats?.ino, stats?.size, stats?.mtimeMs];
  });
  return JSON.stringify([house.config, house.isInGit, stamps]);
}

/** A folder's time changes when a file is added to it. */
const withFolders = (files: readonly string[]): string[] => [...new Set([...files, ...files.map(dirname)])];

function habitSources(house: House): string[] {
  if (existsSync(join(house.root, HABIT_FILE.path))) return [];
  const posts = trackedPosts(house).map(({ file }) => file);
  if (!house.isInGit) return [house.root, ...withFolders(posts)];
  const index = git(house.root, ['rev-parse', '--git-path', 'index']).toString().trim();
  return [resolve(house.root, index), ...posts];
}

function sourcesOf(house: House): string[] {
  const named = house.config.guides.map((entry) => join(house.root, plainPath(entry)));
  try {
    const guides = readGuides(house).map(({ path }) => join(house.root, path));
    return [...named, ...withFolders(guides), ...habitSources(house)];
  } catch (error) {
    // Opening the gate meets the same fault, and tells of it.
    if (error instanceof GateError) return withFolders(named);
    throw error;
  }
}

/** Compares file times, because not every editor can watch files for a server. */
export function openHouses(options: GateOptions): GateOf {
  const opened = new Map<string, Opened>();
  return (house) => {
    const known = opened.get(house.root);
    if (known && known.stamp === stampOf(house, known.sources)) return known.gate;
    const sources = sourcesOf(house);
    const fresh = { sources, stamp: stampOf(house, sources), gate: openGate(house, options) };
    opened.set(house.root, fresh);
    return fresh.gate;
  };
}
