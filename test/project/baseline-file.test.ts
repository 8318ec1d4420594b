import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { AcceptedUse } from '../../src/findings/baseline/baseline.ts';
import { BASELINE_FILE, readBaseline, writeBaseline } from '../../src/project/baseline-file.ts';
import { findSite } from '../../src/project/site.ts';
import { makeRepository } from '../hook/repository.ts';
import { makeSite, PICKER_RULE } from '../support/site.ts';

const BASELINE = BASELINE_FILE.path;

/** As the first release wrote it. */
function versionOne(uses: readonly AcceptedUse[]): string {
  const posts: Record<string, Record<string, string[]>> = {};
  for (const { path, word, context } of uses.toSorted((a, b) =>
    (a.path + a.word).localeCompare(b.path + b.word),
  ))
    ((posts[path] ??= {})[word] ??= []).push(context);
  return `${JSON.stringify({ version: 1, posts }, undefined, 2)}\n`;
}

const setOf = (uses: readonly AcceptedUse[]) =>
  uses.map(({ path, word, context }) => `${path} ${word} ${context}`).sort();

test.each([
  [1, 1, '--no-diff3'],
  [1, 1, '--diff3'],
  [2, 2, '--no-diff3'],
  [2, 2, '--union'],
  [2, 1, '--union'],
])('versions %i and %i, merged with %s, read as their union', async (ourVersion, theirVersion, style) => {
  const folder = makeSite();
  const site = await findSite(folder.root);
  const textOf = async (uses: AcceptedUse[], version: number) => {
    if (version === 1) return versionOne(uses);
    folder.write({ [BASELINE]: '' });
    await writeBaseline(site, uses);
    return folder.read(BASELINE);
  };
  const use = fc.record({
    path: fc.constantFrom('a.md', 'b "글".md', 'posts'),
    word: fc.constantFrom('피커', '콜 스택'),
    context: fc.constantFrom('', 'a1 b2', '~c3', 'd4', 'e5', 'f6', 'g7', 'h8'),
  });
  // In version 1, git itself can put under the wrong post a line that both sides have added, or that two posts share.
  const sides = ['base', 'ours', 'theirs', ...(ourVersion === 2 ? ['both'] : [])];
  const owned = fc.uniqueArray(fc.tuple(use, fc.constantFrom(...sides)), {
    selector: ([each]) => (ourVersion === 2 ? JSON.stringify(each) : each.context),
  });
  await fc.assert(
    fc.asyncProperty(owned, async (uses) => {
      const of = (...owners: string[]) =>
        uses.filter(([, owner]) => owners.includes(owner)).map(([each]) => each);
      folder.write({
        base: await textOf(of('base'), theirVersion),
        ours: await textOf(of('base', 'both', 'ours'), ourVersion),
        theirs: await textOf(of('base', 'both', 'theirs'), theirVersion),
      });
      const { stdout } = folder.run('git', ['merge-file', '-p', style, 'ours', 'base', 'theirs']);
      folder.write({ [BASELINE]: stdout });
      expect(setOf(readBaseline(site)!), stdout).toEqual(setOf(uses.map(([each]) => each)));
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("two teammates' baselines merge without a conflict, and excuse nothing else", () => {
  const { git, gate, stage, findings } = makeRepository();
  const accept = (path: string, text: string) => {
    stage({ [path]: text });
    gate(['baseline']);
    git('add', '.');
    git('commit', '-qm', path);
  };
  git('checkout', '-qb', 'side');
  accept('a.md', '옛 피커를 둔다.\n');
  git('checkout', '-q', 'main');
  accept('b.md', '낡은 피커가 남았다.\n');
  git('merge', '-q', '--no-edit', 'side');
  stage({ 'c.md': '새로 쓴 피커는 틀렸다.\n' });
  gate(['baseline', '--prune']);
  expect(findings()).toMatchObject([{ path: 'c.md' }]);
});

test('a post that git does not track is never named', () => {
  const { gate, read, write, git } = makeRepository({
    'a.md': '옛 피커를 둔다.\n',
    'was-public.md': '한때 피커였다.\n',
  });
  gate(['baseline']);
  git('rm', '-q', '--cached', 'was-public.md');
  write({ 'private.md': '몰래 피커를 쓴다.\n' });
  for (const args of [['private.md'], ['--prune'], []]) {
    const { status, stderr } = gate(['baseline', ...args]);
    expect([status, stderr.includes('private.md: not accepted')]).toEqual([0, args[0] !== '--prune']);
    expect(read(BASELINE).match(/[\w-]+\.md/g)).toEqual(['a.md']);
  }
});

test("the first release's entries stay accepted, also once the file is written anew", () => {
  const site = makeSite({
    '.gate.yml': PICKER_RULE,
    'a.md': '날짜를 고르려면 피커를 연다.\n\n이제 피커는 없다.\n',
    [BASELINE]: '{"version": 1, "posts": {"a.md": {"피커": ["24gn 6ugw 2ubm"]}}}',
  });
  expect(site.findings()).toMatchObject([{ line: 3 }]);
  site.gate(['baseline', '--prune']);
  expect([JSON.parse(site.read(BASELINE)).version, site.findings()]).toMatchObject([2, [{ line: 3 }]]);
});
