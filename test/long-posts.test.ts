import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { KINDS } from '../src/terms/kinds.ts';
import { fixed, found, gateOf, judged, SHIPPED } from './support/gate.ts';

const FOLDER = 'fixtures/long-posts';
const postsIn = (name: string) =>
  readdirSync(`test/${FOLDER}/${name}`).map((file) => [
    file,
    readFileSync(`test/${FOLDER}/${name}/${file}`, 'utf8'),
  ]);

const drafts = postsIn('drafts');
/** Its model agrees with everything, so it shows each proposal that the evidence and the guards let through. */
const agreeing = gateOf(Object.fromEntries(postsIn('site')));
const shipped = { ...agreeing, ...SHIPPED };

// After a retraining or a new guard, run `npx vitest run test/long-posts.test.ts -u` and read the diff.
describe.each(drafts)('%s', (path, source) => {
  test.each([
    ['proposed', agreeing],
    ['found', shipped],
  ])('what is %s', async (name, gate) => {
    const lines = await found(gate, source, { path });
    await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(`${FOLDER}/${name}/${path}.txt`);
  });

  test('CRLF and decomposed Hangul give the same fixes, which settle', async () => {
    const clean = await fixed(shipped, source, path);
    const odd = await fixed(shipped, source.normalize('NFD').replaceAll('\n', '\r\n'), path);
    expect(clean).not.toBe(source);
    expect(odd.normalize('NFC')).toBe(clean.replaceAll('\n', '\r\n'));
    expect(await fixed(shipped, clean, path)).toBe(clean);
  });

  test('it drifts in every way', async () => {
    const { findings } = await judged(agreeing, source, { path });
    expect(new Set(findings.map(({ kind }) => kind))).toEqual(new Set(KINDS));
  });
});

test.each(postsIn('site'))('%s, which keeps the habit, has no finding', async (path, source) => {
  expect(await found(shipped, source, { path })).toEqual([]);
});
