import { execFileSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { once } from '../../src/base/memo.ts';
import { WORKSPACE } from './rivals.ts';

/** Version 0.2.0. */
const RELEASE = '1ccb3c8';

/** The package as `npm install` leaves it in a folder of its own. */
export interface Install {
  readonly modules: string;
  readonly command: string;
  readonly plugin: string;
}

function npm(cwd: string, ...args: string[]): string {
  const env = { ...process.env, ONNXRUNTIME_NODE_INSTALL: 'skip' };
  return execFileSync('npm', [...args, '--silent'], { cwd, env, encoding: 'utf8' }).trim();
}

function installIn(name: string, make: (folder: string) => void): Install {
  const folder = join(WORKSPACE, name);
  make(folder);
  const dist = join(folder, 'node_modules/loanword-gate/dist');
  return {
    modules: join(folder, 'node_modules'),
    command: join(dist, 'gate.js'),
    plugin: join(dist, 'index.js'),
  };
}

function emptied(folder: string): string {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  return folder;
}

const add = (folder: string, ...packages: string[]): string =>
  npm(folder, 'install', '--prefix', emptied(folder), ...packages);
const packed = (source: string, destination: string): string =>
  join(destination, npm(source, 'pack', '--pack-destination', destination));
const tarball = once(() => packed('.', emptied(join(WORKSPACE, 'tarball'))));

export const plain = once(() => installIn('plain', (folder) => add(folder, tarball())));
export const native = once(() => installIn('native', (folder) => add(folder, tarball(), 'onnxruntime-node')));

/** The last release, from this repository's history. It is kept between runs. */
export const release = once(() =>
  installIn(`release-${RELEASE}-${process.version}`, (folder) => {
    if (existsSync(join(folder, 'node_modules/loanword-gate'))) return;
    const source = emptied(join(WORKSPACE, 'release-source'));
    const input = execFileSync('git', ['archive', RELEASE], { maxBuffer: Infinity });
    execFileSync('tar', ['-x'], { cwd: source, input });
    npm(source, 'ci', '--ignore-scripts');
    add(folder, packed(source, source));
  }),
);

/** In bytes. */
export function sizeOf({ modules }: Install): number {
  const names = readdirSync(modules, { recursive: true, encoding: 'utf8' });
  return names.reduce((sum, name) => sum + lstatSync(join(modules, name)).size, 0);
}

/** The folder that holds this version of npm's package `node`. It is kept between runs. */
export function nodeFolder(version: string): string {
  const folder = join(WORKSPACE, `node-${version.replace(/[^\w.]/g, '-')}`);
  const bin = join(folder, 'node_modules/.bin');
  if (!existsSync(join(bin, 'node'))) {
    // Its script puts the binary for this platform in place.
    writeFileSync(join(emptied(folder), 'package.json'), JSON.stringify({ allowScripts: { node: true } }));
    npm(folder, 'install', `node@${version}`);
  }
  // Without it, the path would lead to the usual Node in silence.
  execFileSync(join(bin, 'node'), ['--version']);
  return bin;
}
