import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BAD, GOOD, JOBS, makeRepository } from './repository.ts';

type Repository = ReturnType<typeof makeRepository>;

const RUNNERS: Record<string, (repository: Repository) => void> = {
  lefthook: (repository) => repository.useLefthook(),
  'lefthook with stage_fixed': (repository) => repository.useLefthook(JOBS['hand-written']),
  'lint-staged': (repository) => repository.useLintStaged(),
  'lint-staged without --staged': (repository) => repository.useLintStaged('--fix'),
  'a bare hook': (repository) => repository.useBareHook(),
};

/** Shell that works on the post `$f`: what HEAD has, and how a bad line comes to be staged there. */
const STAGED = {
  added: [':', 'bad >$f; git add $f'],
  modified: ['old >$f', 'bad >>$f; git add $f'],
  renamed: ['old >$f.was.md', 'git mv $f.was.md $f; bad >>$f; git add $f'],
  unlinked: ['ln -s notes.txt $f', 'rm $f; bad >$f; git add $f'],
};
/** What then happens to it on disk. */
const UNSTAGED = {
  reworded: 'sed "s/연다/천천히 연다/" $f >$f.tmp; mv $f.tmp $f',
  extended: 'echo 덧붙인 글 >>$f',
  deleted: 'rm $f',
  moved: 'mv $f $f.moved.md',
  linked: 'rm $f; ln -s notes.txt $f',
};
/** Posts of which no bad line is staged. None of them may change. */
const BYSTANDERS = {
  edited: ['old >$f', 'bad >>$f'],
  untracked: [':', 'bad >$f'],
  gone: ['bad >$f', 'rm $f'],
  removed: ['bad >$f', 'git rm -q $f'],
  uncached: ['bad >$f', 'git rm -q --cached $f'],
  'renamed-only': ['bad >$f.was.md', 'git mv $f.was.md $f'],
  'now-a-link': ['bad >$f', 'rm $f; ln -s notes.txt $f; git add $f'],
  'partly-clean': ['old >$f', 'echo 새 글 >>$f; git add $f; bad >>$f'],
};

type States = Record<string, readonly string[]>;

const PAIRS: States = Object.fromEntries(
  Object.entries(STAGED).flatMap(([staged, [before, stage]]) =>
    Object.entries(UNSTAGED).map(([unstaged, edit]) => [
      `${staged}-${unstaged}`,
      [before, `${stage}; ${edit}`],
    ]),
  ),
);
const only = (states: States, pattern: RegExp): States =>
  Object.fromEntries(Object.entries(states).filter(([name]) => pattern.test(name)));

function shell(repository: Repository, states: States, step: 0 | 1) {
  const helpers =
    'set -e; bad() { echo "$f 피커를 연다."; }; old() { for n in 1 2 3; do echo "$f의 $n번째 줄"; done; }';
  const lines = Object.entries(states).map(([name, steps]) => `f=${name}.md; ${steps[step]}`);
  expect(repository.run('sh', ['-c', [helpers, ...lines].join('\n')])).toMatchObject({ status: 0 });
}

/** One post in each state, beside a note with unstaged work. */
function repositoryIn(states: States, { isBorn = true, isMerging = false } = {}) {
  const repository = makeRepository({ 'notes.txt': '메모\n' }, { isBorn });
  if (isBorn) {
    shell(repository, states, 0);
    repository.git('add', '-A');
    repository.git('commit', '-qm', 'before', '--allow-empty');
  }
  if (isMerging) {
    repository.git('checkout', '-qb', 'side');
    repository.stage({ 'theirs.txt': BAD });
    repository.commit();
    repository.git('checkout', '-q', 'main');
    repository.git('merge', '-q', '--no-ff', '--no-commit', 'side');
  }
  shell(repository, states, 1);
  repository.write({ 'notes.txt': '메모\n아직 올리지 않은 긴 문단\n' });
  return repository;
}

function diskOf({ root }: Repository): Record<string, string> {
  const names = readdirSync(root).filter((name) => !name.startsWith('.'));
  const contentOf = (file: string) =>
    lstatSync(file).isFile() ? readFileSync(file, 'utf8') : readlinkSync(file);
  return Object.fromEntries(names.map((name) => [name, contentOf(join(root, name))]));
}

function withFixes(disk: Record<string, string>, states: States): Record<string, string> {
  const fixed = Object.keys(states).map((name) => [`${name}.md`, disk[`${name}.md`]!.replace(BAD, GOOD)]);
  return { ...disk, ...Object.fromEntries(fixed) };
}

describe.each(Object.entries(RUNNERS))('under %s', (runner, install) => {
  const isWholeFiles = /stage_fixed|without --staged/.test(runner);
  const isLintStaged = runner.startsWith('lint-staged');
  // A runner that passes file names passes none that was a link.
  const passed = (states: States) => (isWholeFiles || isLintStaged ? only(states, /^(?!unlinked)/) : states);
  const staged = passed(STAGED);

  test.each([
    ['a commit', {}, []],
    ['a merge', { isMerging: true }, []],
    ['commit PATH', {}, ['--', ...Object.keys(staged).map((name) => `${name}.md`)]],
  ])('%s fixes what is wholly staged, and nothing else', (_, options, args) => {
    const bystanders = isWholeFiles ? only(BYSTANDERS, /^(?!renamed-only)/) : BYSTANDERS;
    const repository = repositoryIn({ ...staged, ...bystanders }, options);
    install(repository);
    const expected = withFixes(diskOf(repository), staged);
    expect(repository.commit(...args)).toMatchObject({ isMade: true });
    expect(diskOf(repository)).toEqual(expected);
    for (const name of Object.keys(staged)) {
      expect(repository.committed(`${name}.md`)).toBe(expected[`${name}.md`]);
      // After `commit PATH`, what a runner has added by itself is missing from the index that stays.
      if (!isWholeFiles || args.length === 0) expect(repository.status()).not.toContain(` ${name}.md\n`);
    }
  });

  test('commit -a fixes every tracked post, one that was only announced included', () => {
    const states = { ...passed(only(PAIRS, /extended/)), announced: [':', 'bad >$f; git add -N $f'] };
    const repository = repositoryIn(states);
    install(repository);
    const expected = withFixes(diskOf(repository), states);
    expect(repository.commit('-a')).toMatchObject({ isMade: true });
    expect([diskOf(repository), repository.status()]).toEqual([expected, '']);
  });

  const refusals: [string, States, object][] = [
    ['every pairing', { ...PAIRS, ...only(BYSTANDERS, /edited|untracked|gone|partly/) }, {}],
    ['a merge', only(PAIRS, /^(added|modified)/), { isMerging: true }],
    ['the first commit', only(PAIRS, /^added/), { isBorn: false }],
    ['an announced post', { ...only(PAIRS, /reworded/), announced: [':', 'bad >$f; git add -N $f'] }, {}],
  ];
  // lint-staged has its first commit below. Beside an announced file it fails to stash, and never runs the gate.
  test.each(refusals.slice(0, isLintStaged ? 2 : 4))(
    'with unstaged changes, %s is refused and nothing is written',
    (_, states, options) => {
      const repository = repositoryIn(states, options);
      install(repository);
      const state = () => [
        diskOf(repository),
        repository.git('ls-files', '-s'),
        repository.git('stash', 'list'),
      ];
      const before = state();
      const { isMade, output } = repository.commit();
      expect(state()).toEqual(before);
      expect(isMade).toBe(false);
      expect(output).toContain('unstaged changes');
      expect(output).not.toMatch(/\d fixed|Unable to restore|git error/);
    },
  );
});

test.each([
  ['in a first commit', '', false],
  ['with --no-stash', '--no-stash', true],
  ['with --hide-unstaged', '--hide-unstaged', true],
])('lint-staged %s shows the finding, and loses nothing', (_, option, isBorn) => {
  const repository = repositoryIn(only(PAIRS, /^added-(reworded|extended|moved)/), { isBorn });
  repository.useLintStaged('--staged --fix', option);
  const before = diskOf(repository);
  expect(repository.commit()).toEqual({
    isMade: false,
    output: expect.stringContaining('the file has unstaged changes'),
  });
  expect(diskOf(repository)).toEqual(before);

  repository.git('add', '.');
  expect(repository.commit().isMade).toBe(true);
  expect(repository.committed('added-reworded.md')).toContain('picker를 천천히');
});

test("lint-staged's old patch brings back nothing that the writer has thrown away", () => {
  const repository = repositoryIn(only(BYSTANDERS, /partly/));
  repository.useLintStaged('--staged --fix', '--no-stash');
  expect(repository.commit().isMade).toBe(true);
  repository.git('checkout', '.');
  repository.stage({ 'a.md': `# ${BAD}` });
  expect([repository.commit().isMade, repository.status()]).toEqual([false, 'A  a.md\n']);
});

test('a script that stashes around the gate can pop its stash', () => {
  const repository = repositoryIn(only(STAGED, /modified/));
  repository.useScript(
    'git stash -q --keep-index; GATE check --staged --fix; s=$?; git stash pop -q; exit $s',
  );
  const before = diskOf(repository);
  expect(repository.commit().isMade).toBe(false);
  expect([diskOf(repository), repository.git('stash', 'list')]).toEqual([before, '']);
});

test('under pre-commit, which rolls back to the index, a fix stays out of the index', () => {
  const repository = makeRepository();
  repository.stage({ 'a.md': BAD });
  expect(repository.gate(['check', '--staged', '--fix'], { env: { PRE_COMMIT: '1' } }).status).toBe(2);
  expect([repository.git('show', ':a.md'), repository.read('a.md')]).toEqual([BAD, GOOD]);
});
