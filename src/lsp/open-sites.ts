import { readdirSync, existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { GateError } from '../base/message.ts';
import { plainPath } from '../project/config/admits.ts';
import { git } from '../project/git/git.ts';
import { readGuides } from '../project/guide-files.ts';
import { HABIT_FILE } from '../project/habit-file.ts';
import type { Site } from '../project/site.ts';
import { type GateOptions, type SiteGate, openGate } from '../project/open-gate.ts';
import { trackedPosts } from '../project/post-files.ts';

/** The same promise for as long as nothing that the gate was made from has changed. */
export type GateOf = (site: Site) => Promise<SiteGate>;

interface Opened {
  readonly sources: readonly string[];
  readonly stamp: string;
  readonly gate: Promise<SiteGate>;
}

const STORE = dirname(HABIT_FILE.path);

function stampOf(site: Site, sources: readonly string[]): string {
  const store = join(site.root, STORE);
  const stored = existsSync(store) ? readdirSync(store).filter((name) => name.endsWith('.json')) : [];
  const stamps = [...stored.map((name) => join(store, name)), ...sources].map((file) => {
    const stats = existsSync(file) ? statSync(file, { throwIfNoEntry: false }) : undefined;
    return [stats?.ino, stats?.size, stats?.mtimeMs];
  });
  return JSON.stringify([site.config, site.isInGit, stamps]);
}

/** A folder's time changes when a file is added to it. */
const withFolders = (files: readonly string[]): string[] => [...new Set([...files, ...files.map(dirname)])];

function habitSources(site: Site): string[] {
  if (existsSync(join(site.root, HABIT_FILE.path))) return [];
  const posts = trackedPosts(site).map(({ file }) => file);
  if (!site.isInGit) return [site.root, ...withFolders(posts)];
  const index = git(site.root, ['rev-parse', '--git-path', 'index']).toString().trim();
  return [resolve(site.root, index), ...posts];
}

function sourcesOf(site: Site): string[] {
  const named = site.config.guides.map((entry) => join(site.root, plainPath(entry)));
  try {
    const guides = readGuides(site).map(({ path }) => join(site.root, path));
    return [...named, ...withFolders(guides), ...habitSources(site)];
  } catch (error) {
    // Opening the gate meets the same fault, and tells of it.
    if (error instanceof GateError) return withFolders(named);
    throw error;
  }
}

/** Compares file times, because not every editor can watch files for a server. */
export function openSites(options: GateOptions): GateOf {
  const opened = new Map<string, Opened>();
  return (site) => {
    const known = opened.get(site.root);
    if (known && known.stamp === stampOf(site, known.sources)) return known.gate;
    const sources = sourcesOf(site);
    const fresh = { sources, stamp: stampOf(site, sources), gate: openGate(site, options) };
    opened.set(site.root, fresh);
    return fresh.gate;
  };
}
