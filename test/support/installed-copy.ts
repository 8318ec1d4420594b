import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ENV, makeSite } from './site.ts';

/** A copy of the built package, for a test to damage. It has satteri, but its binary only if asked. */
export function installedCopy({ hasParser = true } = {}) {
  const site = makeSite();
  const home = join(site.root, 'node_modules/loanword-gate');
  const { files } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const path of [...files, 'package.json']) cpSync(path, join(home, path), { recursive: true });
  mkdirSync(join(home, 'node_modules'));
  const satteri = [resolve('node_modules/satteri'), join(home, 'node_modules/satteri')] as const;
  if (hasParser) symlinkSync(...satteri);
  else cpSync(...satteri, { recursive: true });
  const node = (...args) =>
    spawnSync(process.execPath, args, { cwd: site.root, env: { ...ENV, NODE_PATH: '' }, encoding: 'utf8' });
  const gate = (args, flags = []) => node(...flags, join(home, 'dist/gate.js'), ...args);
  return { site, home, node, gate };
}
