import { applyPatch } from 'diff';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unifiedDiff } from '../../src/report/diff.ts';
import { makeSite } from '../support/site.ts';

test('a patch gives the fixed text, whatever the line ends', () => {
  const text = fc.array(fc.constantFrom('피커', '글', '\n', '\r\n', '-', ' ')).map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, text, (head, tail) => {
      const before = `${head}피커${tail}`;
      const after = before.replaceAll('피커', 'picker');
      const patch = unifiedDiff('a.md', before, after);
      expect(applyPatch(before, patch, { autoConvertLineEndings: false })).toBe(after);
    }),
    { seed: 1 },
  );
});

test.each([3, 3000])('git applies a patch of %i fixed lines', (count) => {
  const before = `${'피커\n\n'.repeat(count)}끝`;
  const after = before.replaceAll('피커', 'picker');
  const site = makeSite({ '새 글.md': before });
  const input = unifiedDiff('새 글.md', before, after);
  expect(input).toContain('+++ b/새 글.md');
  expect(site.run('git', ['apply'], { input }).status).toBe(0);
  expect(site.read('새 글.md')).toBe(after);
});
