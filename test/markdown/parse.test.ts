import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GateError } from '../../src/base/message.ts';
import { MAX_LENGTH } from '../../src/markdown/limits.ts';
import { parseFast } from '../../src/markdown/parse-fast.ts';
import { parseReference } from '../../src/markdown/parse-reference.ts';
import { find, texts } from './read.ts';
import { ALL } from './samples.ts';

const WORD = /[\p{L}\d]+/gu;

test.each(ALL)('both parsers give the same prose for %j', (source, syntax) => {
  expect(find(/\S/gu, source, syntax, parseReference)).toEqual(find(/\S/gu, source, syntax, parseFast));
});

describe.each([
  ['fast', parseFast],
  ['reference', parseReference],
])('the %s parser', (_, parse) => {
  test.each([
    ['값\n\n<Note>\n\n값', 3],
    ['값\n\n값 {1 +} 값', 3],
    ['값\n\n<a>값</b>', 3],
    ['# 값 {#id}\n\n<!-- 값 -->\n\n<A b=>', 5],
    ['값\n\nimport a form "a"', 3],
  ])('names the line of broken MDX in %j', (source, line) => {
    expect(() => parse(source, 'mdx')).toThrow(GateError);
    expect(() => parse(source, 'mdx')).toThrow(new RegExp(`^broken MDX at line ${line}: \\w`));
    expect(parse(source, 'markdown').type).toBe('root');
  });

  test.each([
    ['length', 'a'.repeat(MAX_LENGTH + 1), /longer than the limit of 5,000,000/],
    ['quotes', `값\n\n${'>'.repeat(100_000)}값`, /nesting at line 3/],
    ['lists', `${'- '.repeat(101)}값`, /nesting at line 1/],
    ['brackets', '['.repeat(100_000), /nesting at line 1/],
    ['emphasis', `${'*a '.repeat(300)}값${' a*'.repeat(300)}`, /deeper than the limit of 200/],
  ])('refuses too much %s', (_name, source, message) => {
    expect(() => parse(source, 'markdown')).toThrow(message);
  });
});

test.each([
  ['a long table', `|값|\n|-|\n${'|<b>피커</b>|\n'.repeat(30_000)}`, 30_000],
  ['a long line', '**피커**를 `a` <b>연다</b>. '.repeat(40_000), 40_000],
  ['an endless word', `피커 ${'a_'.repeat(500_000)}`, 1],
  ['deep JavaScript', `피커 {${'('.repeat(50_000)}1${')'.repeat(50_000)}}`, 1],
  ['a chain of operators', `피커 {${'!'.repeat(50_000)}1}`, 1],
  ['a row of > in code', `피커\n\n~~~\n${'>'.repeat(300)}\n~~~`, 1],
])('reads %s', (_, source, count) => {
  expect(find(/피커/g, source, 'markdown')).toHaveLength(count);
  expect(find(/피커/g, source, 'mdx')).toHaveLength(count);
});

const savedAs = [
  (source: string) => source.normalize('NFD'),
  (source: string) => source.replaceAll('\n', '\r\n'),
  (source: string) => source.replaceAll('\n', '\r'),
  (source: string) => `\n${source}\n\n`,
];

test.each(ALL)('%j reads the same however it was saved', (source, syntax) => {
  for (const save of savedAs) expect(texts(save(source), syntax)).toEqual(texts(source, syntax));
});

test('in any mix of dialects, an unlocked word is what the source has there, in NFC and NFD', () => {
  const piece = fc.constantFrom(...ALL.flatMap(([source]) => source.split(/(?<=\s)/)));
  const property = fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
    const source = pieces.join('');
    const [clean, other] = [source, source.normalize('NFD').replaceAll('\n', '\r\n')].map((saved) => {
      const words = find(WORD, saved);
      for (const { word, start, end, lock } of words)
        if (!lock) expect(saved.slice(start, end).normalize()).toBe(word);
      return words.map(({ word, lock }) => [word, lock]);
    });
    expect(other).toEqual(clean);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
