import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** `npm run` hands its own settings and its own programs down. A user's shell has neither. */
export const USER_SHELL: Record<string, string> = {
  ...Object.fromEntries(
    Object.keys(process.env)
      .filter((name) =>
        /^(npm_(package|lifecycle|config_(local_prefix|omit_lockfile))|VITEST|NODE_ENV$|INIT_CWD$|CI$)/.test(
          name,
        ),
      )
      .map((name) => [name, undefined as never]),
  ),
  PATH: process.env
    .PATH!.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  NO_COLOR: '1',
  ONNXRUNTIME_NODE_INSTALL: 'skip',
  ASTRO_TELEMETRY_DISABLED: '1',
};

export function npm(args: string[], cwd: string) {
  return execFileSync('npm', args, {
    cwd,
    env: { ...process.env, ...USER_SHELL },
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

/** The tarball of what is built. */
export function pack(destination: string) {
  npm(['pack', '--ignore-scripts', '--pack-destination', destination], '.');
  return join(destination, `loanword-gate-${JSON.parse(readFileSync('package.json', 'utf8')).version}.tgz`);
}

/** The settings that put these folders first on the path. */
export function withPath(...folders: string[]) {
  return { ...USER_SHELL, PATH: [...folders, USER_SHELL.PATH].join(delimiter) };
}
