import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { GateError } from '../base/message.ts';
import { type Config, CONFIG_FILE, DEFAULT_CONFIG } from './config/config.ts';
import type { GitIndex } from './git/git-index.ts';
import { about, type FileText, readText } from './text-file.ts';

export interface Site {
  /** Real paths, both. */
  readonly root: string;
  readonly cwd: string;
  readonly config: Config;
  readonly hasConfig: boolean;
  readonly isInGit: boolean;
  /** Set where files are to be read as they are staged. */
  readonly index?: GitIndex;
}

const MISNAMED_CONFIG = '.gate.yaml';

function nearest(folder: string, isWanted: (folder: string) => boolean): string | undefined {
  if (isWanted(folder)) return folder;
  return dirname(folder) === folder ? undefined : nearest(dirname(folder), isWanted);
}

export function nearestWith(folder: string, ...names: string[]): string | undefined {
  return nearest(folder, (each) => names.some((name) => existsSync(join(each, name))));
}

/** A setting that git does not track still counts in a staged check: without it, the hook would fix what it protects. */
export function hasFile({ index }: Pick<Site, 'index'>, file: string): boolean {
  return index?.entryAt(file) !== undefined || existsSync(file);
}

export function readFile({ index }: Pick<Site, 'index'>, file: string, limit?: number): FileText {
  const entry = index?.entryAt(file);
  return index && entry ? index.read(entry, limit) : readText(file, limit);
}

/** The file of a post that is known by its path in the site, unless it is gone. */
export function postAt({ root, index }: Site, path: string): string | undefined {
  if (index) return index.entryAt(join(root, path))?.file;
  return [path, path.normalize('NFD')].map((name) => join(root, name)).find((file) => existsSync(file));
}

/** Also for a new post, which may not be on disk yet, nor even its folder. */
export function realPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}

export function slashed(from: string, to: string): string {
  return relative(from, to).replaceAll(sep, '/');
}

/** A file's name in the config, the habit and the baseline, the same on every system. */
export function sitePath(site: Pick<Site, 'root'>, file: string): string {
  return slashed(site.root, file).normalize('NFC');
}

export function isOutside(path: string): boolean {
  return path === '..' || path.startsWith('../') || isAbsolute(path);
}

async function readConfig(folder: string, index: GitIndex | undefined): Promise<Config> {
  const file = join(folder, CONFIG_FILE);
  if (!hasFile({ index }, file)) {
    const misnamed = join(folder, MISNAMED_CONFIG);
    throw new GateError({
      en: `${misnamed}: rename it to ${CONFIG_FILE}`,
      ko: `${misnamed}: 이름을 ${CONFIG_FILE}로 바꿔 주세요`,
    });
  }
  const { parseConfig } = await import('./config/parse.ts');
  return parseConfig(about(CONFIG_FILE, () => readFile({ index }, file)).source, CONFIG_FILE);
}

/** The folder of the nearest `.gate.yml`, or else the git root, or else the working folder. */
export async function findSite(workingFolder: string, index?: GitIndex): Promise<Site> {
  const cwd = realpathSync.native(workingFolder);
  const configured = nearest(cwd, (folder) =>
    [CONFIG_FILE, MISNAMED_CONFIG].some((name) => hasFile({ index }, join(folder, name))),
  );
  const gitRoot = nearestWith(configured ?? cwd, '.git');
  return {
    root: configured ?? gitRoot ?? cwd,
    cwd,
    config: configured === undefined ? DEFAULT_CONFIG : await readConfig(configured, index),
    hasConfig: configured !== undefined,
    isInGit: gitRoot !== undefined,
  };
}
