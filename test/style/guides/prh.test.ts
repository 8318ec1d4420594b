import fc from 'fast-check';
import { fromYAML } from 'prh';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { glossaryRules } from '../../../src/style/guides/glossary/rules.ts';
import { compileRules } from '../../../src/style/rules/compile.ts';
import { fixed, found, gateOf, KINDS, reader } from '../../support/gate.ts';

const fileOf = (rules: unknown[]) => ({ path: 'prh.yml', source: stringify({ version: 1, rules }) });
/** With the other checks off, so that only these rules edit. */
const gateWith = (rules: unknown[]) => ({
  ...gateOf({}, { config: `checks: { ${KINDS.map((kind) => `${kind}: off`).join(', ')} }` }),
  rules: compileRules([glossaryRules('prh.yml', [fileOf(rules)], reader, () => {})], reader.lexicon),
});
const byPrh = (rules: unknown[], text: string) =>
  fromYAML('prh.yml', fileOf(rules).source).replaceByRule('a.md', text);

const RULES = [
  { expected: '미국', pattern: 'US', options: { wordBoundary: true } },
  { expected: '그러나', pattern: '하지만,' },
  { expected: '할 수 있습니다', pattern: '할수 있습니다' },
  { expected: '스레드', patterns: ['/쓰레드/', '쓰래드'] },
  { expected: '$1 서버', pattern: '/(웹|앱)서버/' },
  { expected: '$1$2', pattern: '/(\\d+) (개|번)/' },
  { expected: '애플리케이션', pattern: '/어플(리)?/', regexpMustEmpty: '$1' },
  { expected: '자바스크립트', pattern: '/javascript/i' },
  { expected: '됐', pattern: '됬' },
  { expected: 'Vue.js' },
  'GitHub',
];
const WORDS =
  'US|us|USB|하지만,|하지만|할수 있습니다|쓰레드|멀티쓰레드|쓰레드풀|쓰래드|웹서버|앱서버|서버|3 개|12 번|어플|어플리케이션|JavaScript|됬다|github|GITHUB|GitHub|ｇｉｔｈｕｂ|VUE.JS|여기';

test('any of these rules does to any of these words what prh does', async () => {
  const words = fc.array(fc.constantFrom(...WORDS.split('|')), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(RULES, { minLength: 1 }), words, async (rules, some) => {
      const text = some.map((word) => `여기 ${word} 관련 글을 쓴다.\n`).join('\n');
      expect(await fixed(gateWith(rules), text)).toBe(byPrh(rules, text));
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('a rule of any shape finds what prh finds', () => {
  const text = (units: string, maxLength: number) =>
    fc
      .string({ unit: fc.constantFrom(...units), minLength: 1, maxLength })
      .filter((one) => one === one.trim());
  const pattern = fc.oneof(
    text('aAb가나.+ ', 3),
    fc.tuple(text('ab가', 2), text('b나', 2)).map(([head, tail]) => `/(${head})?(${tail})/`),
  );
  const rule = fc.record(
    {
      expected: fc.constantFrom('다', 'Ab', '$2$1', '$3'),
      patterns: fc.array(pattern, { minLength: 1, maxLength: 2 }),
      regexpMustEmpty: fc.constant('$1'),
      options: fc.record({ wordBoundary: fc.boolean() }),
    },
    { requiredKeys: ['expected', 'patterns'] },
  );
  fc.assert(
    fc.property(rule, text('aAb가나.+ ', 12), (one, sample) => {
      const [term] = glossaryRules('prh.yml', [fileOf([one])], reader, () => {}).terms;
      const [, source, flags] = /^\/(.*)\/(\w*)$/.exec(term!.not[0]!)!;
      const ours = sample.replace(
        new RegExp(source!, `g${flags}`),
        (...match) => term!.rewrite!(match.slice(0, -2)) ?? match[0],
      );
      expect(ours).toBe(byPrh([one], sample));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  [{ expected: 'picker', pattern: '피커' }, '새 스피커 하나'],
  [{ expected: '미국', pattern: 'US' }, '새 STATUS 하나'],
  ['Go', '새 google 하나'],
])('%j, which would break a word of %j, only warns', async (rule, text) => {
  expect(await found(gateWith([rule]), text)).toEqual([expect.stringContaining('report')]);
});

test('the particle follows, and code is left alone', async () => {
  const gate = gateWith([{ expected: '장', pattern: '챕터' }]);
  expect(await fixed(gate, '이 챕터를 `챕터`로 쓴다.')).toBe('이 장을 `챕터`로 쓴다.');
});

test('a rule that deletes is reported', async () => {
  const gate = gateWith([{ expected: '', pattern: '기본적으로 ' }]);
  expect(await found(gate, '이는 기본적으로 켜진다.')).toEqual([expect.stringContaining('기본적으로')]);
});

test('what prh refuses is refused with its line', () => {
  expect(() => gateWith(['Git', { expected: '서버', pattern: '' }])).toThrow('prh.yml:4: not a prh rule');
});
