import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { GateError } from '../base/message.ts';
import type { GuideFile } from '../style/guides/types.ts';
import { plainPath } from './config/admits.ts';
import { glossariesOf } from './config/config.ts';
import { gitPath } from './git/git.ts';
import { readGuides } from './guide-files.ts';
import { HABIT_FILE } from './habit-file.ts';
import type { Gate } from '../check.ts';
import { type GateOptions, openGate } from './open-gate.ts';
import { trackedPosts } from './post-files.ts';
import type { Site } from './site.ts';

/** The gate for checking this file: the same promise for as long as nothing that it was made from has changed. */
export type GateOf = (site: Site, file: string) => Promise<Gate>;

type Stamps = ReadonlyMap<string, string>;

interface Kept {
  readonly settings: string;
  readonly guides: Stamps;
  /** The guides' folders, and what a habit that is not frozen was counted from. */
  readonly others: Stamps;
  readonly gate: Promise<Gate>;
  nextSweep: number;
}

/** A build asks once for each post, so looking at all the others each time would be quadratic. */
const SWEEP_EVERY_MS = 1000;

function stampOf(file: string): string {
  const stats = existsSync(file) ? statSync(file, { throwIfNoEntry: false }) : undefined;
  return `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;
}

export const stampsOf = (files: readonly string[]): Stamps =>
  new Map(files.map((file) => [file, stampOf(file)]));
export const hasChanged = (stamps: Stamps): boolean =>
  [...stamps].some(([file, stamp]) => stampOf(file) !== stamp);
/** A folder's time changes when a file is added to it. */
const withFolders = (files: readonly string[]): string[] => [...files, ...new Set(files.map(dirname))];

function settingsOf({ root, config, isInGit }: Site): string {
  const store = join(root, dirname(HABIT_FILE.path));
  const stored = existsSync(store) ? readdirSync(store).filter((name) => name.endsWith('.json')) : [];
  return JSON.stringify([config, isInGit, stored.map((name) => stampOf(join(store, name)))]);
}

function habitSources(site: Site): string[] {
  if (existsSync(join(site.root, HABIT_FILE.path))) return [];
  const posts = trackedPosts(site).map(({ file }) => file);
  return site.isInGit ? [gitPath(site.root, 'index'), ...posts] : [site.root, ...withFolders(posts)];
}

/** A guide and the files that it may import. Watching one too many does no harm, so this parses nothing. */
function withImports(guide: GuideFile, paths: Set<string>): Set<string> {
  paths.add(guide.path);
  const names = /^\W*imports\b/m.test(guide.source) ? guide.source.match(/[^\s"'[,]{1,200}\.ya?ml\b/g) : [];
  for (const name of names ?? []) {
    const path = posix.join(posix.dirname(guide.path), name);
    const other = !paths.has(path) && guide.imported?.(name);
    paths.add(path);
    if (other) withImports(other, paths);
  }
  return paths;
}

function sourcesOf(
  site: Site,
  postsOf: (site: Site) => string[] = habitSources,
): Pick<Kept, 'guides' | 'others'> {
  const entries = [...site.config.guides, ...glossariesOf(site.config)];
  const named = entries.map((entry) => join(site.root, plainPath(entry)));
  try {
    const paths = readGuides(site).flatMap((guide) => [...withImports(guide, new Set())]);
    const guides = paths.map((path) => join(site.root, path));
    return {
      guides: stampsOf([...named, ...guides]),
      others: stampsOf([...withFolders(guides), ...postsOf(site)]),
    };
  } catch (error) {
    // Opening the gate meets the same fault, and tells of it.
    if (error instanceof GateError) return { guides: stampsOf(withFolders(named)), others: new Map() };
    throw error;
  }
}

/** Tells later whether a site's config, guides or stored files differ from what they are now. */
export function rulesWatcher(site: Site): (now: Site) => boolean {
  const settings = settingsOf(site);
  const { guides } = sourcesOf(site, () => []);
  return (now) => settings !== settingsOf(now) || hasChanged(guides);
}

function isStale(kept: Kept, site: Site, file: string, sweepEveryMs: number): boolean {
  const own = kept.others.get(file);
  if (kept.settings !== settingsOf(site) || hasChanged(kept.guides)) return true;
  if (own !== undefined && own !== stampOf(file)) return true;
  if (performance.now() < kept.nextSweep) return false;
  kept.nextSweep = performance.now() + sweepEveryMs;
  return hasChanged(kept.others);
}

/** Keeps sites open for a build or an editor. It compares file times, because not every host can watch files for us. */
export function gateKeeper(options: GateOptions, sweepEveryMs: number = SWEEP_EVERY_MS): GateOf {
  const byRoot = new Map<string, Kept>();
  return (site, file) => {
    const kept = byRoot.get(site.root);
    if (kept && !isStale(kept, site, file, sweepEveryMs)) return kept.gate;
    const fresh = {
      settings: settingsOf(site),
      ...sourcesOf(site),
      nextSweep: 0,
      gate: openGate(site, options),
    };
    byRoot.set(site.root, fresh);
    return fresh.gate;
  };
}
