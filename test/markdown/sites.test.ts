import { expect, test } from 'vitest';
import { makeSite, PICKER_RULE } from '../support/site.ts';

test('rules leave a heading or a cell without Hangul alone', () => {
  const site = makeSite({
    '.gate.yml': 'terms: [{ use: 컴포넌트, not: [component] }]\n',
    'a.md': '## component\n\n| component |\n|-|\n| 이 component는 작다 |\n',
  });
  expect(site.findings()).toMatchObject([{ line: 5 }]);
});

test('a post whose JavaScript would crash satteri is named or read, and the others are checked', () => {
  const site = makeSite({
    '.gate.yml': PICKER_RULE,
    'a.mdx': '글이다.\n\nexport const dir = "C:\\',
    'b.mdx': `피커다.\n\n{${'- '.repeat(50_000)}1}\n`,
    'c.md': '피커다.\n',
  });
  const named = expect.stringContaining('a.mdx: broken MDX at line 3');
  expect(site.gate(['check', '--fix'])).toMatchObject({ status: 2, stderr: named });
  expect([site.read('b.mdx').slice(0, 7), site.read('c.md')]).toEqual(['picker다', 'picker다.\n']);
  expect(site.gate(['learn'])).toMatchObject({ signal: null, stderr: named });
});
