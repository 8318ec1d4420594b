import fc from 'fast-check';
import remarkDirective from 'remark-directive';
import remarkGfm from 'remark-gfm';
import remarkMath from 'remark-math';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test, vi } from 'vitest';
import { applyEdits } from '../../src/findings/edits/apply.ts';
import { unsafeFixes } from '../../src/findings/edits/unsafe.ts';
import { locate } from '../../src/markdown/block.ts';
import { extractProse, traceProse } from '../../src/markdown/extract.ts';
import { parseFast } from '../../src/markdown/parse-fast.ts';

/** A fix for each 피커 in the source, prose or not, with the replacements in turn. */
function fixesFor(source: string, ...texts: string[]) {
  return [...source.matchAll(/피커/g)].map(({ index }, at) => [
    { start: index, end: index + 2, text: texts[at % texts.length]! },
  ]);
}

test.each([
  ['종류:피커', 'picker'],
  ['종류:피커', '선택기'],
  ['값 :피커: 값', 'picker'],
  ['&피커;', 'picker'],
  ['<피커>', 'picker'],
  ['</피커>', 'picker'],
  ['값 <a 피커> 값', 'picker'],
  ['@피커', 'picker'],
  ['값 $피커', 'picker'],
  ['피커', 'picker.com'],
  ['피커.COM', 'picker'],
  ['열었다.피커', 'app'],
  ['피커://a', 'picker'],
  ['피커 문을 쓴다', 'import'],
  ['값\n\n피커 {a}', 'export'],
  ['[피커]\n\n[picker]: /a', 'picker'],
  ['[피커]\n\n[피커]: /a', 'picker'],
  ['- [피커] 값', 'x'],
  ['피커. 값', '1'],
  ['**피커**를', 'C++'],
  ['새**피커** 값', '.NET'],
  ['# 피커', 'picker'],
  ['---\ntitle: 피커\n---', 'picker'],
  ['`피커` [a](피커) {{ 피커 }} $피커$ [[피커]]\n\n    피커', 'picker'],
  ...['a*b', 'a|b', 'a<b', '{a', '`a', '_a', 'a\nb', '#a', 'a:b', '&lt;', '[a]', ' a'].map((text) => [
    '값 피커 값',
    text,
  ]),
])('refuses %j with %j', (source, text) => {
  const fixes = fixesFor(source, text);
  expect(unsafeFixes(source, 'markdown', fixes, parseFast).size).toBe(fixes.length);
});

test.each([
  ['종류: 피커, **종류:** 피커, 피커: 값', 'picker'],
  ['**피커**를 [피커](a)와 <b>피커</b>를 (피커) 피커/피커/값', 'picker'],
  ['피커를 쓴다. 값을 피커 한다', 'import'],
  ['**피커** 값과 피커를', 'C++'],
  ['# 피커 {#a}', 'picker'],
  ['|피커|\n|-|\n|피커|', 'call stack'],
  ...['Node.js', 'next.js', 'C#', '.NET', 'CI/CD', 'R&D', 'snake_case', 'e-mail', '선택기'].map((text) => [
    '피커를 쓴다',
    text,
  ]),
])('allows %j with %j', (source, text) => {
  for (const syntax of ['markdown', 'mdx'] as const)
    expect([...unsafeFixes(source, syntax, fixesFor(source, text), parseFast)]).toEqual([]);
});

test('judges a word and its particle as one fix', () => {
  const fix = (text: string) => [
    { start: 2, end: 4, text },
    { start: 6, end: 7, text: '을' },
  ];
  expect([...unsafeFixes('**피커**를', 'markdown', [fix('Hook')], parseFast)]).toEqual([]);
  expect([...unsafeFixes('**피커**를', 'markdown', [fix('C++'), fix('Hook')], parseFast)].toSorted()).toEqual(
    [0, 1],
  );
});

test('allows a particle to grow or vanish', () => {
  const fixes = [[{ start: 5, end: 5, text: '이' }], [{ start: 10, end: 11, text: '' }]];
  expect([...unsafeFixes('**값**다. 모달이다', 'markdown', fixes, parseFast)]).toEqual([]);
});

test('finds thousands of unsafe fixes among safe ones in a few parses', () => {
  const source = '**피커 피커**를 피커와 [피커] '.repeat(3000) + '\n\n[picker]: /a';
  const parse = vi.fn(parseFast);
  const unsafe = unsafeFixes(
    source,
    'markdown',
    fixesFor(source, 'picker', 'C++', 'picker', 'picker'),
    parse,
  );
  expect(unsafe.size).toBe(6000);
  expect([...unsafe].every((index) => index % 2 === 1)).toBe(true);
  expect(parse).toHaveBeenCalledTimes(4);
});

test('parses once before and once after when all is well', () => {
  const source = `|값|\n|-|\n${'|피커|\n'.repeat(30_000)}`;
  const parse = vi.fn(parseFast);
  expect(unsafeFixes(source, 'markdown', fixesFor(source, 'picker'), parse).size).toBe(0);
  expect(parse).toHaveBeenCalledTimes(2);
});

test('splices edits in any order, and refuses ones that overlap', () => {
  const edits = [
    { start: 4, end: 5, text: '$&' },
    { start: 0, end: 1, text: '' },
  ];
  expect(applyEdits('ab\r\ncd', edits)).toBe('b\r\n$&d');
  expect(() => applyEdits('abcdef', [...edits, { start: 3, end: 5, text: '' }])).toThrow(RangeError);
});

test('the fixes that are left change only words, as a parser with other extensions sees it', () => {
  const site = unified().use(remarkParse).use(remarkGfm).use(remarkDirective).use(remarkMath);
  const structure = (source: string) =>
    JSON.stringify(site.parse(source), (key, value) =>
      key === 'position' ? undefined : value?.type === 'text' ? 'text' : value,
    );
  const piece = fc.constantFrom(
    ...'피커,피커,피커,피커,를, , ,\n,\n\n,**,*,_,~~,`,[,],(,),<,>,:,&,;,.,@,- ,# ,|,a,\n\n[picker]: /a\n\n'.split(
      ',',
    ),
  );
  const text = fc.constantFrom('picker', 'C++', '.NET', 'x', 'call stack', '선택기');
  const property = fc.property(
    fc.array(piece, { maxLength: 16, size: 'max' }),
    text,
    (pieces, replacement) => {
      const source = pieces.join('');
      const fixes = fixesFor(source, replacement);
      const unsafe = unsafeFixes(source, 'markdown', fixes, parseFast);
      const fixed = applyEdits(source, fixes.filter((_, at) => !unsafe.has(at)).flat());
      let at = 0;
      expect(fixed).toBe(source.replaceAll('피커', (word) => (unsafe.has(at++) ? word : replacement)));
      expect(structure(fixed)).toBe(structure(source));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('parsing only the edited sections leaves out the same fixes', () => {
  const piece = fc.constantFrom(
    ...'피커;피커;피커;값 ; ;\n;\n\n;\n\n;\n\n값\n\n;    ;**;`;```;[;];[picker]: /a;<a ;<Note>;</Note>;>;=;";{;};$$;$;<!--;-->;- ;---;!!! note'.split(
      ';',
    ),
  );
  const inputs = [
    fc.array(piece, { maxLength: 20, size: 'max' }),
    fc.constantFrom('picker', 'C++', 'x'),
  ] as const;
  const property = fc.property(...inputs, (pieces, replacement) => {
    const source = pieces.join('');
    const { blocks, sections } = extractProse(parseFast(source, 'markdown'), source, 'markdown');
    const fixes = blocks
      .flatMap((block) => fixesFor(block.text, replacement).map(([edit]) => locate(block, edit!)))
      .filter(({ lock }) => !lock)
      .map((span) => [{ ...span, text: replacement }]);
    expect(unsafeFixes(source, 'markdown', fixes, parseFast, sections)).toEqual(
      unsafeFixes(source, 'markdown', fixes, parseFast),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test.each([
  ['값\n\n피커\n\n끝', [0, 3, 7], 0],
  ['값\n\n[피커]\n\n끝\n\n[picker]: /a', [0, 3, 9, 12], 1],
  ['값 <a\n\n피커\n\nb>', [0], 1],
  ['값\n\n$$\na\n\nb\n$$ 피커\n\n끝', [0, 3, 18], 0],
])('%j has the sections %j, and %i unsafe fixes', (source, expected, unsafe) => {
  const { sections } = extractProse(parseFast(source, 'markdown', 'outline'), source, 'markdown');
  expect(sections).toEqual(expected);
  expect(unsafeFixes(source, 'markdown', fixesFor(source, 'picker'), parseFast, sections).size).toBe(unsafe);
});

test('an empty cell does not make the file be read again from its start', () => {
  const source = '# 피커 {#a}\n\n| 값 | 값 |\n|-|-|\n|   |   |\n\n피커';
  const { constructs } = traceProse(parseFast(source, 'markdown', 'targets'), source, 'markdown');
  const starts = constructs.map(({ start }) => start);
  expect(starts).toEqual(starts.toSorted((a, b) => a - b));
  expect(unsafeFixes(source, 'markdown', fixesFor(source, 'picker'), parseFast).size).toBe(0);
});
