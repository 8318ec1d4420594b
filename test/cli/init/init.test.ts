import { chmodSync, existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { DOCUMENTED_JOB as HOOK_JOB } from '../../hook/repository.ts';
import { GATE, habitPosts, makeSite } from '../../support/site.ts';

const POSTS = habitPosts(['loader', '서버', 'cache', '캐시'], 15);
const GLOSSARY = '# 용어집\n\n| 영어 | 한국어 |\n| - | - |\n| cache | 캐시 |\n| thread | 스레드 |\n';
// npm puts this project's own commands, lefthook among them, on the path.
const PATH = process.env['PATH']!.split(delimiter)
  .filter((entry) => !entry.includes('node_modules'))
  .join(delimiter);

function repository(files: Parameters<typeof makeSite>[0], folder = '.') {
  const site = makeSite(files);
  site.git('init', '-q');
  site.git('add', '-A');
  site.git('commit', '-qm', 'start', '--allow-empty');
  return {
    ...site,
    has: (path: string) => existsSync(join(site.root, path)),
    init: (...args: string[]) => site.gate(['init', ...args], { cwd: folder, env: { PATH } }),
    install(home = folder) {
      const bin = join(site.root, home, 'node_modules/.bin');
      mkdirSync(bin, { recursive: true });
      symlinkSync(resolve('.'), join(bin, '../loanword-gate'));
      symlinkSync(resolve('node_modules/.bin/lefthook'), join(bin, 'lefthook'));
    },
  };
}

test('sets up a blog, shows its habit, and changes nothing the second time', () => {
  const site = repository({ ...POSTS, 'GLOSSARY.md': GLOSSARY });
  site.install();
  const { status, stdout } = site.init('--yes');
  expect(status).toBe(0);
  expect(stdout).toContain(
    'Learned from 15 posts:\n  In English  1 word  loader 30\n  In Hangul   1 word  서버 30\n  Both ways   1 word  cache 30 : 캐시 30\n',
  );
  expect(stdout).toContain('gate baseline');
  expect(parse(site.read('.gate.yml'))).toEqual({ version: 1, include: ['posts'], guides: ['GLOSSARY.md'] });
  expect(parse(site.read('.lefthook.yml'))).toEqual({ 'pre-commit': { jobs: [HOOK_JOB] } });
  expect(stdout).toContain('extends: [./GLOSSARY.md]');

  site.write(habitPosts(['로더'], 1));
  site.git('add', '-A');
  expect(site.git('ls-files')).not.toContain('node_modules');
  const staged = site.git('status', '--porcelain');
  expect(site.init('--yes').status).toBe(0);
  expect(site.git('status', '--porcelain')).toBe(staged);
});

test.each([
  ['.', '.'],
  ['my site', 'my site'],
  ['apps/blog', '.'],
])('the next commit is fixed, with the site in %j and the gate in %j', (folder, home) => {
  const within = (files: object) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [join(folder, path), text]));
  const site = repository(within({ ...POSTS, 'hugo.toml': '' }), folder);
  site.install(home);
  expect(site.init('--yes').stdout).toContain('The hook is on.');
  site.write(within({ 'posts/new.md': '이 로더는 설정 파일을 읽는다.\n' }));
  site.git('add', '-A');
  site.git('commit', '-qm', 'new');
  expect(site.git('show', `HEAD:${join(folder, 'posts/new.md')}`)).toBe('이 loader는 설정 파일을 읽는다.\n');
});

test('without a terminal it asks nothing, installs nothing, and says what is left', () => {
  const site = repository(POSTS);
  const { status, stdout } = site.init();
  expect(status).toBe(0);
  expect(stdout).toMatch(/npm i --prefix \. -D <[^]+npx --no -- gate init --install\n[^]+gate baseline/);
  expect(
    ['package.json', 'node_modules', '.gate/baseline.json', '.git/hooks/pre-commit'].filter(site.has),
  ).toEqual([]);
});

test('edits the lefthook file in force, and keeps a config', () => {
  const files = { '.gate.yml': 'keep: 훅\n', 'lefthook.yml': '# 비어 있음\n', '.lefthook.yml': '# 가려짐\n' };
  const site = repository({ ...POSTS, ...files });
  site.init('--yes');
  expect(site.git('diff', '--name-only')).toBe('lefthook.yml\n');
  expect(site.read('lefthook.yml')).toMatch(/^# 비어 있음\npre-commit:/);
});

test.each([
  ['.git/hooks/pre-commit', undefined],
  ['.husky/pre-commit', '.husky/_'],
  ['.husky/pre-commit', undefined],
  ['hooks/pre-commit', 'hooks'],
])('leaves %s alone, and says what to add (hooksPath %s)', (hook, hooksPath) => {
  const site = repository(POSTS);
  site.install();
  site.write({ [hook]: 'npm test\n' });
  if (hooksPath) site.git('config', 'core.hooksPath', hooksPath);
  expect(site.init('--yes').stdout).toContain(
    `Add this line to ${hook}, before any formatter:\n       ${HOOK_JOB.run} || exit 1\n`,
  );
  expect(site.read(hook)).toBe('npm test\n');
  expect(site.has('.lefthook.yml')).toBe(false);
});

test.each([
  [
    'exclude:\n  - Gemfile # 루비\n',
    'exclude:\n  - Gemfile # 루비\n  - node_modules\n  - package.json\n  - package-lock.json\n',
  ],
  ['exclude: [node_modules/]\n', 'exclude: [node_modules/]\n'],
  ['title: 기본 목록\n', 'title: 기본 목록\n'],
])('keeps node_modules out of a Jekyll site: %j', (before, after) => {
  const site = repository({
    '_config.yml': before,
    '_posts/a.md': '오늘은 날씨가 맑았다.\n',
    '.gitignore': '_site',
  });
  site.init('--yes');
  expect(site.read('_config.yml')).toBe(after);
  expect(site.read('.gitignore')).toBe('_site\nnode_modules\n');
});

test('freezes no habit before there is a post', () => {
  const site = repository({});
  expect(site.init('--yes', '--lang', 'ko').stdout).toContain('분석할 한국어 글이 아직 없습니다');
  expect(site.has('.gate/habit.json')).toBe(false);
  expect(site.gate(['check']).status).toBe(0);
});

test('works outside git', () => {
  const site = makeSite(POSTS);
  expect(site.gate(['init', '--yes']).stdout).toContain('make this a git repository');
  expect(Object.keys(JSON.parse(site.read('.gate/habit.json')).posts)).toHaveLength(15);
});

test('keeps the gate out of other repositories that share a hooks folder', () => {
  const [site, shared] = [repository(POSTS), makeSite({ 'pre-commit': '' })];
  site.git('config', 'core.hooksPath', shared.root);
  expect(site.init('--yes').stdout).toContain(`if [ -f .gate.yml ]; then ${HOOK_JOB.run} || exit 1; fi\n`);
  expect([shared.read('pre-commit'), site.has('.lefthook.yml')]).toEqual(['', true]);
});

test('shows a word that mostly starts sentences as it is written', () => {
  const site = repository({ 'posts/a.md': 'Java는 언어다.\n\n'.repeat(3) });
  expect(site.init('--yes').stdout).toContain('In English  1 word   Java 3\n');
});

test("lists the package files that a teammate's clone needs, until they are committed", () => {
  const site = repository(POSTS);
  site.write({ 'package.json': '{}\n', 'package-lock.json': '{}\n' });
  expect(site.init('--yes').stdout).toContain('.lefthook.yml, package-lock.json, package.json.\n');
  site.git('add', '-A');
  site.git('commit', '-qm', 'gate');
  expect(site.init('--yes').stdout).not.toContain('Commit');
});

test('--install fails, and turns no hook on, where the gate is not installed', () => {
  const site = repository({ 'package.json': '{}', 'bun.lock': '' });
  const { status, stdout } = site.init('--yes', '--install');
  expect(stdout).toMatch(/bun add -D <[^]+bun run gate init --install/);
  expect([status, site.has('.git/hooks/pre-commit'), site.read('package.json')]).toEqual([2, false, '{}']);
});

test('gives the npx job a direct command, but only once the gate is there to be found', () => {
  const file = (run: string) => `pre-commit:\r\n  jobs:\r\n    - run: ${run} # 용어\r\n`;
  const site = repository({ 'lefthook.yml': file('npx --no -- gate check --staged --fix') });
  site.init('--yes');
  expect(site.git('diff')).toBe('');
  site.install();
  site.init('--yes');
  expect(site.read('lefthook.yml')).toBe(file(HOOK_JOB.run));
});

test('calls a global gate by its name, and no other program of that name', () => {
  const runWith = (program: string) => {
    const [site, bin] = [repository({}), makeSite().root];
    symlinkSync(program, join(bin, 'gate'));
    site.gate(['init', '--yes'], { env: { PATH: bin + delimiter + PATH } });
    return parse(site.read('.lefthook.yml'))['pre-commit'].jobs[0].run;
  };
  const shim = makeSite({ shim: `#!/bin/sh\nexec "${process.execPath}" "${GATE}" "$@"\n` }).root + '/shim';
  chmodSync(shim, 0o755);
  const direct = 'gate check --staged --fix';
  expect([GATE, shim, process.execPath].map(runWith)).toEqual([direct, direct, HOOK_JOB.run]);
});

test.each([
  ['file:gate.tgz', '', /Commit .*gate\.tgz/],
  ['file:gate.tgz', '*.tgz', /git add -f/],
  ['file:../gate.tgz', '', /cannot install from \.\.\/gate\.tgz/],
  ['/downloads/gate.tgz', '', /cannot install from \/downloads/],
])('sees to it that teammates get the tarball %s (ignoring %j)', (spec, ignored, advice) => {
  const manifest = JSON.stringify({ devDependencies: { 'loanword-gate': spec } });
  const site = repository({ 'package.json': manifest, '.gitignore': ignored });
  site.write({ 'gate.tgz': '' });
  expect(site.init('--yes').stdout).toMatch(advice);
});

test('a glossary in a folder is found, unless git ignores it', () => {
  const sheet = '원문,번역\nthread,스레드\nserver,서버\n';
  const guidesWith = (path: string) =>
    repository({ ...POSTS, '.gitignore': 'scratch\n', [path]: sheet }).init('--yes').stdout;
  expect(guidesWith('docs/glossary.csv')).toContain('Guides: docs/glossary.csv');
  expect(guidesWith('scratch/glossary.csv')).toContain('Guides: none found');
});

test("an earlier Plug'n'Play job loses its double quotes, and comes to see the settings", () => {
  const posts = '*.{md,mdx,markdown,qmd,Rmd,rmd,mdoc}';
  const run = `node -r ./.pnp.cjs -e "import(url.pathToFileURL(require.resolve('loanword-gate/cli')))" gate check`;
  const site = repository({
    'package.json': '{ "devDependencies": { "loanword-gate": "1" } }',
    'yarn.lock': '',
    '.pnp.cjs': '',
    'lefthook.yml': `pre-commit:\n  jobs:\n    - glob: ['${posts}', '**/${posts}']\n      run: ${run}\n`,
  });
  site.install();
  site.init('--yes');
  const [job] = parse(site.read('lefthook.yml'))['pre-commit'].jobs;
  expect(job).toEqual({ glob: HOOK_JOB.glob, run: expect.stringMatching(/^node -r [^"]+$/) });
  expect(site.run('sh', ['-c', `${job.run} --help`]).stdout).toContain('Usage: gate check');
});
