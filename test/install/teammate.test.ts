import { copyFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { habitPosts, makeSite } from '../support/site.ts';
import { repositoryCopy, shellWith, TARBALL, typist } from './tools.ts';

const [DRIFTED, FIXED] = ['이 로더는 설정 파일을 읽는다.\n', '이 loader는 설정 파일을 읽는다.\n'];
const POSTS = { ...habitPosts(['loader', '메서드'], 15), 'posts/drifted.md': '그 메소드가 값을 돌려준다.\n' };
const FILE = `./${basename(TARBALL)}`;
const URL = `git+file://${repositoryCopy()}`;

// The commands are those of docs/install.md.
const MANAGERS = {
  'npm 11': { tool: 'npm@11', add: `npm install -D ${FILE}`, gate: 'npx --no -- gate', install: 'npm ci' },
  'npm 12': { tool: 'npm@12', add: `npm install -D ${FILE}`, gate: 'npx --no -- gate', install: 'npm ci' },
  pnpm: { tool: 'pnpm@12', add: `pnpm add -D ${FILE}`, gate: 'pnpm exec gate', install: 'pnpm install' },
  'pnpm 10.3': {
    tool: 'pnpm@10.3',
    add: `pnpm add -D ${FILE}`,
    gate: 'pnpm exec gate',
    install: 'pnpm install',
  },
  'Yarn 4': {
    tool: '@yarnpkg/cli-dist@4',
    add: `yarn add -D ${FILE}`,
    gate: 'yarn run gate',
    install: 'yarn',
  },
  'Yarn 1': { tool: 'yarn@1', add: `yarn add -D ${FILE}`, gate: 'yarn run gate', install: 'yarn' },
  bun: { tool: 'bun@1', add: `bun add -D ${FILE}`, gate: 'bun run gate', install: 'bun install' },
};

const WORKSPACE = { 'package.json': '{ "private": true, "workspaces": ["apps/*"] }\n' };
const inWorkspace = (files: object = WORKSPACE) => ({ folder: 'apps/blog', files });

interface Variant {
  add?: string;
  folder?: string;
  files?: object;
}

test.each<[keyof typeof MANAGERS, string, Variant]>([
  ['npm 11', 'a tarball', {}],
  ['npm 12', 'a tarball', {}],
  ['npm 12', 'a workspace', inWorkspace()],
  ['npm 12', 'git', { add: `npm install -D --allow-git=root ${URL}` }],
  ['pnpm', 'a tarball', {}],
  ['pnpm 10.3', 'a tarball', {}],
  [
    'pnpm',
    'a workspace',
    inWorkspace({ 'package.json': '{}', 'pnpm-workspace.yaml': 'packages: [apps/*]\n' }),
  ],
  ['pnpm', 'git', { add: `pnpm add -D --allow-build=loanword-gate@${URL} ${URL}` }],
  ['Yarn 4', "Plug'n'Play", {}],
  ['Yarn 4', 'node_modules', { files: { '.yarnrc.yml': 'nodeLinker: node-modules\n' } }],
  ['Yarn 4', 'a workspace', inWorkspace({ ...WORKSPACE, 'yarn.lock': '' })],
  ['Yarn 1', 'a tarball', {}],
  ['bun', 'a tarball', {}],
  ['bun', 'git', { add: `bun add -D --trust ${URL}` }],
])("%s with %s: from the install to a teammate's fixed commit", (name, _, variant) => {
  const { tool, add, gate, install, folder = '.', files } = { ...MANAGERS[name], ...variant };
  const env = shellWith('node@24', tool);
  const blog = { ...POSTS, 'package.json': '{ "name": "blog", "private": true }\n' };
  const site = makeSite({
    ...Object.fromEntries(Object.entries(blog).map(([path, text]) => [join(folder, path), text])),
    ...files,
    '.gitignore': '.pnp.*\n.yarn\nnode_modules\n',
  });
  const author = typist(site, env, folder);
  author(`git -C '${site.root}' init -q && git add -A :/ && git commit -qm start`);
  if (!variant.add) copyFileSync(TARBALL, join(site.root, folder, FILE));
  author(add);
  const said = author(`${gate} init --yes --install`);
  expect(said).toContain('The hook is on.');
  // Only what init lists is committed, so the list must be complete.
  author(`git add ${/\d\. Commit (.+)\.\n/.exec(said)![1].replaceAll(',', '')}`);
  expect(author(/^ +(.+ baseline)$/m.exec(said)![1])).toContain('Accepted 1 finding');
  author('git add .gate && git commit -qm gate');
  expect(author(`${gate} init --yes --install && git status --porcelain`)).not.toMatch(/Commit|^[ ?][M?] /m);

  const clone = makeSite();
  clone.git('clone', '-q', site.root, '.');
  typist(clone, env)(install);
  typist(clone, env, folder)(`${gate} check`);
  // As from a git client that knows where Node is, and no package manager.
  clone.write({ [join(folder, 'posts/new.md')]: DRIFTED });
  typist(clone, shellWith('node@24'))('git add -A && git commit -qm new');
  expect(clone.git('show', '--format=', '--name-only')).toBe(`${join(folder, 'posts/new.md')}\n`);
  expect(clone.git('show', `HEAD:${join(folder, 'posts/new.md')}`)).toBe(FIXED);
});
