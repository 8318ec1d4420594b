import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { makeSite, PICKER_RULE } from '../support/site.ts';
import { BAD, GOOD, makeRepository } from './repository.ts';

const OLD = '옛 글에서는 피커를 쓴다.\n';

test.each([
  ['cherry-pick', 'git cherry-pick side'],
  ['squash', 'git merge --squash side'],
  ['rebase', 'git checkout -q side; git rebase main'],
  [
    'revert',
    'git merge -X theirs side; git rm -q b.md; echo 둘 >a.md; git commit -am x; echo 셋 >a.md; git commit -am y; git revert HEAD~',
  ],
])('a %s with a conflict has only its resolution fixed', (_, script) => {
  const repository = makeRepository({ 'a.md': '처음\n' });
  repository.git('checkout', '-qb', 'side');
  repository.stage({ 'a.md': OLD, 'b.md': OLD });
  repository.commit();
  repository.git('checkout', '-q', 'main');
  repository.stage({ 'a.md': '이쪽\n' });
  repository.commit();
  expect(repository.run('sh', ['-c', script]).stdout).toMatch(/CONFLICT/);
  repository.useLefthook();
  repository.stage({ 'a.md': `${OLD}\n${BAD}` });
  expect(repository.commit().isMade).toBe(true);
  expect(['a.md', 'b.md'].map(repository.committed)).toEqual([`${OLD}\n${GOOD}`, OLD]);
});

test.each([
  ['is moved', 'git mv drafts/a.md posts/b.md', 1],
  ['is moved and extended', 'git mv drafts/a.md posts/b.md; echo 끝 >>posts/b.md', 1],
  ['is moved into a longer post', 'git mv drafts/a.md posts/b.md; seq 99 >>posts/b.md', 1],
  ['is moved as its exclusion goes', 'git mv drafts/a.md posts/b.md; sed -i.x /clude/d .gate.yml', 1],
  ['comes from another site', 'git mv notes/a.md posts/b.md', 1],
  ['was a post, in a folder that is renamed', 'git mv posts blog; sed -i.x s/posts/blog/ .gate.yml', 0],
  ['was a post, in a site that is moved', 'mkdir web; git mv posts .gate.yml web', 0],
])('a text that %s', (_, script, count) => {
  const repository = makeRepository({
    '.gate.yml': `${PICKER_RULE}include: [posts, drafts]\nexclude: [drafts]\n`,
    'posts/a.md': OLD,
    'drafts/a.md': `${BAD}\n초안은 아직 아무도 읽지 않았다.\n`,
    'notes/.gate.yml': 'keep: [피커]\n',
    'notes/a.md': '메모에도 피커가 있다.\n',
  });
  repository.run('sh', ['-c', `${script}; git add -u`]);
  expect(repository.findings(['--staged'])).toHaveLength(count);
});

test.each([
  ['.gate.yml', 'echo "kep: [a]" >>.gate.yml'],
  ['words.csv', 'git rm -q words.csv'],
  ['words.csv', "printf '\\377\\376' >words.csv"],
  ['guide.md', 'git mv guide.md moved.md'],
  ['habit.json', 'mkdir .gate; echo "{" >.gate/habit.json'],
  ['web: .gate.yml', 'echo "kep: [a]" >web/.gate.yml'],
  ['style.md', 'git rm -q web/style.md'],
])('the hook stops a commit that breaks %s: %s', (name, script) => {
  const repository = makeRepository({
    '.gate.yml': 'extends: [./words.csv]\nguides: [guide.md]\n',
    'words.csv': '원문,번역\nthread,스레드\n',
    'guide.md': '짧게 쓴다.\n',
    'web/.gate.yml': 'guides: [style.md]\n',
    'web/style.md': '길게 쓴다.\n',
    'web/a.md': GOOD,
  });
  repository.useLefthook();
  repository.run('sh', ['-c', `${script}; git add -A`]);
  expect(repository.commit()).toEqual({ isMade: false, output: expect.stringContaining(name) });
});

test('a check starts only the git commands that it needs', () => {
  const repository = makeRepository({ 'a.md': '처음 쓴 글이다.\n' });
  repository.gate(['learn']);
  repository.git('add', '.');
  repository.commit();
  repository.stage({ 'b.md': BAD });
  const real = repository.run('sh', ['-c', 'command -v git']).stdout.trim();
  const bin = makeSite({ git: `#!/bin/sh\necho "$1" >>"$(dirname "$0")/log"\nexec "${real}" "$@"\n` });
  chmodSync(join(bin.root, 'git'), 0o755);
  function commandsOf(...args: string[]) {
    bin.write({ log: '' });
    repository.gate(['check', ...args], { env: { PATH: bin.root + delimiter + process.env['PATH'] } });
    return bin.read('log').trim().replaceAll('\n', ' ');
  }
  expect(commandsOf('b.md')).toBe('');
  expect(commandsOf('--staged', '--fix')).toBe('ls-files diff rev-parse diff diff fast-import update-index');
});
