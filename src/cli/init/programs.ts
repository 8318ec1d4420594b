import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { nearestWith } from '../../project/paths.ts';

const IS_WINDOWS = process.platform === 'win32';

const MANAGERS = [
  { lockfile: 'pnpm-lock.yaml', add: ['pnpm', 'add', '-D'] },
  { lockfile: 'yarn.lock', add: ['yarn', 'add', '-D'] },
  { lockfile: 'bun.lock', add: ['bun', 'add', '-D'] },
  { lockfile: 'bun.lockb', add: ['bun', 'add', '-D'] },
] as const;
const LOCKFILES = [...MANAGERS.map(({ lockfile }) => lockfile), 'package-lock.json'];

export const MANIFESTS = ['package.json', ...LOCKFILES];

/** A command of the project, or else of the system. */
export function findProgram(
  name: string,
  folder: string,
  { PATH = '' }: NodeJS.ProcessEnv,
): string | undefined {
  const names = IS_WINDOWS ? [`${name}.cmd`, `${name}.exe`] : [name];
  const project = nearestWith(folder, ...names.map((each) => `node_modules/.bin/${each}`));
  const system = PATH.split(delimiter).filter((entry) => entry !== '');
  return [...(project ? [join(project, 'node_modules/.bin')] : []), ...system]
    .flatMap((entry) => names.map((each) => join(entry, each)))
    .find((file) => existsSync(file));
}

/** The arguments are our own, never a user's. */
export function runProgram(
  [program = '', ...args]: readonly string[],
  folder: string,
  stdio: 'inherit' | 'pipe',
  env?: NodeJS.ProcessEnv,
): SpawnSyncReturns<string> {
  // Windows starts a .cmd only through its shell.
  return spawnSync(IS_WINDOWS && program.includes(' ') ? `"${program}"` : program, args, {
    cwd: folder,
    stdio,
    env: { ...process.env, ...env },
    shell: IS_WINDOWS,
    encoding: 'utf8',
  });
}

/** The command that adds a dev dependency here. Without a package.json, npm would look in the folders above. */
export function addCommand(folder: string, spec: string): string[] {
  if (!existsSync(join(folder, 'package.json'))) return ['npm', 'install', '--prefix', '.', '-D', spec];
  const project = nearestWith(folder, ...LOCKFILES, '.git') ?? folder;
  const manager = MANAGERS.find(({ lockfile }) => existsSync(join(project, lockfile)));
  return [...(manager?.add ?? ['npm', 'install', '-D']), spec];
}
