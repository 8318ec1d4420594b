import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { GateError } from '../base/message.ts';

/** Git hands these to a hook relative to the top of the work tree, and we may run in another folder. */
function hookEnvironment(): NodeJS.ProcessEnv {
  const env = { ...process.env };
  if (env['GIT_DIR'] !== undefined) {
    // With GIT_DIR alone, git takes its working folder for the top. Finding the repository afresh gives the same one.
    if (env['GIT_WORK_TREE'] === undefined) delete env['GIT_DIR'];
    else
      Object.assign(env, { GIT_DIR: resolve(env['GIT_DIR']), GIT_WORK_TREE: resolve(env['GIT_WORK_TREE']) });
  }
  return env;
}

export function git(folder: string, args: readonly string[], input?: string | Uint8Array): Buffer {
  const { status, stdout, stderr, error } = spawnSync('git', ['--literal-pathspecs', ...args], {
    cwd: folder,
    env: hookEnvironment(),
    input,
    maxBuffer: Infinity,
  });
  if (status === 0) return stdout;
  const cause = error?.message ?? stderr.toString().trim();
  throw new GateError({
    en: `git ${args[0]} failed: ${cause}`,
    ko: `git ${args[0]} 실행에 실패했습니다: ${cause}`,
  });
}

/** The records of a command run with `-z`, which leaves names unquoted. */
export function gitRecords(folder: string, args: readonly string[]): string[] {
  return git(folder, args).toString().split('\0').slice(0, -1);
}
