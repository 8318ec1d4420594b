import { expect, test } from 'vitest';
import { makeSite } from '../support/site.ts';
import { BAD, GOOD, makeRepository } from './repository.ts';

const OLD = `${BAD}\n피커를 고른다.\n\n피커를 닫는다.\n`;
const places = (findings: Record<string, unknown>[]) => findings.map(({ path, line }) => `${path}:${line}`);

test('only changed lines are reported and fixed, and all of an untracked file is new', () => {
  const name = '[새] "글".md';
  const repository = makeRepository({
    [name]: OLD,
    'same.md': BAD,
    'crlf.md': `${BAD}끝\n`,
    'old.md': `첫 줄\n${OLD}`,
  });
  repository.git('config', 'diff.interHunkContext', '9');
  repository.git('mv', 'old.md', 'moved.md');
  const edited = `++ 피커가 처음이다.\n\n${OLD.replace('닫는다', '접는다')}`;
  repository.write({ [name]: edited, 'new.md': BAD, 'crlf.md': '피커를 연다.\r\n끝\r\n' });
  expect(places(repository.findings(['--since', 'HEAD']))).toEqual([`${name}:1`, `${name}:7`, 'new.md:1']);
  expect(repository.gate(['check', '--since', 'HEAD', '--fix']).status).toBe(0);
  expect([name, 'new.md', 'same.md'].map(repository.read)).toEqual([
    edited.replace(/피커(?=가|를 접)/g, 'picker'),
    GOOD,
    BAD,
  ]);
});

test('what a branch gained later is no change of ours, and --staged narrows to the index', () => {
  const repository = makeRepository({ 'x/a.md': OLD });
  repository.git('branch', 'ours');
  repository.stage({ 'x/a.md': OLD.replace(BAD, GOOD) });
  repository.commit();
  repository.git('checkout', '-q', 'ours');
  repository.stage({ 'x/a.md': `${OLD}\n피커를 더한다.\n` });
  repository.write({ 'x/a.md': `${OLD}\n피커를 더한다.\n\n피커를 또 더한다.\n` });
  expect(places(repository.findings(['--since', 'main'], { cwd: 'x' }))).toEqual(['a.md:7', 'a.md:9']);
  expect(places(repository.findings(['--since', 'main', '--staged']))).toEqual(['x/a.md:7']);
});

test('a missing commit is named, with the cure in a shallow clone', () => {
  const repository = makeRepository({ 'a.md': BAD });
  repository.git('branch', 'base');
  repository.stage({ 'b.md': BAD });
  repository.commit();
  expect(repository.gate(['check', '--since', 'nowhere'])).toMatchObject({
    status: 2,
    stderr: 'gate: --since: git knows no commit nowhere\n',
  });
  const clone = makeSite();
  clone.git('clone', '-q', '--depth=1', `file://${repository.root}`, '.');
  expect(clone.gate(['check', '--since', 'HEAD~1'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('this shallow clone lacks HEAD~1. Fetch it'),
  });
  clone.git('fetch', '-q', '--depth=1', 'origin', 'base:base');
  expect(places(clone.findings(['--since', 'base']))).toEqual(['b.md:1']);
});
