import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { VFile } from 'vfile';
import { describe, expect, test } from 'vitest';
import remarkGate from '../../dist/index.js';
import { BAD, GOOD, makeRepository } from '../hook/repository.ts';
import { habitPosts, makeSite, PICKER_RULE } from '../support/site.ts';

const CHOOSER_RULE = 'terms: [{ use: chooser, not: [피커] }]\n';
const POSTS = ['a.md', 'b/a.md', 'b/old.md', 'c/a.md'];
const FIXED = [GOOD, 'chooser를 연다.\n', BAD, BAD];

const changes = (findings: Record<string, unknown>[]) =>
  findings.map(({ path, replacement }) => `${path} ${replacement}`);
/** The posts from which the site in this folder knows a word, in any form. */
const habitOf = (cwd: string, word = '피커') =>
  makeSite()
    .gate(['explain', word], { cwd })
    .stdout.match(/\S+\.md(?=:\d)/g)
    ?.sort();

/** Three sites that disagree about one word, with their posts staged. */
function monorepo(top = PICKER_RULE) {
  const repository = makeRepository({
    '.gate.yml': top,
    'b/.gate.yml': `${CHOOSER_RULE}exclude: [old.md]\n`,
    'c/.gate.yml': 'keep: [피커]\n',
  });
  repository.stage(Object.fromEntries(POSTS.map((path) => [path, BAD])));
  return repository;
}

describe('in a monorepo', () => {
  test.each([
    ['.', []],
    ['.', POSTS],
    ['.', ['--staged']],
    ['.', ['--since=HEAD']],
    ['c', ['..']],
    ['c', ['--staged', ...POSTS.map((path) => `../${path}`)]],
    ['/', ['ROOT']],
  ])('each post is fixed by its own site, from %s with %j', (cwd, args) => {
    const { gate, read, root } = monorepo();
    expect(gate(['check', '--fix', ...args.map((arg) => arg.replace('ROOT', root))], { cwd }).status).toBe(0);
    expect(POSTS.map(read)).toEqual(FIXED);
  });

  test('so it is in a patch and on standard input', () => {
    const { gate, run, read } = monorepo();
    const piped = (name: string) => gate(['check', '--fix', '--stdin-filename', name], { input: BAD }).stdout;
    expect([...POSTS, 'b/new/new.md'].map(piped)).toEqual([...FIXED, FIXED[1]]);
    run('git', ['apply'], { input: gate(['check', '--diff']).stdout });
    expect(POSTS.map(read)).toEqual(FIXED);
  });

  test('and in the plugin', async () => {
    const { root } = monorepo();
    const files = POSTS.map((path) => new VFile({ cwd: root, path, value: BAD }));
    for (const file of files)
      await remarkGate({ failOn: 'never', quiet: true })({ type: 'root', children: [] }, file);
    expect(files.map(({ messages }) => messages[0]?.expected?.[0])).toEqual([
      'picker',
      'chooser',
      undefined,
      undefined,
    ]);
  });

  test("the questions run through all sites, and an answer goes to the post's own config", () => {
    const { gate, read } = monorepo();
    expect(gate(['check', '--interactive'], { input: 'f\nk\n' }).stdout).toContain('(2/2) b/a.md');
    expect([read('a.md'), read('b/a.md'), read('.gate.yml')]).toEqual([GOOD, BAD, PICKER_RULE]);
    expect(read('b/.gate.yml')).toMatch(/keep:[^]*피커/);
  });

  test('each site keeps its own baseline and habit', () => {
    const { gate, findings, read, root } = monorepo();
    gate(['baseline']);
    expect([findings(), findings([], { cwd: 'b' })]).toEqual([[], []]);
    expect(read('.gate/baseline.json')).not.toContain('b/a.md');
    expect(existsSync(join(root, 'c/.gate'))).toBe(false);
    expect([habitOf(root), habitOf(join(root, 'b'))]).toEqual([['a.md'], ['a.md']]);
    expect(gate(['learn']).stdout).toContain('from 1 post');
  });

  test('what the top once accepted in a site within it stays accepted', () => {
    const { gate, findings, write, read, git } = makeRepository({ 'b/a.md': BAD });
    gate(['baseline']);
    write({ 'b/.gate.yml': CHOOSER_RULE });
    git('add', '.');
    expect(findings()).toEqual([]);
    gate(['baseline', '--prune']);
    expect([findings(), findings(['--no-baseline']).length]).toEqual([[], 1]);
    expect(read('.gate/baseline.json')).not.toContain('a.md');
  });

  test.each(['exclude: [b]', 'include: [a.md]'])(
    '%s keeps a sweep out of a site, but not a named path',
    (line) => {
      const { findings } = monorepo(`${PICKER_RULE}${line}\n`);
      expect([findings(), findings(['--staged'])].map(changes)).toEqual([['a.md picker'], ['a.md picker']]);
      expect(changes(findings(['b']))).toEqual(['b/a.md chooser']);
    },
  );

  test.each(['kep: [피커]', 'guides: [none.md]'])(
    "another site's %j is named, and the rest is checked",
    (line) => {
      const { gate, write, read } = monorepo();
      write({ 'b/.gate.yml': line });
      expect(gate(['check', '--fix'])).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('gate: b: .gate.yml'),
      });
      expect(POSTS.map(read)).toEqual([GOOD, BAD, BAD, BAD]);
    },
  );
});

describe('a submodule', () => {
  function withSubmodule(files: Record<string, string> = {}) {
    const inner = makeRepository({ 'old.md': BAD, ...files });
    if (!('.gate.yml' in files)) inner.git('rm', '-q', '.gate.yml');
    inner.commit();
    const outer = makeRepository({
      '.gate.yml': `include: [content]\n${PICKER_RULE}`,
      'content/a.md': GOOD,
    });
    outer.git('-c', 'protocol.file.allow=always', 'submodule', '-q', 'add', inner.root, 'content/blog');
    outer.commit();
    return outer;
  }

  test('is part of the site around it', () => {
    const { findings, gate, root } = withSubmodule();
    expect(changes(findings())).toEqual(['content/blog/old.md picker']);
    expect(changes(findings([], { cwd: 'content/blog' }))).toEqual(['old.md picker']);
    expect(habitOf(root)).toEqual(['content/a.md', 'content/blog/old.md']);
    gate(['baseline']);
    expect(findings()).toEqual([]);
  });

  test('with a config is a site of its own', () => {
    const { findings, root } = withSubmodule({ '.gate.yml': CHOOSER_RULE });
    expect(changes(findings())).toEqual(['content/blog/old.md chooser']);
    expect(habitOf(root)).toEqual(['content/a.md']);
  });

  test('has its own changed lines and its own index', () => {
    const { findings, git, gate, write, root } = withSubmodule();
    write({ 'content/blog/old.md': `${BAD}\n새 피커다.\n` });
    expect(findings(['--since=HEAD'])).toMatchObject([{ line: 3 }]);
    expect(findings(['--since=HEAD~1'])).toMatchObject([{ line: 1 }, { line: 3 }]);
    git('-C', 'content/blog', 'add', '.');
    const env = { GIT_INDEX_FILE: join(root, '.git/modules/content/blog/index') };
    expect(gate(['check', '--staged', '--fix'], { cwd: 'content/blog', env }).status).toBe(0);
    expect(git('-C', 'content/blog', 'show', ':old.md')).toBe(`${BAD}\n새 picker다.\n`);
  });

  test('that is not checked out is pointed out, and keeps its accepted findings', () => {
    const { gate, git, read } = withSubmodule();
    gate(['baseline']);
    const accepted = read('.gate/baseline.json');
    expect(accepted).toContain('(private)');
    git('submodule', 'deinit', '-q', 'content/blog');
    expect(gate(['check']).stderr).toContain('content/blog: skipped, as this submodule is not checked out');
    gate(['baseline', '--prune']);
    expect(read('.gate/baseline.json')).toBe(accepted);
  });
});

test('a repository below a config is a site of its own', () => {
  const site = makeSite({ '.gate.yml': PICKER_RULE, 'a.md': BAD, 'other/a.md': BAD });
  site.git('init', '-q', 'other');
  expect(changes(site.findings()).filter((change) => change.endsWith('picker'))).toEqual(['a.md picker']);
});

test('a note outside git learns nothing from the sites below it, wherever the command runs', () => {
  const below = ['repository', 'configured'].flatMap((folder) =>
    Object.entries(habitPosts(['loader'])).map(([path, text]) => [`${folder}/${path}`, text]),
  );
  const note = '이제 로더를 쓴다.\n';
  const site = makeSite({ ...Object.fromEntries(below), 'configured/.gate.yml': '', 'note.md': note });
  site.git('init', '-q', 'repository');
  site.git('-C', 'repository', 'add', '.');
  expect(habitOf(site.root, '로더')).toEqual(['note.md']);
  site.gate(['check', '--fix', 'note.md']);
  site.gate(['check', '--fix', '../note.md'], { cwd: 'repository' });
  expect(site.read('note.md')).toBe(note);
});

test('Quarto, R Markdown and Markdoc posts are checked, by hand and in the hook', () => {
  const names = ['a.Rmd', 'b.qmd', 'x/c.mdoc'];
  const repository = makeRepository();
  repository.useLefthook();
  for (const name of names) {
    repository.stage({ [name]: BAD });
    expect(changes(repository.findings())).toEqual([`${name} picker`]);
    repository.commit();
    expect(repository.committed(name)).toBe(GOOD);
  }
});
