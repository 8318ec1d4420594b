import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { nearestWith } from '../../project/paths.ts';
import type { Setup } from './setup.ts';

const IS_WINDOWS = process.platform === 'win32';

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

export function majorVersionOf(program: string, folder: string): number {
  return Number.parseInt(runProgram([program, '--version'], folder, 'pipe').stdout);
}

/** Runs a package manager in the user's sight, and tells whether it succeeded. */
export function runInstaller({ say }: Setup, command: readonly string[], folder: string): boolean {
  const line = command.join(' ');
  say({ en: `$ ${line}`, ko: `$ ${line}` });
  // Left alone, onnxruntime-node's install script downloads CUDA on Linux.
  const { status, error } = runProgram(command, folder, 'inherit', { ONNXRUNTIME_NODE_INSTALL: 'skip' });
  const cause = error ? ` (${error.message})` : '';
  if (status !== 0) say({ en: `That command failed${cause}.`, ko: `위 명령이 실패했습니다${cause}.` });
  return status === 0;
}
