import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect } from 'vitest';
import { npm, pack, withPath } from '../support/built-package.ts';
import { ENV, type makeSite } from '../support/site.ts';

export const scratch = mkdtempSync(join(tmpdir(), 'gate-install-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** Fails an install that so much as starts onnxruntime-node's script, before a line of that script has run. */
export const TRIPWIRE = { NODE_OPTIONS: `--require=${JSON.stringify(resolve('test/install/tripwire.cjs'))}` };

export const TARBALL = pack(scratch);

/** A new repository of the work tree as it stands, so that uncommitted changes are tested too. */
export function repositoryCopy() {
  const folder = mkdtempSync(join(scratch, 'repository-'));
  const listed = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const path of listed.toString().split('\0').filter(existsSync)) cpSync(path, join(folder, path));
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'All']])
    execFileSync('git', args, { cwd: folder, env: ENV, stdio: 'pipe' });
  return folder;
}

function binOf(spec: string) {
  const folder = join(scratch, spec.replace(/\W/g, '-'));
  if (!existsSync(folder)) {
    mkdirSync(folder);
    // Their scripts put the binary for this platform in place.
    const allowScripts = { node: true, pnpm: true, bun: true };
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ allowScripts }));
    npm(['install', spec], folder);
  }
  return join(folder, 'node_modules/.bin');
}

/** The environment of a user who has these packages, such as `node@24` and `pnpm@12`. */
export function shellWith(...specs: string[]): Record<string, string> {
  return {
    ...withPath(...specs.map(binOf)),
    ...TRIPWIRE,
    npm_config_user_agent: undefined as never,
    // Yarn takes GITHUB_ACTIONS for CI too, and would then refuse to write a lock file.
    YARN_ENABLE_IMMUTABLE_INSTALLS: 'false',
    YARN_ENABLE_TELEMETRY: '0',
    DO_NOT_TRACK: '1',
  };
}

/** Runs lines as a user types them, and expects each to succeed. */
export function typist(site: ReturnType<typeof makeSite>, env: Record<string, string>, cwd = '.') {
  return (line: string) => {
    const { status, stdout, stderr } = site.run('sh', ['-c', line], { env, cwd });
    expect(status, `${line}\n${stdout}${stderr}`).toBe(0);
    return stdout;
  };
}
