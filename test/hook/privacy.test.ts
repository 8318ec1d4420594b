import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { habitPosts, makeSite, PICKER_RULE } from '../support/site.ts';
import { BAD, GOOD, makeRepository } from './repository.ts';

type Repository = ReturnType<typeof makeRepository>;

const SECRET = `코드명은 Nightjar로 정했다.\n\n나이트자를 만든다.\n`;
const GIVEAWAY = /nightjar|acme|나이트자/i;
const CONFIG = 'terms: [{ use: picker, not: [피커] }, { use: 쏙독새, not: [/나이.자/] }]\n';
const PUBLIC = habitPosts(['cache'], 2, 'public');

function addSubmodule(outer: Repository, inner: Repository, folder: string) {
  outer.git('-c', 'protocol.file.allow=always', 'submodule', '-q', 'add', inner.root, folder);
  outer.git('-c', 'protocol.file.allow=always', 'submodule', '-q', 'update', '--init', '--recursive');
  outer.commit();
}

function unconfigured(files: Record<string, string>) {
  const repository = makeRepository(files);
  repository.git('rm', '-q', '.gate.yml');
  repository.commit();
  return repository;
}

function useFilter(repository: Repository, name: string, pattern: string) {
  repository.git('config', `filter.${name}.clean`, 'base64');
  repository.git('config', `filter.${name}.smudge`, 'base64 -d');
  repository.stage({ '.gitattributes': `${pattern} filter=${name} diff=${name}\n` });
}

/** Each puts these files where the site checks them, and its repository does not show them. */
const PRIVATE: Record<string, (site: Repository, files: Record<string, string>) => string> = {
  'a submodule': (site, files) => (addSubmodule(site, unconfigured(files), 'content'), 'content'),
  'a submodule of a submodule'(site, files) {
    const middle = unconfigured({ 'a.txt': '' });
    addSubmodule(middle, unconfigured(files), 'acme');
    addSubmodule(site, middle, 'content');
    return 'content/acme';
  },
  'a filter'(site, files) {
    useFilter(site, 'lfs', 'content/**');
    site.stage(Object.fromEntries(Object.entries(files).map(([path, text]) => [`content/${path}`, text])));
    site.commit();
    return 'content';
  },
};

const stored = ({ run }: Repository) => run('sh', ['-c', 'cat .gate.yml .gate/*']).stdout;

describe.each(Object.entries(PRIVATE))('posts behind %s', (_, hide) => {
  test('are counted and accepted, and no file gives them away', () => {
    const site = makeRepository({ ...PUBLIC, '.gate.yml': CONFIG });
    const folder = hide(site, { ...habitPosts(['loader'], 15), 'acme-deal.md': SECRET });
    expect(site.findings()).toMatchObject([{ text: '나이트자' }]);
    for (const command of ['learn', 'baseline']) expect(site.gate([command]).status).toBe(0);
    site.gate(['calibrate']);
    expect(stored(site)).toContain('public-0.md');
    expect(stored(site)).not.toMatch(GIVEAWAY);
    expect(stored(site)).not.toContain('loader');
    rmSync(join(site.root, '.gate/calibration.json'), { force: true });

    site.write({ 'new.md': '이 로더는 설정 파일을 읽는다.\n' });
    site.write({ [`${folder}/acme-deal.md`]: `${SECRET}\n나이트자를 만든다.\n` });
    expect(site.findings()).toMatchObject([{ line: 5 }, { path: 'new.md', replacement: 'loader' }]);
  });

  test('give a word to .gate.yml only after a second yes', () => {
    const site = makeRepository({ '.gate.yml': CONFIG });
    hide(site, { 'acme-deal.md': SECRET });
    expect(site.gate(['check', '--interactive'], { input: 'k\n\n' }).stdout).toContain('No public file has');
    expect(site.read('.gate.yml')).toBe(CONFIG);
    site.gate(['check', '--interactive'], { input: 'k\ny\n' });
    expect(site.read('.gate.yml')).toContain('keep: [나이트자]');
  });
});

test.each<[string, (site: Repository) => unknown]>([
  ['an untracked draft', (site) => site.write({ 'acme.md': SECRET })],
  ['an ignored draft', (site) => site.write({ 'acme.md': SECRET, '.git/info/exclude': 'acme.md' })],
  ['an announced draft', (site) => [site.write({ 'acme.md': SECRET }), site.git('add', '-N', 'acme.md')]],
  [
    'a link out of the repository',
    (site) => {
      symlinkSync(join(makeSite({ 'acme.md': SECRET }).root, 'acme.md'), join(site.root, 'link.md'));
      site.git('add', 'link.md');
    },
  ],
  [
    'a change that git is told to overlook',
    (site) => {
      site.git('update-index', '--skip-worktree', 'posts/public-0.md');
      site.write({ 'posts/public-0.md': SECRET });
    },
  ],
  ['an unstaged change', (site) => site.write({ 'posts/public-0.md': SECRET })],
])('no file gives away %s', (_, hide) => {
  const site = makeRepository({ ...PUBLIC, '.gate.yml': CONFIG });
  hide(site);
  for (const command of ['learn', 'baseline']) expect(site.gate([command]).status).toBe(0);
  expect(stored(site)).toContain('cache');
  expect(stored(site)).not.toMatch(GIVEAWAY);
});

test('init names no untracked page, folder or guide', () => {
  const site = unconfigured(PUBLIC);
  const page = '---\ntitle: 인수\n---\n\n내년에 회사를 사들인다.\n';
  const glossary = '원문,번역\nthread,스레드\nserver,서버\n';
  site.write({ 'acme.md': page, 'acme/a.md': page, 'posts/.acme/a.md': page, 'acme-glossary.csv': glossary });
  expect(site.gate(['init', '--yes']).stdout).toContain('add them to guides:\n       acme-glossary.csv');
  expect(site.read('.gate.yml')).toContain('include: [posts]');
  expect(stored(site)).not.toMatch(GIVEAWAY);
});

test.each(['learn', 'baseline'])('the hook stops what %s wrote before a draft was taken back', (command) => {
  const site = makeRepository(PUBLIC);
  site.useLefthook();
  site.stage({ 'acme.md': BAD });
  site.gate([command]);
  site.git('rm', '-q', '--cached', 'acme.md');
  site.git('add', '.gate');
  expect(site.commit()).toEqual({ isMade: false, output: expect.stringContaining('gives away acme.md') });
  site.gate([command]);
  site.git('add', '.gate');
  expect([site.commit().isMade, GIVEAWAY.test(stored(site))]).toEqual([true, false]);
});

test('an encrypted post has its new lines fixed, with no diff driver, and is judged as it is staged', () => {
  const site = makeRepository({ '.gate.yml': PICKER_RULE });
  useFilter(site, 'crypt', 'a.md');
  const old = `${'옛 글에서는 피커를 쓴다.\n\n'.repeat(9)}`;
  site.stage({ 'a.md': old });
  site.commit();
  site.useBareHook();
  site.stage({ 'a.md': old + BAD });
  site.write({ 'a.md': old });
  expect(site.findings(['--staged'])).toMatchObject([{ line: 19, action: 'report' }]);
  site.write({ 'a.md': old + BAD });
  expect([site.commit().isMade, site.read('a.md'), site.status()]).toEqual([true, old + GOOD, '']);
  expect(site.committed('a.md')).not.toContain('picker');
});
