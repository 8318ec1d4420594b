import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fixed, found, gateOf, judged, KINDS, lineOf, SHIPPED, statesOf } from './support/gate.ts';

const FOLDER = 'fixtures/long-posts';
const read = (path: string) => readFileSync(`test/${FOLDER}/${path}`, 'utf8');
const postsIn = (name: string) =>
  readdirSync(`test/${FOLDER}/${name}`).map((file) => [file, read(`${name}/${file}`)]);

const drafts = postsIn('drafts');
/** Its model agrees with everything, so it shows each proposal that the evidence and the guards let through. */
const agreeing = gateOf(Object.fromEntries(postsIn('site')), { guide: read('guide.md') });
const shipped = { ...agreeing, ...SHIPPED };

/** Each value under its dotted name, in the order of the names. A list is one value. */
function leavesOf(data: object, above = ''): [string, unknown][] {
  return Object.entries(data)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([key, value]) =>
      typeof value === 'object' && !Array.isArray(value)
        ? leavesOf(value, `${above}${key}.`)
        : [[above + key, value]],
    );
}

/** One line, whatever the order of the keys, and without the flags that are off. */
function shown(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(shown).join(', ')}]`;
  if (typeof value === 'number') return String(Number(value.toFixed(3)));
  if (typeof value !== 'object') return JSON.stringify(value);
  const fields = Object.entries(value!).filter(([, field]) => field !== false);
  return `{${fields
    .map(([key, field]) => (field === true ? key : `${key}=${shown(field)}`))
    .sort()
    .join(' ')}}`;
}

// After a retraining or a new guard, run `npx vitest run test/long-posts.test.ts -u` and read the diff.
describe.each(drafts)('%s', (path, source) => {
  const expectLines = (name: string, lines: string[]) =>
    expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(`${FOLDER}/${name}/${path}.txt`);

  test('what is proposed', async () => expectLines('proposed', await found(agreeing, source, { path })));

  test('what the model is told, and its score', async () => {
    const states = await statesOf(agreeing, source, path);
    const scores = await SHIPPED.model.score(states);
    const changes = new Map<string, string[]>();
    for (const [index, { evidence, place }] of states.entries()) {
      const head = `${evidence.written.text} → ${evidence.wanted.text} ${shown(evidence)}`;
      changes.set(head, [...(changes.get(head) ?? []), `  ${scores[index]!.toFixed(2)} ${shown(place)}`]);
    }
    await expectLines('states', [...changes].flat(2));
  });

  test('what is found, and how surely', async () => {
    const { findings } = await judged(shipped, source, { path });
    const lines = findings.map(
      (finding) => `${lineOf(finding)} ${finding.probability?.toFixed(2) ?? 'rule'}`,
    );
    await expectLines('found', lines);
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

test('the drafts vary every field of a state, so that none can be switched off unnoticed', async () => {
  const states = await Promise.all(drafts.map(([path, source]) => statesOf(agreeing, source, path)));
  const rows = states.flat().map((state) => new Map(leavesOf(state)));
  const fields = new Set(rows.flatMap((row) => [...row.keys()]));
  const isConstant = (field: string) => new Set(rows.map((row) => shown(row.get(field)))).size === 1;
  expect([...fields].filter(isConstant)).toEqual([]);
});

test.each(postsIn('site'))('%s, which keeps the habit, has no finding', async (path, source) => {
  expect(await found(shipped, source, { path })).toEqual([]);
});
