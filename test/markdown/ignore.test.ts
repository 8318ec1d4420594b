import { describe, expect, test } from 'vitest';
import { ignoredBy } from '../../src/markdown/ignore.ts';
import { find, read } from './read.ts';

// «…» stands for a comment. What is left is the numbers of the words that are not silenced.
const cases = [
  ['피커1 «gate-ignore-line»\n피커2', '2'],
  ['«gate-ignore-line» 피커1\n피커2', '2'],
  ['피커1\n\n«gate-ignore-next-line»\n피커2\n피커3', '13'],
  ['«gate-ignore-next-line»\n\n피커1\n\n피커2', '2'],
  ['«gate-ignore-next-line 피커»\n«gate-ignore-next-line 로더»\n피커1 로더2 모달3', '3'],
  ['피커1\n\n«gate-ignore-start»\n\n피커2\n\n«gate-ignore-end»\n\n피커3', '13'],
  ['피커1 «gate-ignore-start» 피커2\n\n피커3', '1'],
  ['값 «gate-ignore-start 피커, 로더» 피커1 모달2 «gate-ignore-end 피커» 피커3 로더4', '23'],
  ['피커1\n\n«gate-ignore-file»', ''],
  ['피커1 로더2\n\n«gate-ignore-file Picker -- 로더는 아니다»', '2'],
  ['피커1 로더2 모달3 «gate-ignore-line 피커 로더»', '3'],
  ['콜 스택1 피커2 «gate-ignore-line 콜 스택»', '2'],
  ['| 피커1 «gate-ignore-line» | 피커2 |\n|-|-|\n| 피커3 | |', '3'],
  ['`«gate-ignore-file»` 피커1\n\n```\n«gate-ignore-file»\n```', '1'],
  ['피커1 «gate-ignore-lines» «see gate-ignore-file»', '1'],
];

describe.each([
  ['markdown', '<!-- $1 -->'],
  ['markdown', '{/* $1 */}'],
  ['mdx', '<!-- $1 -->'],
  ['mdx', '{/* $1 */}'],
] as const)('%s with %s', (syntax, form) => {
  test.each(cases)('%j', (template, heard) => {
    const clean = template.replace(/«(.*?)»/g, form);
    for (const source of [clean, clean.normalize('NFD').replaceAll('\n', '\r\n')]) {
      const isIgnored = ignoredBy(source, read(source, syntax).comments);
      const left = find(/(피커|로더|모달|콜 스택)\d/g, source, syntax).filter(({ word, start }) => {
        const stem = word.slice(0, -1);
        return !isIgnored(start, stem === '피커' ? [stem, 'picker'] : [stem]);
      });
      expect(left.map(({ word }) => word.at(-1)).join('')).toBe(heard);
    }
  });
});
