import { join } from 'node:path';
import { type Agent, detect, getUserAgent, LOCKS, resolveCommand } from 'package-manager-detector';
import { at, GateError } from '../../base/message.ts';
import { isWithin, nearestWith } from '../../project/paths.ts';
import { isRecord, parseJson } from '../../project/stored-file.ts';
import { about, readText } from '../../project/text-file.ts';

export const MANIFEST = 'package.json';
export const LOCKFILES = Object.keys(LOCKS);

/** The Node project that a site is part of, or is about to become. Folders are absolute. */
export interface Packages {
  readonly agent: Agent;
  /** Holds the lock file, and the settings of a whole workspace. */
  readonly root: string;
  /** The folders with a package.json, from the site's own up to `root`. */
  readonly homes: readonly string[];
}

function homesAbove(folder: string, root: string): string[] {
  const home = nearestWith(folder, MANIFEST);
  if (home === undefined || !isWithin(root, home)) return [];
  return home === root ? [home] : [home, ...homesAbove(join(home, '..'), root)];
}

/** Nothing above `top` counts, since a teammate's clone would not have it. */
export async function findPackages(site: string, top: string): Promise<Packages> {
  const root = [nearestWith(site, ...LOCKFILES), nearestWith(site, MANIFEST)].find(
    (folder) => folder !== undefined && isWithin(top, folder),
  );
  return {
    agent: (await detect({ cwd: site, stopDir: top }))?.agent ?? getUserAgent() ?? 'npm',
    root: root ?? site,
    homes: homesAbove(site, root ?? site),
  };
}

/** The value at a path of keys in a folder's package.json. */
export function manifestValue(folder: string, ...keys: string[]): unknown {
  const file = join(folder, MANIFEST);
  const manifest = parseJson(about(file, () => readText(file)).source);
  if (!isRecord(manifest)) {
    throw new GateError(
      at(file, {
        en: 'not valid JSON. Mend it, and run gate init again',
        ko: '올바른 JSON이 아닙니다. 고친 뒤 gate init을 다시 실행하세요',
      }),
    );
  }
  return keys.reduce<unknown>((value, key) => (isRecord(value) ? value[key] : undefined), manifest);
}

/** The nearest package.json that asks for a package, and the version or address that it gives. */
export function dependencyOn({ homes }: Packages, name: string): { home: string; spec: string } | undefined {
  for (const home of homes) {
    const spec = manifestValue(home, 'devDependencies', name) ?? manifestValue(home, 'dependencies', name);
    if (typeof spec === 'string') return { home, spec };
  }
  return undefined;
}

export function commandOf(...request: Parameters<typeof resolveCommand>): string[] {
  const resolved = resolveCommand(...request);
  return resolved ? [resolved.command, ...resolved.args] : [];
}

/** Without a package.json, npm would look in the folders above. */
export function addCommand({ agent, homes }: Packages, spec: string): string[] {
  return commandOf(agent, 'add', [
    ...(agent === 'npm' && homes.length === 0 ? ['--prefix', '.'] : []),
    '-D',
    spec,
  ]);
}

/** Runs an installed command and never fetches one, as `bun x` would: on npm, `gate` is someone else's. */
export function localCommand({ agent }: Packages, ...words: string[]): string[] {
  return commandOf(agent, /^(?:bun|yarn)/.test(agent) ? 'run' : 'execute-local', words);
}
