import { existsSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { GateError } from '../base/message.ts';
import { type Config, CONFIG_FILE, DEFAULT_CONFIG } from '../config/config.ts';
import { about, readText } from './text-file.ts';

export interface House {
  /** Real paths, both. */
  readonly root: string;
  readonly cwd: string;
  readonly config: Config;
  readonly hasConfig: boolean;
  readonly isInGit: boolean;
}

const MISNAMED_CONFIG = '.gate.yaml';

export function nearestWith(folder: string, ...names: string[]): string | undefined {
  if (names.some((name) => existsSync(join(folder, name)))) return folder;
  return dirname(folder) === folder ? undefined : nearestWith(dirname(folder), ...names);
}

export function slashed(from: string, to: string): string {
  return relative(from, to).replaceAll(sep, '/');
}

/** A file's name in the config, the habit and the baseline, the same on every system. */
export function housePath(house: Pick<House, 'root'>, file: string): string {
  return slashed(house.root, file).normalize('NFC');
}

export function isOutside(path: string): boolean {
  return path === '..' || path.startsWith('../') || isAbsolute(path);
}

async function readConfig(folder: string): Promise<Config> {
  const file = join(folder, CONFIG_FILE);
  if (!existsSync(file)) {
    const misnamed = join(folder, MISNAMED_CONFIG);
    throw new GateError({
      en: `${misnamed}: rename it to ${CONFIG_FILE}`,
      ko: `${misnamed}: 이름을 ${CONFIG_FILE}로 바꿔 주세요`,
    });
  }
  const { parseConfig } = await import('../config/parse.ts');
  return parseConfig(about(CONFIG_FILE, () => readText(file)).source, CONFIG_FILE);
}

/** The folder of the nearest `.gate.yml`, or else the git root, or else the working folder. */
export async function findHouse(workingFolder: string): Promise<House> {
  const cwd = realpathSync.native(workingFolder);
  const configured = nearestWith(cwd, CONFIG_FILE, MISNAMED_CONFIG);
  const gitRoot = nearestWith(configured ?? cwd, '.git');
  return {
    root: configured ?? gitRoot ?? cwd,
    cwd,
    config: configured === undefined ? DEFAULT_CONFIG : await readConfig(configured),
    hasConfig: configured !== undefined,
    isInGit: gitRoot !== undefined,
  };
}
