import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readingOf } from '../../scripts/verify/forced-edits.ts';
import { longPost, shortPost } from '../../scripts/verify/hostile-posts.ts';
import { GateError } from '../../src/base/message.ts';
import { TooMuchScript } from '../../src/markdown/javascript.ts';
import { MAX_LENGTH } from '../../src/markdown/limits.ts';
import { maskScripts } from '../../src/markdown/mask-scripts.ts';
import { parseFast } from '../../src/markdown/parse-fast.ts';
import { parseReference } from '../../src/markdown/parse-reference.ts';
import { find, texts } from './read.ts';
import { ALL } from './samples.ts';

const WORD = /[\p{L}\d]+/gu;

test.each(ALL)('both parsers give the same prose and edits for %j', (source, syntax) => {
  expect(readingOf(source, syntax, parseReference, false)).toEqual(
    readingOf(source, syntax, parseFast, true),
  );
  expect(find(/\S/gu, source, syntax, parseReference)).toEqual(find(/\S/gu, source, syntax, parseFast));
});

test.each(['\n', '\r\n'])('both parsers read a great many footnotes alike, with %j', (ending) => {
  const numbers = Array.from({ length: 510 }, (_, number) => number);
  const notes = numbers.map(
    (number) => `[^${number}]: **설명** ${number}${number % 50 ? '' : `${ending}  이어서`}`,
  );
  const source = ['피커[^7]를 연다.', '```', '[^0]: 코드', '```', ...notes, ''].join(ending);
  const found = find(WORD, source, 'markdown', parseFast);
  expect(found.length).toBeGreaterThan(1000);
  expect(found).toEqual(find(WORD, source, 'markdown', parseReference));
});

test.each([
  ['[^N]:설명\n', 'markdown'],
  ['[^N]:설명\r\n', 'mdx'],
  ['> [^N]: 설명\n', 'markdown'],
  ['[^N]:\n    설명\n', 'markdown'],
  ['[^N]: 설명\r', 'markdown'],
])('too many footnotes such as %j are refused, until blank lines part them', (note, syntax) => {
  const notes = Array.from({ length: 5002 }, (_, number) => note.replace('N', `${number}`));
  expect(() => parseFast(notes.join(''), syntax)).toThrow(/^more footnotes than the limit of 5,000/);
  expect(parseFast(notes.slice(1).join(''), syntax).type).toBe('root');
  expect(parseFast(notes.join('\r\n'), syntax).type).toBe('root');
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
    ['값\n\nexport const dir = "C:\\', 3],
    [`값\n\n{${'<a>'.repeat(60)}}`, 3],
    ['{[\n1,\n]}\n\n<a>값</b>', 5],
    ['값\n\n<A b={1 +} />', 3],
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
    ['footnotes', '>[^a]:'.repeat(100_000), /nesting at line 1/],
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
  ['endless addresses', `피커 ${'http://$www.a@b'.repeat(30_000)}`, 1],
  ['a second BOM', '\uFEFF[www.a 피커', 1],
  ['deep JavaScript', `피커 {${'('.repeat(50_000)}1${')'.repeat(50_000)}}`, 1],
  ['a chain of signs', `피커 {${'- '.repeat(50_000)}1}`, 1],
  ['a chain of keywords', `피커\n\nexport default ${'typeof '.repeat(50_000)}1`, 1],
  ['a deep pattern', `피커 {/${'(?:'.repeat(900)}${')'.repeat(900)}/}`, 1],
  ['a chain of operators', `피커 {${'!'.repeat(50_000)}1}`, 1],
  ['a row of > in code', `피커\n\n~~~\n${'>'.repeat(300)}\n~~~`, 1],
])('reads %s', (_, source, count) => {
  expect(find(/피커/g, source, 'markdown')).toHaveLength(count);
  expect(find(/피커/g, source, 'mdx')).toHaveLength(count);
});

test.each([
  'export const a = {\n\n  b: `\n\n피커`,\n}\nexport { c }\n\nimport c from "c"\n\n값',
  '값 {/[}"]/.test(`${"}"}`)} <A b={<i>it\'s 피커</i> /* } */} {...c} d="{">창</A>',
  '> <A b={{\n>   c: "피커",\n> }}>값</A>',
  '값 `{`와 `}` \\{ [창](a{b "{")\nimport 문은',
  '- ```\n  {\n- 값\n\n<A b={[1]}>창</A>',
])('reads the JavaScript in %j as the reference does', (source) => {
  expect(find(/\S/gu, source, 'mdx', parseFast)).toEqual(find(/\S/gu, source, 'mdx', parseReference));
});

test.each([
  ['short', shortPost, 3000],
  ['long', longPost(300), 150],
])('a %s hostile post is read or refused, and none of its JavaScript reaches satteri', (_, post, numRuns) => {
  const property = fc.property(post, fc.constantFrom('markdown', 'mdx'), (source, syntax) => {
    try {
      const { text } = maskScripts(source, true);
      expect(text).toHaveLength(source.length);
      expect(text).not.toMatch(/\{(?!(?:\.\.\.)?0? *\})|(?:^|[\r\n])(?:export|import(?! '' *(?![^\r\n])))/);
      texts(source, syntax);
    } catch (error) {
      if (!(error instanceof GateError || error instanceof TooMuchScript)) throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns });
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
