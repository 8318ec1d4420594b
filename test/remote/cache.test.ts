import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { userCacheFolder } from '../../src/remote/cache.ts';
import { connectServer } from '../../src/remote/connect.ts';
import { believing, faults, startMock } from './mock.ts';
import { stateOf } from './states.ts';

const DAY = 86_400_000;
const states = [stateOf(9, 0), stateOf(0, 9), stateOf(3, 3)];

async function setUp() {
  const mock = await startMock();
  const folder = mkdtempSync(join(tmpdir(), 'gate-cache-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));

  async function run({
    day = 10,
    env = {},
    asked = states,
    cacheFolder = folder,
    takesFingerprint = false,
    ...config
  } = {}) {
    const model = connectServer(
      { url: mock.url, name: 'kev-9b', question: 'noul', ...config },
      { env, allowedOrigins: [], cacheFolder, takesFingerprint, now: () => day * DAY },
    );
    const scores = await model.score(asked);
    return { scores, requests: model.cost().requests, version: model.identity().version };
  }

  return { mock, run, folder, file: () => join(folder, readdirSync(folder)[0]) };
}

it('asks only who is answering, the second time', async () => {
  const { run, mock } = await setUp();
  const first = await run();
  expect(await run()).toEqual({ scores: first.scores, requests: 1, version: 'mock-1' });
  expect(mock.requests).toHaveLength(4);
});

it('stores hashes and numbers only', async () => {
  const { run, file } = await setUp();
  await run();
  const hash = expect.stringMatching(/^[\da-f]{32}$/);
  expect(JSON.parse(readFileSync(file(), 'utf8'))).toEqual({
    format: 2,
    versionHash: hash,
    answers: states.map(() => [hash, [10 * DAY, [expect.any(Number)]]]),
  });
});

it.each([
  ['another model', {}, { name: 'kev-4b' }, 3],
  ['another question', {}, { question: 'choice' }, 3],
  ['one new state', {}, { asked: [stateOf(1, 1), ...states] }, 2],
  ['the cache turned off', {}, { env: { GATE_SERVER_CACHE: 'off' } }, 3],
  ['29 days', {}, { day: 39 }, 1],
  ['31 days', {}, { day: 41 }, 3],
  ['a clock set back', {}, { day: 9 }, 3],
  ['half a day of an alias', { name: 'jev-latest' }, { name: 'jev-latest', day: 10.5 }, 1],
  ['two days of an alias', { name: 'jev-latest' }, { name: 'jev-latest', day: 12 }, 3],
])('after %s', async (_, first, second, requests) => {
  const { run } = await setUp();
  await run(first);
  expect((await run(second)).requests).toBe(requests);
});

it('keeps servers apart', async () => {
  const { run } = await setUp();
  await run();
  expect((await run({ url: (await startMock()).url })).requests).toBe(3);
});

it('does not hide a new version', async () => {
  const { run, mock } = await setUp();
  await run();
  mock.version = 'mock-2';
  expect(await run()).toMatchObject({ requests: 3, version: 'mock-2' });
});

it.each([
  [0.51, [0.5, 0.5, 0.5]],
  [0.9, [0.9, 0.9, 0.9]],
])('tells noise from new weights under the old name: %f', async (belief, expected) => {
  const { run, mock } = await setUp();
  mock.decide = believing(() => 0.5);
  await run();
  mock.decide = believing(() => belief);
  expect((await run()).scores).toEqual(expected);
});

it('notices by the fingerprint new weights that agree on the repeated question', async () => {
  const { run, mock } = await setUp();
  mock.decide = believing(() => 0.5);
  await run({ takesFingerprint: true });
  expect((await run({ takesFingerprint: true })).requests).toBe(4);
  mock.decide = believing((state) => (state.includes('"loader" 9 times') ? 0.5 : 0.9));
  expect((await run({ takesFingerprint: true })).scores).toEqual([0.5, 0.9, 0.9]);
});

it('does not hide a broken server', async () => {
  const { run, mock } = await setUp();
  await run();
  mock.fault = () => faults.html;
  await expect(run()).rejects.toThrow('not JSON');
});

it('keeps what a failed run got', async () => {
  const { run, mock } = await setUp();
  mock.fault = (index) => index === 2 && faults.html;
  await expect(run({ env: { GATE_SERVER_CONCURRENCY: '1' } })).rejects.toThrow('not JSON');
  expect((await run()).requests).toBe(2);
});

it.each([
  ['cut short', (text) => text.slice(0, -9)],
  ['of another format', (text) => text.replace('"format":2', '"format":1')],
  ['out of range', (text) => text.replace(/[\d.]+\]\]\]/, '7]]]')],
])('replaces a file that is %s', async (_, damage) => {
  const { run, file } = await setUp();
  const first = await run();
  writeFileSync(file(), damage(readFileSync(file(), 'utf8')));
  expect(await run()).toEqual(first);
  expect((await run()).requests).toBe(1);
});

it('works where it cannot write', async () => {
  const { run, file } = await setUp();
  const first = await run();
  expect(await run({ cacheFolder: join(file(), 'below') })).toEqual(first);
});

it('leaves one sound file after runs side by side', async () => {
  const { run, folder } = await setUp();
  const [first] = await Promise.all([run(), run(), run()]);
  expect(readdirSync(folder)).toHaveLength(1);
  expect(await run()).toEqual({ ...first, requests: 1 });
});

it.each([
  [{ HOME: '/home/a' }, 'linux', join('/home/a/.cache/loanword-gate')],
  [{ HOME: '/home/a', XDG_CACHE_HOME: '/cache' }, 'linux', join('/cache/loanword-gate')],
  [{ HOME: '/home/a', XDG_CACHE_HOME: '.cache' }, 'linux', join('/home/a/.cache/loanword-gate')],
  [{ HOME: '/Users/a' }, 'darwin', join('/Users/a/Library/Caches/loanword-gate')],
  [{ LOCALAPPDATA: '/Local' }, 'win32', join('/Local/loanword-gate')],
  [{}, 'linux', undefined],
])('finds the cache folder of %o on %s', (env, platform, expected) => {
  expect(userCacheFolder(env, platform)).toBe(expected);
});
