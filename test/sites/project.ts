import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { npm, pack, withPath } from '../support/built-package.ts';
import { ENV, PICKER_RULE } from '../support/site.ts';

export const FRONT_MATTER = '---\ntitle: Notes\ndraft: false\n---\n\n\n';
export const BAD = `${FRONT_MATTER}여기서 피커를 연다.\n\n그리고 그 피커를 닫는다.\n`;

/** A copy of these folders of `test/sites` in one, with its locked dependencies and the packed gate. */
export function project(...folders: string[]) {
  const top = realpathSync(mkdtempSync(join(tmpdir(), 'gate-sites-')));
  afterAll(() => rmSync(top, { recursive: true, force: true }));
  beforeAll(() => {
    for (const folder of folders) cpSync(join('test/sites', folder), top, { recursive: true });
    npm(['ci'], top);
    npm(['install', '--save-dev', pack(top)], top);
  });
  const env = { ...ENV, ...withPath(join(top, 'node_modules/.bin')), NEXT_TELEMETRY_DISABLED: '1' };

  return function siteAt(folder = '.') {
    const root = join(top, folder);
    function write(files: Record<string, string>) {
      for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(join(root, path)), { recursive: true });
        writeFileSync(join(root, path), text);
      }
    }
    return {
      write,
      has: (path: string) => existsSync(join(root, path)),
      read: (path: string) => readFileSync(join(root, path), 'utf8'),
      setPosts(posts: Record<string, string>) {
        for (const made of ['posts', 'dist', '.gate'])
          rmSync(join(root, made), { recursive: true, force: true });
        write({ '.gate.yml': `include: [posts]\n${PICKER_RULE}`, ...posts });
      },
      run(program: string, ...args: string[]) {
        // Contentlayer takes its working folder from PWD.
        const { status, stdout, stderr } = spawnSync(program, args, {
          cwd: root,
          env: { ...env, PWD: root },
          encoding: 'utf8',
        });
        return { status, output: stdout + stderr };
      },
    };
  };
}

export type Site = ReturnType<ReturnType<typeof project>>;
