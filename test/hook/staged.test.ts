import { chmodSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { habitPosts, makeSite, PICKER_RULE } from '../support/site.ts';
import { BAD, GOOD, makeRepository } from './repository.ts';

const places = (findings: Record<string, unknown>[]) =>
  findings.map(({ path, line, action }) => `${path}:${line} ${action}`);

test('the index is judged, not the disk', () => {
  const repository = makeRepository({ 'old.md': BAD });
  repository.stage({ 'a.md': BAD, 'b.md': GOOD, 'c.md': BAD, 'x/d.md': BAD, 'e.md': BAD });
  repository.git('update-index', '--assume-unchanged', 'e.md');
  repository.write({ 'a.md': GOOD, 'b.md': BAD, 'e.md': `\n${BAD}`, 'untracked.md': BAD });
  rmSync(join(repository.root, 'c.md'));
  const staged = (...paths: string[]) => places(repository.findings(['--staged', ...paths]));
  expect(staged()).toEqual(['a.md:1 report', 'c.md:1 report', 'e.md:1 report', 'x/d.md:1 fix']);
  expect(staged('x', 'c.md', 'old.md')).toEqual(['c.md:1 report', 'x/d.md:1 fix']);
  expect(repository.gate(['check', '--staged', 'typo.md'])).toMatchObject({
    status: 2,
    stderr: 'gate: typo.md: no such file or folder\n',
  });
});

test('the hook, a shallow clone and a run by hand give one verdict, whatever is unstaged or passed', () => {
  const old = habitPosts(['loader']);
  const repository = makeRepository({
    ...old,
    '.gate.yml': 'guides: [guides]\n',
    'guides/a.md': '짧게 쓴다.\n',
  });
  repository.stage({ 'new.md': '새 로더를 붙인다.\n', 'also.md': '이 loader도 쓴다.\n' });
  const byHand = repository.findings(['new.md']);
  expect(byHand).toMatchObject([{ text: '로더', replacement: 'loader' }]);

  repository.write({
    ...habitPosts(['로더']),
    '.gate.yml': 'keep: [로더]\n',
    'guides/a.md': 'loader는 로더로 쓴다.\n',
    'guides/b.md': 'loader는 로더로 쓴다.\n',
  });
  rmSync(join(repository.root, 'posts/old-0.md'));
  expect(repository.findings(['--staged'])).toEqual(byHand);
  expect(repository.findings(['--staged', 'new.md'])).toEqual(byHand);

  repository.commit();
  const clone = makeSite();
  clone.git('clone', '-q', '--depth=1', `file://${repository.root}`, '.');
  expect(clone.findings()).toEqual(byHand);
});

test('a setting counts as it is staged, or as it is on disk if git lacks it, and both are pointed out', () => {
  const repository = makeRepository();
  repository.stage({ 'a.md': BAD });
  repository.gate(['baseline']);
  expect(repository.gate(['check', '--staged'])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('.gate/baseline.json is not in git'),
  });
  repository.git('add', '.gate');
  repository.write({ '.gate/baseline.json': 'damaged' });
  expect(repository.gate(['check', '--staged'])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('.gate/baseline.json has unstaged changes'),
  });
});

test('a fix keeps the staged mode and the BOM', () => {
  const repository = makeRepository();
  repository.write({ 'a.md': `\uFEFF${BAD}` });
  chmodSync(join(repository.root, 'a.md'), 0o755);
  repository.git('add', '.');
  expect(repository.gate(['check', '--staged', '--fix']).status).toBe(0);
  expect(repository.git('show', ':a.md')).toBe(`\uFEFF${GOOD}`);
  expect(repository.git('ls-files', '-s', 'a.md')).toMatch(/^100755/);
  expect(repository.status()).toBe('A  a.md\n');
});

test('a locked index fails the check, so that the unfixed text is not committed', () => {
  const repository = makeRepository();
  repository.stage({ 'a.md': BAD });
  repository.write({ '.git/index.lock': '' });
  expect(repository.gate(['check', '--staged', '--fix'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('saved but not staged'),
  });
});

test('a backup that lefthook has left holds a fix back only while its changes are missing', () => {
  const repository = makeRepository({ 'a.md': '처음\n' });
  repository.stage({ 'a.md': BAD });
  repository.write({ 'a.md': `그 ${BAD}` });
  repository.git('stash', 'store', '-m', 'lefthook auto backup', repository.git('stash', 'create').trim());
  repository.git('checkout', 'a.md');
  expect(places(repository.findings(['--staged']))).toEqual(['a.md:1 report']);
  repository.stage({ 'a.md': `그 ${BAD}` });
  expect(places(repository.findings(['--staged']))).toEqual(['a.md:1 fix']);
  repository.commit();
  repository.stage({ 'a.md': BAD });
  expect(places(repository.findings(['--staged']))).toEqual(['a.md:1 fix']);
});

test('outside git, --staged is refused', () => {
  expect(makeSite({ '.gate.yml': PICKER_RULE }).gate(['check', '--staged'])).toMatchObject({
    status: 2,
    stderr: 'gate: --staged works only in a git repository\n',
  });
});

test('staged settings count though they are gone from the disk', () => {
  const repository = makeRepository({
    '.gate.yml': `${PICKER_RULE}guides: [guides]\n`,
    'guides/a.md': '짧게 쓴다.\n',
  });
  repository.stage({ 'a.md': BAD });
  for (const path of ['.gate.yml', 'guides']) rmSync(join(repository.root, path), { recursive: true });
  expect(places(repository.findings(['--staged']))).toEqual(['a.md:1 fix']);
});

test('a commit that the fixes do not clear is told what to do next', () => {
  const repository = makeRepository();
  const fix = () => repository.gate(['check', '--staged', '--fix']);
  repository.stage({ 'a.md': BAD });
  expect(fix()).toMatchObject({ status: 0, stderr: '' });
  repository.stage({ 'b.md': `# ${BAD}` });
  expect(fix()).toMatchObject({ status: 1, stderr: expect.stringContaining('git add and commit again') });
});
