import { chmodSync, linkSync, readdirSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BAD, GOOD, makeRepository } from '../hook/repository.ts';
import { GATE, makeSite, PICKER_RULE } from '../support/site.ts';

const siteWith = (files: Parameters<typeof makeSite>[0]) => makeSite({ '.gate.yml': PICKER_RULE, ...files });

test('every bad file is named with its cause, and the others are still fixed', () => {
  const site = siteWith({
    'bom.md': Buffer.from(`\uFEFF${BAD}`, 'utf16le'),
    'little.md': Buffer.from(BAD, 'utf16le'),
    'big.md': Buffer.from('# Title\n', 'utf16le').swap16(),
    'broken.mdx': `${BAD}\n<Demo>\n`,
    'deep.md': `${'>'.repeat(300)} ${BAD}`,
    'long.md': 'a'.repeat(5_000_001),
    'huge.md': '',
    'good.md': BAD,
  });
  truncateSync(join(site.root, 'huge.md'), 2 ** 30);
  symlinkSync('loop.md', join(site.root, 'loop.md'));
  const { status, stderr } = site.gate(['check', '--fix', '.', 'missing.md', 'loop.md']);
  expect([status, site.read('good.md')]).toEqual([2, GOOD]);
  expect(stderr.trimEnd().split('\n').sort()).toEqual([
    'gate: big.md: not UTF-8 text. Save it again as UTF-8',
    'gate: bom.md: not UTF-8 text. Save it again as UTF-8',
    expect.stringMatching(/^gate: broken.mdx: .*MDX/),
    'gate: deep.md: nesting at line 1 is deeper than the limit of 200 levels',
    'gate: huge.md: the file is longer than the limit of 5,000,000 characters',
    'gate: little.md: not UTF-8 text. Save it again as UTF-8',
    'gate: long.md: the file is longer than the limit of 5,000,000 characters',
    'gate: loop.md: symbolic links form a loop',
    'gate: missing.md: no such file or folder',
  ]);
});

test.each(['text', 'json', 'github', 'sarif'])('%s output carries no control character', (format) => {
  const site = siteWith({
    'a\u001B[2J.md': '\u001B[31m\u0007 피커를 \u009B\0\b\u202E 연다.\n',
    'b\u001B.md': Buffer.of(255),
  });
  const { stdout, stderr } = site.gate(['check', '--format', format]);
  expect(stdout).toContain('피커');
  expect(stdout + stderr).not.toMatch(/(?!\n)[\p{Cc}\u202E]/u);
});

test('--diff applies with git apply, from any folder', () => {
  const posts = {
    'x/[초안] 글.md': `\uFEFF${BAD}`.replace('\n', '\r\n'),
    'x/"a"\tb.md': '앞\b줄\n\n피커를 연다.',
    'top.md': `${BAD}${'\n줄\n'.repeat(9)}\n${BAD}`,
    'lone.md': '피커를 연다.\r\r피커를 닫는다.\r',
  };
  const repository = makeRepository(posts);
  const { status, stdout } = repository.gate(['check', '--diff'], { cwd: 'x' });
  expect([status, repository.status()]).toEqual([1, '']);
  expect(repository.run('git', ['apply'], { input: stdout }).status).toBe(0);
  for (const [path, text] of Object.entries(posts))
    expect(repository.read(path)).toBe(text.replaceAll('피커', 'picker'));
});

describe('standard input', () => {
  test.each([
    ['is fixed', 'a.md', `\uFEFF${BAD}\r\n`, `\uFEFF${GOOD}\r\n`, 0],
    ['comes back when it is excluded', 'drafts/a.md', BAD, BAD, 0],
    ['comes back when it is broken', 'a.mdx', `${BAD}\n<Demo>\n`, `${BAD}\n<Demo>\n`, 2],
    ['may be empty', 'a.md', '', '', 0],
  ])('%s, and no file is written', (_, name, input, stdout, status) => {
    const site = makeSite({ '.gate.yml': `${PICKER_RULE}exclude: drafts\n`, 'a.md': BAD });
    expect(site.gate(['check', '--fix', '--stdin-filename', name], { input })).toMatchObject({
      stdout,
      status,
    });
    expect([site.read('a.md'), readdirSync(site.root)]).toEqual([BAD, ['.gate.yml', 'a.md']]);
  });
});

describe('a write that cannot be made', () => {
  test('leaves the file whole and its finding open', () => {
    const site = siteWith({ 'locked.md': BAD, 'linked.md': BAD, 'good.md': BAD });
    chmodSync(join(site.root, 'locked.md'), 0o444);
    linkSync(join(site.root, 'linked.md'), join(site.root, 'twin.txt'));
    expect(site.gate(['check', '--fix'])).toMatchObject({
      status: 2,
      stdout: expect.stringContaining('1 fixed, 2 errors'),
      stderr: expect.stringMatching(/linked.md: has hard links.*\n.*locked.md: read-only/),
    });
    expect(['locked.md', 'linked.md', 'good.md'].map(site.read)).toEqual([BAD, BAD, GOOD]);
  });

  test('leaves no litter when it stops short', () => {
    const long = BAD.repeat(500);
    const site = siteWith({ 'a.md': long });
    const limited = ['-c', 'ulimit -f 2; exec "$@"', 'sh', process.execPath, GATE, 'check', '--fix'];
    expect(site.run('sh', limited)).toMatchObject({
      status: 2,
      stderr: 'gate: a.md: the system allows no file this large\n',
    });
    expect([site.read('a.md'), readdirSync(site.root)]).toEqual([long, ['.gate.yml', 'a.md']]);
  });
});

test('a reader that closes the pipe early is no failure', () => {
  const site = siteWith({ 'a.md': `${BAD}\n`.repeat(3000) });
  const piped = ['-c', '{ "$@"; echo $? >&2; } | head -n 1', 'sh', process.execPath, GATE, 'check'];
  expect(site.run('sh', piped)).toMatchObject({ stdout: 'a.md:1:1  error  피커 → picker\n', stderr: '1\n' });
});
