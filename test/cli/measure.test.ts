import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { believing, startMock } from '../remote/mock.ts';
import { ENV, GATE, habitPosts, makeSite } from '../support/site.ts';

const POSTS = habitPosts(['loader', 'router', '서버', '파일', '컴포넌트'], 12);
const DRAFT = { 'draft.md': '이 로더의 역할은 크다.\n' };
const CALIBRATION = '.gate/calibration.json';

/** The mock lives in this process, so the command must not block it. */
const gateAsync = (site, ...args) =>
  new Promise<{ status; stdout; stderr }>((resolve) =>
    execFile(
      process.execPath,
      [GATE, ...args],
      { cwd: site.root, env: { ...ENV, GATE_SERVER_CACHE: 'off' } },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );
const serverConfig = ({ url }, name = 'mock') =>
  `errorBudget: 0.05\nmodel: { url: '${url}', name: ${name} }\n`;
const verdictOf = async (site) => {
  const { stdout, stderr } = await gateAsync(site, 'check', 'draft.md', '--format', 'json');
  return { ...JSON.parse(stdout).findings[0], stderr };
};

describe('gate eval', () => {
  test('on the shipped data, the model beats every baseline within the budget', () => {
    const { runs, baselines } = JSON.parse(makeSite().gate(['eval', '--format', 'json']).stdout);
    expect(baselines.map(({ name }) => name.en)).toEqual([
      'majority class',
      'rules alone',
      'fixed dictionary',
      'plain counting',
    ]);
    for (const baseline of baselines) expect(runs[0].coverage.value).toBeGreaterThan(baseline.coverage.value);
    expect(runs[0].harmBound).toBeLessThanOrEqual(0.005);
  });

  test('prints the figures in either language', () => {
    expect(makeSite().gate(['eval', 'five-posts']).stdout).toMatch(
      /Worst site: harmed +[\d.]+%.*plain counting/s,
    );
    expect(makeSite().gate(['eval', 'sentences', '--lang', 'ko']).stdout).toMatch(
      /낱말 정확도 +[\d.]+%.*단순 집계/s,
    );
  });

  test("labels a repository's own words", () => {
    const { counts, runs, published } = JSON.parse(
      makeSite(POSTS).gate(['eval', '.', '--format', 'json']).stdout,
    );
    expect(counts).toMatchObject({ revert: 2, keep: 3, sentences: 40 });
    expect([runs[0].recall.count, runs[0].harmed.count]).toEqual([2, 0]);
    expect(published.wronglyEdited).toMatchObject({ count: 0, total: 12 });
  });

  test("the page shows a mistake's sentence as text", async () => {
    const mock = await startMock({ decide: believing(() => 0.9) });
    const post = '서버를 켠다 &lt;script&gt;. 서버를 끈다. 서버가 선다.\n';
    const site = makeSite({ 'a.md': post, 'b.md': post });
    await gateAsync(site, 'eval', '.', '--model', `mock@${mock.url}`, '--report', 'out.html');
    expect(site.read('out.html')).toContain('서버를 켠다 &#60;script&#62;');
    expect(site.read('out.html')).not.toMatch(/<script|https?:/);
  });

  test('says when a server gives one answer to everything', async () => {
    const mock = await startMock({ decide: believing(() => 0.88) });
    const { stdout } = await gateAsync(makeSite({ '.gate.yml': serverConfig(mock) }), 'eval');
    expect(stdout).toContain('mock gives one answer (revert) to everything.');
    expect(stdout).toContain('mock loses to the majority class');
    expect(stdout).toMatch(/^ {2}mock, no excerpts +\d/m);
    expect(stdout).not.toContain('embedded gives');
  });

  test.each([
    [['nowhere'], 'nowhere: not a folder'],
    [['.'], 'too few Korean posts'],
    [['--report', 'post.md'], '--report must be an .html file'],
    [['--model', 'kev'], '--model must be NAME@URL'],
  ])('refuses %j', (args, message) => {
    expect(makeSite().gate(['eval', ...args])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});

describe('gate calibrate', () => {
  test('keeps the shipped threshold on a small blog, and a stale file stops the fixes', () => {
    const site = makeSite(POSTS);
    expect(site.gate(['calibrate'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('takes 598 keep words'),
    });
    const stored = JSON.parse(site.read(CALIBRATION));
    expect(stored).toMatchObject({ version: 1, basis: 'shipped', keepWords: 3, harmed: 0 });
    site.write(DRAFT);
    expect(site.findings(['draft.md'])).toMatchObject([{ action: 'fix' }]);

    site.write({
      [CALIBRATION]: JSON.stringify({ ...stored, boundTo: { ...stored.boundTo, model: 'older' } }),
    });
    expect(site.gate(['check', 'draft.md', '--fix'])).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('is stale (model: older'),
    });
    expect(site.read('draft.md')).toBe(DRAFT['draft.md']);
  });

  test("the user's labels overrule the counts", () => {
    const site = makeSite({
      ...POSTS,
      'labels.csv': '\uFEFFword,label\r\n\r\n로더,Keep\r\n'.normalize('NFD'),
    });
    expect(site.gate(['calibrate', '--labels', 'labels.csv']).stdout).toContain(
      'harms 1 of 4 keep words (로더)',
    );
    expect(JSON.parse(site.read(CALIBRATION))).toMatchObject({ basis: 'tightened', harmed: 0 });
  });

  test('a bad label names its line, and nothing is written', () => {
    const site = makeSite({ ...POSTS, 'labels.tsv': '로더\tkeep\n서버\tmaybe\n' });
    expect(site.gate(['calibrate', '--labels', 'labels.tsv'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('labels.tsv:2:'),
    });
    expect(existsSync(join(site.root, CALIBRATION))).toBe(false);
  });

  test('a server fixes nothing until it is certified, nor once another version answers', async () => {
    const mock = await startMock();
    const site = makeSite({ ...POSTS, ...DRAFT, '.gate.yml': serverConfig(mock) });
    expect(await verdictOf(site)).toMatchObject({
      action: 'report',
      severity: 'warning',
      hold: 'uncertified',
    });
    expect((await gateAsync(site, 'calibrate')).stdout).toContain('These words certify the threshold.');
    expect(await verdictOf(site)).toMatchObject({ action: 'fix', severity: 'error' });
    mock.version = 'mock-2';
    expect(await verdictOf(site)).toMatchObject({
      action: 'report',
      stderr: expect.stringContaining('mock-1 → mock-2'),
    });
  });

  test('a moving alias cannot be calibrated', async () => {
    const mock = await startMock();
    const result = await gateAsync(
      makeSite({ ...POSTS, '.gate.yml': serverConfig(mock, 'jev-latest') }),
      'calibrate',
    );
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('moving alias') });
    expect(mock.requests).toEqual([]);
  });
});
