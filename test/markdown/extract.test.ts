import { describe, expect, test } from 'vitest';
import { codeAt, locate } from '../../src/markdown/block.ts';
import { lineIndex } from '../../src/markdown/lines.ts';
import { syntaxOf } from '../../src/markdown/parse-dialect.ts';
import { find, read, texts } from './read.ts';
import { MARKDOWN, MDX } from './samples.ts';

describe.each(Object.entries(MARKDOWN))('%s', (_, samples) => {
  test.each(samples)('%j', (source, ...blocks) => expect(texts(source)).toEqual(blocks));
});

test.each(MDX)('MDX %j', (source, ...blocks) => expect(texts(source, 'mdx')).toEqual(blocks));

test.each([
  ['**피커**를', 'paragraph', '피커', undefined],
  ['피**커**', 'paragraph', '피**커', 'split-by-markup'],
  ['피&#52964;', 'paragraph', '피&#52964;', 'split-by-markup'],
  ['값 피커를'.normalize('NFD'), 'paragraph', '피커'.normalize('NFD'), undefined],
  ['|피커|\n|-|', 'cell', '피커', undefined],
  ['[피커]\n\n[피커]: /a', 'paragraph', '피커', 'link-target'],
  ['[피커][]\n\n[피커]: /a', 'paragraph', '피커', 'link-target'],
  ['[값] [피커][값]\n\n[값]: /a', 'paragraph', '피커', undefined],
  ['```{note}\n[피커]\n```\n\n[피커]: /a', 'paragraph', '피커', 'link-target'],
  ['---\ntitle: 피커\n---', 'front-matter', '피커', 'front-matter'],
  ['# 피커', 'heading', '피커', 'heading-id'],
  ['피커\n---', 'heading', '피커', 'heading-id'],
  ['# 피커 {.wide}', 'heading', '피커', 'heading-id'],
  ['# 피커 [[note]]', 'heading', '피커', 'heading-id'],
  ['# 피커 {/* TODO */}', 'heading', '피커', 'heading-id'],
  ['# 피커 {/*gate-ignore-line*/}', 'heading', '피커', 'heading-id'],
  ['# 피커 `{#a}`', 'heading', '피커', 'heading-id'],
  ['# 피커 {#a}', 'heading', '피커', undefined],
  ['# 피커 { .wide #a }', 'heading', '피커', 'heading-id'],
  ['# 피커 {/*a*/}', 'heading', '피커', undefined],
  ['# 피커\n{: #a}', 'heading', '피커', 'heading-id'],
  ['<h2 data-id="a">피커</h2>', 'heading', '피커', 'heading-id'],
  ['<H2>\n\n피커\n\n</H2>', 'heading', '피커', 'heading-id'],
  ['<h2 id="a">피커</h2>', 'heading', '피커', undefined],
  ['<h2>값</h2>피커', 'paragraph', '피커', undefined],
  ['<div>\n## 피커\n</div>', 'heading', '피커', 'heading-id'],
  ['!!! note\n    ## 피커', 'heading', '피커', 'heading-id'],
])('locates the word in %j', (source, kind, written, lock) => {
  const found = find(/피커/g, source).map((at) => [at.kind, source.slice(at.start, at.end), at.lock]);
  expect(found).toEqual([[kind, written, lock]]);
});

test('locks a link that Pandoc makes from the text of a heading', () => {
  const found = find(/피커/g, '# 피커\n\n[피커]와 [새 피커]', syntaxOf('a.Rmd'));
  expect(found.map(({ lock }) => lock)).toEqual(['heading-id', 'link-target', undefined]);
});

test('reads indented text in Markdoc, which has no indented code', () => {
  const source = '{% tabs %}\n\n    {% tab label="피커" %}\n    값\n    ```\n    피커\n    ```\n';
  expect(texts(source, syntaxOf('a.mdoc'))).toEqual(['□\n값', '피커']);
});

test('locks a JSX heading without an id', () => {
  const found = find(/피커/g, '<h2>\n  피커\n</h2>\n\n<h2 id="a">피커</h2>\n\n<h3>피커</h3>', 'mdx');
  expect(found.map(({ lock }) => lock)).toEqual(['heading-id', undefined, 'heading-id']);
});

test('locates a stem and its particle on either side of markup', () => {
  const [block] = read('**피커**를').blocks;
  expect(locate(block!, { start: 0, end: 2 })).toEqual({ start: 2, end: 4 });
  expect(locate(block!, { start: 2, end: 3 })).toEqual({ start: 6, end: 7 });
  expect(locate(block!, { start: 2, end: 2 })).toEqual({ start: 4, end: 4 });
});

test('keeps inline code, also from blocks without Hangul', () => {
  const { blocks, code } = read('`a` only\n\n값 `` b ``와 <code>c</code>와 $x$');
  expect(code).toEqual(['a', 'b', 'c']);
  expect([0, 2, 5, 8].map((at) => codeAt(blocks[0]!, at))).toEqual([undefined, 'b', 'c', undefined]);
});

test('indexes lines with every ending', () => {
  const { pointAt, lineText } = lineIndex('a\r\n🎉b\rc\n');
  expect([0, 3, 5, 7, 9].map((at) => Object.values(pointAt(at)).join(':'))).toEqual([
    '1:1',
    '2:1',
    '2:3',
    '3:1',
    '4:1',
  ]);
  expect([1, 2, 3, 4, 5].map(lineText)).toEqual(['a', '🎉b', 'c', '', '']);
});

test('knows MDX by its extension in any case', () => {
  expect(['a.mdx', 'A.MDX', 'a.md', 'a.mdx.md'].map(syntaxOf)).toEqual([
    'mdx',
    'mdx',
    'markdown',
    'markdown',
  ]);
});
