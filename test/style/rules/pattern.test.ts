import fc from 'fast-check';
import { expect, test } from 'vitest';
import { patternOf } from '../../../src/style/rules/pattern.ts';
import { buildTable } from '../../../src/style/rules/table.ts';
import { ruleSet } from './apply.ts';

const found = (written: string, text: string) =>
  patternOf(written, '.gate.yml:3')!
    .find(text)
    .map(({ start, end }) => text.slice(start, end));

test.each([
  ['/풀\\s*리퀘스트/', '풀 \n리퀘스트', ['풀 \n리퀘스트']],
  ['/어플(?!리케이션)/', '어플리케이션 어플', ['어플']],
  ['/(?<!웹 )서버/', '웹 서버와 서버', ['서버']],
  ['/(.)\\1커/', '피피커 피커', ['피피커']],
  ['/\\p{Script=Hangul}+커/', 'a피커', ['피커']],
  ['/e-?mail/gi', 'E-Mail', ['E-Mail']],
  ['/풀\\s*리\\s*퀘\\s*스\\s*트(?!를)/', '풀 리퀘스트를 풀리퀘스트', ['풀리퀘스트']],
  ['/(?<!웹)(?:[가나]+ ?)+커/', '웹가커 나 가커', ['나 가커']],
])('%s finds in %j', (written, text, expected) => expect(found(written, text)).toEqual(expected));

// A backtracking engine would not finish any of these.
test.each([
  ['/([가-힣]+ ?)+피커/', `${'표지가 많은 책장을 열면 '.repeat(500)}. 날짜 피커`, 1],
  ['/(가|가)*나/', '가'.repeat(5000), 0],
  ['/(가+)+나|가/', '가'.repeat(3000), 3000],
  ['/가*가*가*가*가*가*나/', '가'.repeat(5000), 0],
])('%s ends', (written, text, count) => expect(found(written, text)).toHaveLength(count));

test.each(['/([가-힣]+ ?)+피커(?!를)/', '/(가+)+\\1나/', '/(?=(가+)+나)가/'])(
  '%s is refused with its line',
  (written) =>
    expect(() => patternOf(written, '.gate.yml:3')).toThrow(/^\.gate\.yml:3: .* could take too long/),
);

test('on short text a pattern finds what JavaScript does, and its clues never hide a match', () => {
  const atom = fc.constantFrom(
    '가',
    '나',
    'a',
    'B',
    ' ',
    '[가a]',
    '[^가]',
    '\\s',
    '(가|ab)',
    '(?:나+a)',
    '(a|b나?)',
  );
  const part = fc
    .tuple(atom, fc.constantFrom('', '', '', '?', '+', '*', '+?', '{2}'))
    .map((each) => each.join(''));
  const source = fc
    .tuple(fc.constantFrom('', '^', '(?<!나)'), atom, fc.array(part, { maxLength: 3 }))
    .map((each) => each.flat().join(''));
  const text = fc.string({ unit: fc.constantFrom(...'가나abAB '), maxLength: 12 });
  fc.assert(
    fc.property(source, fc.constantFrom('', 'i'), text, (written, flags, sample) => {
      const expected = sample.match(new RegExp(written, `g${flags}`)) ?? [];
      expect(found(`/${written}/${flags}`, sample)).toEqual([...expected]);
      const { patternsFor } = buildTable([ruleSet([], [`/${written}/${flags}`])]);
      if (expected.length > 0) expect(patternsFor!(sample)).toHaveLength(1);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('of thousands of patterns, a text is read only by those with a clue in it', () => {
  const terms = Array.from({ length: 2000 }, (_, index) => ({
    use: `term${index}`,
    not: [`/용어${index}번 ?값/`],
  }));
  const { patternsFor } = buildTable([ruleSet(terms)]);
  expect(patternsFor!('이 용어1234번 값을 본다').map(({ ruling }) => ruling)).toMatchObject([
    { term: { use: 'term1234' } },
  ]);
});
