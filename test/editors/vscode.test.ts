import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { findGate } from '../../editors/vscode/src/find-gate.ts';
import * as names from '../../editors/vscode/src/names.ts';
import { gateServers } from '../../editors/vscode/src/servers.ts';
import { FIX_ALL, KEEP_COMMAND } from '../../src/lsp/actions.ts';
import { POST_EXTENSIONS } from '../../src/project/config/admits.ts';
import { makeSite } from '../support/site.ts';

const editor = vi.hoisted(() => ({ isTrusted: false, folder: '', clients: [] }));

vi.mock('vscode', () => ({
  env: { language: 'en' },
  languages: { match: () => 1 },
  workspace: {
    get isTrusted() {
      return editor.isTrusted;
    },
    getWorkspaceFolder: ({ fsPath }) =>
      fsPath.startsWith(editor.folder) ? { uri: { fsPath: editor.folder } } : undefined,
    getConfiguration: () => ({ get: (_, fallback) => fallback }),
  },
}));
vi.mock('../../editors/vscode/src/client.ts', () => ({
  GateClient: class {
    constructor(gate, serves) {
      editor.clients.push({ gate, serves });
    }
    startWatched() {}
  },
}));

const SCRIPT = 'node_modules/loanword-gate/dist/gate.js';
const siteOf = (paths: string[]) => makeSite(Object.fromEntries(paths.map((path) => [path, ''])));

describe('the gate for work/blog/posts/a.md, with work open', () => {
  const config = 'work/blog/.gate.yml';
  test.each([
    [
      "the site's own",
      [`work/blog/${SCRIPT}`, `work/${SCRIPT}`, `usr/lib/${SCRIPT}`, config],
      `work/blog/${SCRIPT}`,
    ],
    ['a hoisted one', [`work/${SCRIPT}`], `work/${SCRIPT}`],
    ["one at the top of the workspace's repository", ['.git', SCRIPT], SCRIPT],
    ['none above the workspace', [SCRIPT, config], 'missing'],
    ['none above the repository', ['work/.git', SCRIPT, config], 'missing'],
    ['a global one', [`usr/lib/${SCRIPT}`, config], `usr/lib/${SCRIPT}`],
    ['no global one without a config', [`usr/lib/${SCRIPT}`], undefined],
    [
      "no stranger's",
      ['usr/bin/gate', 'work/node_modules/.bin/gate', 'work/node_modules/gate/dist/gate.js', config],
      'missing',
    ],
    ['none that Yarn was not asked for', ['work/.pnp.cjs', 'work/package.json', config], 'missing'],
  ])('is %s', (_, paths, expected) => {
    const { root } = siteOf(paths);
    const search = {
      workspaceFolder: join(root, 'work'),
      packagePath: '',
      programPath: join(root, 'usr/bin'),
    };
    const gate = findGate(join(root, 'work/blog/posts/a.md'), search);
    expect(typeof gate === 'object' ? relative(root, gate.args[0]) : gate).toBe(expected);
  });
});

test('packagePath names a gate beside the posts, and a dependency has no posts', () => {
  const { root } = siteOf(['.gate.yml', `site/${SCRIPT}`]);
  const search = { workspaceFolder: root, packagePath: 'site/node_modules/loanword-gate', programPath: '' };
  expect(findGate(join(root, 'content/a.md'), search)).toEqual({
    cwd: root,
    args: [join(root, 'site', SCRIPT)],
  });
  expect(findGate(join(root, 'site/node_modules/other/README.md'), search)).toBeUndefined();
});

test('starts a gate only within a trusted workspace, once, and shows it only its own posts', () => {
  const { root } = siteOf([`work/${SCRIPT}`, `work/inner/${SCRIPT}`, `download/${SCRIPT}`]);
  const posts = ['work/a.md', 'work/b.md', 'work/inner/c.md', 'download/d.md'].map((path) => ({
    uri: { fsPath: join(root, path), toString: () => path },
  }));
  editor.folder = join(root, 'work');
  const servers = gateServers(undefined, () => {});
  expect(posts.map(servers.serve)).toEqual(['untrusted', 'untrusted', 'untrusted', undefined]);
  expect(editor.clients).toEqual([]);

  editor.isTrusted = true;
  posts.forEach(servers.serve);
  expect(editor.clients.map(({ gate, serves }) => [relative(root, gate.cwd), posts.map(serves)])).toEqual([
    ['work', [true, true, false, false]],
    ['work/inner', [false, false, true, false]],
  ]);
});

test("the extension uses the server's names", () => {
  expect(names).toMatchObject({ FIX_ALL, KEEP_COMMAND, POSTS: { pattern: `**/*.{${POST_EXTENSIONS}}` } });
});

const manifest = readFileSync('editors/vscode/package.json', 'utf8');

test.each(['package.nls.json', 'package.nls.ko.json'])('%s has every text of the manifest', (name) => {
  const texts = JSON.parse(readFileSync(join('editors/vscode', name), 'utf8'));
  expect(new Set(Object.keys(texts))).toEqual(new Set(manifest.match(/(?<="%)[\w.]+(?=%")/g)));
});

test.each(['nodePath', 'allowedOrigins'])('a repository cannot set %s', (name) => {
  const { properties } = JSON.parse(manifest).contributes.configuration;
  expect(properties[`loanwordGate.${name}`].scope).toBe('machine');
});
