import { lstatSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { makeSite, PICKER_RULE } from '../support/site.ts';
import { BAD, DOCUMENTED_JOB, GOOD, JOBS, makeRepository } from './repository.ts';

describe.each(['lefthook', 'a bare hook'])('through %s', (runner) => {
  function guarded(...args: Parameters<typeof makeRepository>) {
    const repository = makeRepository(...args);
    if (runner === 'lefthook') repository.useLefthook();
    else repository.useBareHook();
    return repository;
  }

  test('any name is fixed, in the first commit too', () => {
    const names = [
      'content/[초안] 피커 정리.md',
      '풀어 쓴 글.md'.normalize('NFD'),
      '-a "b" $c*.MD',
      ':d.mdx',
    ];
    const repository = guarded({}, { isBorn: false });
    repository.stage(Object.fromEntries(names.map((name) => [name, BAD])));
    expect(repository.commit().isMade).toBe(true);
    expect(names.map((name) => [repository.committed(name), repository.read(name)])).toEqual(
      names.map(() => [GOOD, GOOD]),
    );
    expect(repository.status()).toBe('');
  });

  test.each([
    [['-a'], '', '다음\n'],
    [['a.md'], 'M  b.md\n', '처음\n'],
    [['--include', 'a.md'], '', '다음\n'],
    [['--amend', '-a'], '', '다음\n'],
  ])('git commit %j', (args, status, other) => {
    const repository = guarded({ 'a.md': '처음\n', 'b.md': '처음\n' });
    repository.write({ 'a.md': BAD });
    repository.stage({ 'b.md': '다음\n' });
    expect(repository.commit(...args).isMade).toBe(true);
    expect([repository.committed('a.md'), repository.read('a.md')]).toEqual([GOOD, GOOD]);
    expect([repository.status(), repository.committed('b.md')]).toEqual([status, other]);
  });

  test('a partly staged file refuses the commit, and the rest is fixed', () => {
    const repository = guarded({ 'a.md': '처음\n', 'c.md': '처음\n' });
    repository.stage({ 'a.md': BAD, 'b.md': BAD });
    repository.write({ 'a.md': '피커를 천천히 연다.\n', 'c.md': BAD });
    expect(repository.commit()).toEqual({
      isMade: false,
      output: expect.stringContaining('unstaged changes'),
    });
    expect(['a.md', 'b.md', 'c.md'].map(repository.read)).toEqual(['피커를 천천히 연다.\n', GOOD, BAD]);
    expect([repository.git('show', ':a.md'), repository.git('show', ':b.md')]).toEqual([BAD, GOOD]);
  });

  test('a linked work tree', () => {
    const repository = guarded();
    repository.git('add', '-f', '.');
    repository.git('commit', '-qm', 'hook', '--allow-empty');
    const linked = makeSite();
    repository.git('worktree', 'add', '-q', linked.root);
    linked.write({ 'posts/a.md': BAD });
    linked.git('add', '.');
    linked.git('commit', '-m', 'next', 'posts/a.md');
    expect([linked.git('show', 'HEAD:posts/a.md'), linked.git('status', '--porcelain')]).toEqual([GOOD, '']);

    linked.write({ 'posts/a.md': BAD });
    linked.git('add', '.');
    linked.write({ 'posts/a.md': `그 ${BAD}` });
    expect(linked.run('git', ['commit', '-m', 'next']).stderr).toContain('the file has unstaged changes');
    expect(linked.read('posts/a.md')).toBe(`그 ${BAD}`);
  });
});

describe.each(Object.entries(JOBS))('the %s job', (_, job) => {
  test.each([true, false])('loses no unstaged work (after a first commit: %s)', (isBorn) => {
    const repository = makeRepository({ '[글].md': '창을 연다.\n', 'other.md': '메모\n' }, { isBorn });
    repository.useLefthook(job);
    repository.stage({ '[글].md': BAD });
    repository.write({ '[글].md': '피커를 천천히 연다.\n', 'other.md': '아직 올리지 않은 메모\n' });
    expect(repository.commit()).toEqual({
      isMade: false,
      // Before the first commit lefthook cannot stash, and stops by itself.
      output: expect.stringContaining(isBorn ? 'the file has unstaged changes' : 'unstaged changes'),
    });
    expect(repository.read('[글].md')).toBe('피커를 천천히 연다.\n');
    expect(repository.read('other.md')).toBe('아직 올리지 않은 메모\n');
    expect([repository.git('show', ':[글].md'), repository.git('stash', 'list')]).toEqual([BAD, '']);

    repository.git('add', '.');
    expect(repository.commit().isMade).toBe(true);
    expect(repository.committed('[글].md')).toBe('picker를 천천히 연다.\n');
  });

  test('renames, deletions, links, excluded files, warnings and a clean partly staged file', () => {
    const repository = makeRepository({
      '.gate.yml': `${PICKER_RULE}exclude: [drafts]\n`,
      'old.md': BAD,
      'gone.md': '피커를 지운다.\n',
      'part.md': '처음\n',
    });
    repository.useLefthook(job);
    repository.git('mv', 'old.md', 'new.md');
    rmSync(join(repository.root, 'gone.md'));
    symlinkSync('new.md', join(repository.root, 'link.md'));
    repository.write({ 'drafts/a.md': BAD, 'quote.md': '그는 "피커"라고 했다.\n', 'part.md': '다음\n' });
    repository.git('add', '-A');
    repository.write({ 'part.md': `다음\n\n${BAD}` });

    expect(repository.commit()).toEqual({
      isMade: true,
      output: expect.stringMatching(/quote.md:1:5.*warning/),
    });
    expect(['new.md', 'drafts/a.md', 'link.md', 'part.md'].map(repository.committed)).toEqual([
      GOOD,
      BAD,
      'new.md',
      '다음\n',
    ]);
    expect(lstatSync(join(repository.root, 'link.md')).isSymbolicLink()).toBe(true);
    expect([repository.status(), repository.read('part.md')]).toEqual([' M part.md\n', `다음\n\n${BAD}`]);
  });
});

test.each(['gobwas', 'doublestar'])('the documented job runs as it is, with the %s matcher', (matcher) => {
  const repository = makeRepository({ 'package.json': '{}' });
  repository.installGate();
  repository.useLefthook(DOCUMENTED_JOB, { glob_matcher: matcher });
  for (const name of ['a.md', 'x/y/b.mdx']) {
    repository.stage({ [name]: BAD });
    repository.commit();
    expect(repository.committed(name)).toBe(GOOD);
  }
});

test('a site in a subfolder is judged by its own config, and nothing outside it is', () => {
  const repository = makeRepository({
    '.gate.yml': '',
    'site/.gate.yml': PICKER_RULE,
    'site/a.md': '처음\n',
  });
  repository.useLefthook({ ...JOBS.recommended, root: 'site/' });
  repository.stage({ 'site/a.md': BAD, 'notes.md': BAD });
  expect(repository.commit().isMade).toBe(true);
  expect([repository.committed('site/a.md'), repository.committed('notes.md')]).toEqual([GOOD, BAD]);
  repository.write({ 'site/a.md': BAD + BAD });
  expect(repository.commit('site/a.md').isMade).toBe(true);
  expect([repository.committed('site/a.md'), repository.status()]).toEqual([GOOD + GOOD, '']);
});

test('a merge fixes what was resolved, and not what the other side brings', () => {
  const repository = makeRepository({ 'a.md': '처음\n' });
  repository.git('checkout', '-qb', 'side');
  repository.stage({ 'a.md': '저쪽\n', 'theirs.md': BAD });
  repository.commit();
  repository.git('checkout', '-q', 'main');
  repository.stage({ 'a.md': '이쪽\n' });
  repository.commit();
  repository.useLefthook();
  repository.run('git', ['merge', 'side']);
  expect(repository.gate(['check', '--staged'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('a.md: has an unresolved merge conflict'),
  });
  repository.stage({ 'a.md': BAD });
  expect(repository.commit().isMade).toBe(true);
  expect([repository.committed('a.md'), repository.committed('theirs.md')]).toEqual([GOOD, BAD]);
});

test.each([
  ['LF in git', '처음\n', GOOD],
  ['CRLF already in git', '처음\r\n', 'picker를 연다.\r\n'],
])('autocrlf with %s', (_, first, committed) => {
  const repository = makeRepository({ 'a.md': first });
  repository.git('config', 'core.autocrlf', 'true');
  repository.useLefthook();
  repository.stage({ 'a.md': '피커를 연다.\r\n' });
  expect(repository.commit().isMade).toBe(true);
  expect([repository.committed('a.md'), repository.read('a.md')]).toEqual([committed, 'picker를 연다.\r\n']);
  expect(repository.status()).toBe('');
});

test.each(['recommended', 'hand-written'] as const)('the %s job works with a formatter', (name) => {
  const repository = makeRepository();
  const formatter = { run: 'echo 끝 >> {staged_files}', stage_fixed: true };
  repository.useLefthook(name === 'recommended' ? [JOBS[name], formatter] : [formatter, JOBS[name]]);
  repository.stage({ 'a.md': BAD });
  expect(repository.commit().isMade).toBe(true);
  expect([repository.committed('a.md'), repository.status()]).toEqual([`${GOOD}끝\n`, '']);
});

test('a script that fixes and then adds does not get to commit unstaged work', () => {
  const repository = makeRepository();
  repository.useBareHook('--fix a.md && git add a.md');
  repository.stage({ 'a.md': BAD });
  repository.write({ 'a.md': `그 ${BAD}` });
  expect(repository.commit().isMade).toBe(false);
  expect([repository.git('show', ':a.md'), repository.read('a.md')]).toEqual([BAD, `그 ${BAD}`]);
});
