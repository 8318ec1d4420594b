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

test('accepted findings stay accepted when the post is saved as CRLF and NFD', () => {
  const site = baselined();
  site.write({ 'a.md': `\uFEFF${POST.replaceAll('\n', '\r\n').normalize('NFD')}` });
  expect(site.places()).toEqual([]);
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

test('the file is stable and quotes no sentence', () => {
  const site = baselined();
  const written = site.read(BASELINE);
  site.gate(['baseline']);
  expect(site.read(BASELINE)).toBe(written);
  expect(JSON.parse(written).version).toBe(2);
  expect(written).not.toContain('날짜');
});
