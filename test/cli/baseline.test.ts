import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeSite, PICKER_RULE } from '../support/site.ts';

const FIRST = '날짜를 고르려면 피커와 로더를 함께 연다.';
const SECOND = '작은 화면에서는 피커가 아래에서 올라온다.';
const POST = `${FIRST}\n\n${SECOND}\n`;
const BASELINE = '.gate/baseline.json';

function baselined(files = { 'a.md': POST } as Record<string, string>) {
  const site = makeSite({ '.gate.yml': PICKER_RULE, ...files });
  expect(site.gate(['baseline']).status).toBe(0);
  const places = (...args: string[]) =>
    site
      .findings(args)
      .filter(({ text }) => text === '피커')
      .map(({ path, line }) => `${path}:${line}`);
  return { ...site, places };
}

test.each<[string, Record<string, string>, string[]]>([
  ['nothing changes', {}, []],
  ['paragraphs swap', { 'a.md': `새 머리말이다.\n\n${SECOND}\n\n${FIRST}\n` }, []],
  ['it is reflowed', { 'a.md': `${FIRST.replaceAll(' ', '\n')} ${SECOND}\n` }, []],
  ['it is saved as CRLF and NFD', { 'a.md': `\uFEFF${POST.replaceAll('\n', '\r\n').normalize('NFD')}` }, []],
  ['a neighbour is fixed', { 'a.md': POST.replace('로더', 'loader').replace('작은', '좁은') }, []],
  ['a paragraph moves to another post', { 'a.md': `${FIRST}\n`, 'b.md': `${SECOND}\n` }, []],
  ['a paragraph is copied', { 'a.md': `${POST}\n${FIRST}\n` }, ['a.md:5']],
  ['a paragraph is copied to another post', { 'b.md': `${SECOND}\n` }, ['b.md:1']],
  ['a like sentence comes before it', { 'a.md': `${SECOND.replace('작은', '넓은')}\n\n${POST}` }, ['a.md:1']],
  ['a new sentence takes its place', { 'a.md': `${FIRST}\n\n이제 피커를 닫는다.\n` }, ['a.md:3']],
])('when %s', (_, files, expected) => {
  const site = baselined();
  site.write(files);
  expect(site.places()).toEqual(expected);
});

test('a renamed post keeps its entries, and --no-baseline shows them', () => {
  const site = baselined();
  rmSync(join(site.root, 'a.md'));
  site.write({ '글/b.md': POST });
  expect(site.places()).toEqual([]);
  expect(site.places('--no-baseline')).toEqual(['글/b.md:1', '글/b.md:3']);
});

test('--fix leaves accepted words alone, though it fixes all of their neighbours', () => {
  const site = baselined({ 'a.md': '사과, 피커, 포도\n' });
  site.write({
    '.gate.yml': `${PICKER_RULE}  - { use: apple, not: 사과 }\n  - { use: grape, not: 포도 }\n`,
    'a.md': '사과, 피커, 포도\n\n이제 피커를 닫는다.\n',
  });
  expect(site.gate(['check', '--fix']).status).toBe(0);
  expect(site.read('a.md')).toBe('apple, 피커, grape\n\n이제 picker를 닫는다.\n');
});

test('--prune drops what is gone, accepts nothing new, and keeps the entries of an unreadable post', () => {
  const site = baselined({
    'a.md': POST,
    'b.md': '여기도 피커가 있다.\n',
    'c.md': '끝으로 피커를 지운다.\n',
  });
  rmSync(join(site.root, 'c.md'));
  site.write({ 'a.md': `${SECOND}\n\n이제 피커를 닫는다.\n`, 'b.md': Buffer.from([0xc7, 0xc7]) });
  const { status, stdout } = site.gate(['baseline', '--prune']);
  expect([status, stdout]).toEqual([2, `Dropped 2 findings from ${BASELINE}; 2 left.\n`]);
  site.write({ 'b.md': '여기도 피커가 있다.\n', 'c.md': `${FIRST}\n` });
  expect(site.places()).toEqual(['a.md:3', 'c.md:1']);
});

test('with paths, only those posts are accepted anew', () => {
  const site = baselined();
  site.write({ 'b.md': '여기도 피커가 있다.\n', 'c.md': '끝으로 피커를 지운다.\n' });
  site.gate(['baseline', 'b.md']);
  expect(site.places()).toEqual(['c.md:1']);
});

test('the file is stable and quotes no sentence', () => {
  const site = baselined();
  const written = site.read(BASELINE);
  site.gate(['baseline']);
  expect(site.read(BASELINE)).toBe(written);
  expect(JSON.parse(written).version).toBe(2);
  expect(written).not.toContain('날짜');
});

test.each([
  ['<<<<<<< HEAD\n', 'damaged', 0],
  ['{"version":1,"posts":{"a.md":{"피커":3}}}', 'damaged', 0],
  ['{"version":3}', 'written by a newer', 2],
])('%j stops a check', (content, cause, statusOfRewrite) => {
  const site = makeSite({ 'a.md': POST, [BASELINE]: content });
  expect(site.gate(['check'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`${BASELINE}: ${cause}`),
  });
  expect(site.gate(['baseline']).status).toBe(statusOfRewrite);
});
