import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Parser } from 'yaml';
import { adding, keeping, replacing, settling } from '../../../src/project/config/edit.ts';
import { parseConfig } from '../../../src/project/config/parse.ts';

const KEEPS: [string, string, string][] = [
  ['an empty file', '', 'keep: [피커]\n'],
  ['only comments', '# 메모', '# 메모\nkeep: [피커]\n'],
  ['only a document marker', '---\n# 메모\n', '---\nkeep: [피커]\n# 메모\n'],
  ['a missing key', "include:  'a'  # 글\n\n# 끝\n", "include:  'a'  # 글\nkeep: [피커]\n\n# 끝\n"],
  ['no last newline', 'include: a', 'include: a\nkeep: [피커]'],
  ['an end marker', 'include: a\n...\n', 'include: a\nkeep: [피커]\n...\n'],
  ['an empty key', 'keep: # 없음\ninclude: a\n', 'keep: [피커] # 없음\ninclude: a\n'],
  ['a null', 'keep: ~\n', 'keep: [피커]\n'],
  ['a scalar', 'keep: 훅 # 하나\n', 'keep: [훅, 피커] # 하나\n'],
  ['a scalar with a comma', 'keep: a, b\n', 'keep: ["a, b", 피커]\n'],
  ['an empty flow list', 'keep: []\n', 'keep: [피커]\n'],
  ['a flow list', "keep: [ '훅' ] # 목록\n", "keep: [ '훅', 피커 ] # 목록\n"],
  ['a tall flow list', 'keep: [\n  훅, # 하나\n]\n', 'keep: [\n  훅, # 하나\n  피커,\n]\n'],
  ['the same without a comma', 'keep: [\n  훅 # 하나\n]\n', 'keep: [\n  훅, # 하나\n  피커\n]\n'],
  [
    'a block list',
    'keep:\n    - 훅 # 하나\n\n# 글\ninclude: a\n',
    'keep:\n    - 훅 # 하나\n    - 피커\n\n# 글\ninclude: a\n',
  ],
  ['a list at the margin', 'keep:\n- 훅\n', 'keep:\n- 훅\n- 피커\n'],
  ['JSON', '{"include": "a"}\n', '{"include": "a", "keep": ["피커"]}\n'],
  ['a BOM', '\uFEFFinclude: a\n', '\uFEFFinclude: a\nkeep: [피커]\n'],
  ['a duplicate', `keep: [${'피커'.normalize('NFD')}]\n`, `keep: [${'피커'.normalize('NFD')}]\n`],
  [
    'a block scalar at the end',
    'terms:\n  - use: a\n    not: b\n    reason: |\n      까닭\n',
    'terms:\n  - use: a\n    not: b\n    reason: |\n      까닭\nkeep: [피커]\n',
  ],
  [
    'a term that bans more',
    'terms:\n  - use: picker\n    not: [픽커, 피커]\n',
    'terms:\n  - use: picker\n    not: [픽커]\nkeep: [피커]\n',
  ],
  [
    'a term that bans it alone',
    'keep: []\nterms:\n  - use: picker # 합의\n    not: 피커\n  - use: a\n    not: b\n',
    'keep: [피커]\nterms:\n  # - use: picker # 합의\n  #   not: 피커\n  - use: a\n    not: b\n',
  ],
  [
    'the only term',
    'terms:\n  - use: picker\n    not: [피커]\n',
    'terms:\n  # - use: picker\n  #   not: [피커]\nkeep: [피커]\n',
  ],
  [
    'flow terms',
    'terms: [{ use: picker, not: 피커 }, { use: a, not: b }]\n',
    'terms: [{ use: a, not: b }]\nkeep: [피커]\n',
  ],
];

const TERM = '  - use: picker\n    not: [피커]\n';
const REPLACES: [string, string, string][] = [
  ['an empty file', '', `terms:\n${TERM}`],
  ['an empty key', 'terms: # 없음\nkeep: a\n', `terms: # 없음\n${TERM}keep: a\n`],
  ['other terms', 'terms:\n  - use: a\n    not: b # 끝\n', `terms:\n  - use: a\n    not: b # 끝\n${TERM}`],
  ['flow terms', 'terms: []\n', 'terms: [{use: picker, not: [피커]}]\n'],
  [
    'the same use',
    'terms:\n  - use: picker\n    not: 픽커\n',
    'terms:\n  - use: picker\n    not: [픽커, 피커]\n',
  ],
  ['a duplicate', `terms:\n${TERM}`, `terms:\n${TERM}`],
  ['a kept word', 'keep: [피커, 훅]\n', `keep: [훅]\nterms:\n${TERM}`],
  [
    'another use',
    'terms:\n  - use: 선택기\n    not:\n      - 피커\n      - 픽커\n',
    `terms:\n  - use: 선택기\n    not:\n      # - 피커\n      - 픽커\n${TERM}`,
  ],
];

const crlf = (text: string) => text.replaceAll('\n', '\r\n');

test.each(KEEPS)('keep: %s', (_, before, after) => {
  expect(keeping('피커')(before)).toBe(after);
  if (before.includes('\n')) expect(keeping('피커')(crlf(before))).toBe(crlf(after));
});

test.each(REPLACES)('term: %s', (_, before, after) => {
  expect(replacing('피커', 'picker')(before)).toBe(after);
  if (before.includes('\n')) expect(replacing('피커', 'picker')(crlf(before))).toBe(crlf(after));
});

test.each([
  ['a broken file', 'keep: [\n', /not valid YAML/],
  ['a shared list', 'keep: &words [훅]\nexclude: *words\n', /add it yourself/],
])('refuses %s', (_, source, message) => {
  expect(() => keeping('피커')(source)).toThrow(message);
});

test('refuses a term that would undo another', () => {
  expect(() => replacing('피커', 'picker')('terms: [{ use: 피커, not: picker }]')).toThrow(/undo each other/);
});

test('after any answers, the last one on each word stands and no comment is lost', () => {
  const word = fc.constantFrom(
    '피커',
    '픽커',
    '훅',
    '콜 스택',
    'a: b',
    '#1',
    'true',
    '3',
    '[x]',
    "it's, *so*",
  );
  const start = fc.constantFrom(...[...KEEPS, ...REPLACES].map(([, source]) => source));
  const answers = fc.array(fc.tuple(word, fc.constantFrom('keep', 'picker', 'null')), { maxLength: 6 });
  fc.assert(
    fc.property(start, answers, (source, given) => {
      const edited = given.reduce(
        (text, [each, use]) => (use === 'keep' ? keeping(each) : replacing(each, use))(text),
        source,
      );
      const { keep, terms } = parseConfig(edited, '.gate.yml');
      for (const [each, use] of new Map(given)) {
        expect([
          ...keep.filter((kept) => kept.word === each).map(() => 'keep'),
          ...terms.filter(({ not }) => not.includes(each)).map((term) => term.use),
        ]).toEqual([use]);
      }
      for (const comment of source.match(/# .*/g) ?? []) expect(edited).toContain(comment);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('rules that are added read back as they were, whatever their text and the file', () => {
  const text = fc
    .array(fc.constantFrom(...'a가1#:,[]{}&*!|>%@`-?"\'\\~', ': ', ' #', 'null'), {
      minLength: 1,
      maxLength: 5,
    })
    .map((parts) => parts.join('').trim().replace(/ +/g, ' '));
  const source = fc.constantFrom(
    '',
    '# 끝',
    'terms: # 없음\n',
    '{ keep: 훅 }\n',
    'terms:\r\n- { use: x, not: y } # 하나\r\n',
  );
  const words = fc.uniqueArray(text, { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(source, words, (before, [use, banned, word, reason]) => {
      const terms = [{ use, not: [banned], reason, origin: '' }];
      const edited = adding(terms, [word])(before);
      const config = parseConfig(edited, '.gate.yml');
      expect(config.terms.at(-1)).toMatchObject({ use, not: [banned], reason });
      expect(config.keep.at(-1)?.word).toBe(word);
      expect(edited).toContain(/#.*/.exec(before)?.[0] ?? '');
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a group of answers gives the rules that they give one by one, and no comment is lost', () => {
  const word = fc.constantFrom(
    '피커',
    '픽커',
    '훅',
    '후크',
    '콜 스택',
    'Github',
    'github',
    'a: b',
    '#1',
    '가',
    '나',
  );
  const term = fc.record({
    use: fc.constantFrom('picker', 'hook', 'null', 'GitHub'),
    not: fc.array(word, { minLength: 1, maxLength: 2 }),
  });
  const start = fc.constantFrom(...[...KEEPS, ...REPLACES].map(([, source]) => source));
  const rulesIn = (source) => {
    const { keep, terms } = parseConfig(source, '.gate.yml');
    return [...keep.map((kept) => kept.word), ...terms.map(({ use, not }) => `${not} → ${use}`)].toSorted();
  };
  fc.assert(
    fc.property(
      start,
      fc.array(term, { maxLength: 3 }),
      fc.array(word, { maxLength: 3 }),
      (source, terms, keep) => {
        const edits = [
          ...keep.map(keeping),
          ...terms.flatMap(({ use, not }) => not.map((each) => replacing(each, use))),
        ];
        let expected;
        try {
          expected = edits.reduce((text, edit) => edit(text), source);
        } catch {
          return void expect(() => settling(terms, keep)(source)).toThrow(/\.gate\.yml/);
        }
        const edited = settling(terms, keep)(source);
        expect(rulesIn(edited)).toEqual(rulesIn(expected));
        for (const comment of source.match(/# .*/g) ?? []) expect(edited).toContain(comment);
      },
    ),
    { seed: 1, numRuns: 150 },
  );
});

test('a group of new words costs as many parses of the file as one word', () => {
  const parsesFor = (count) => {
    const words = Array.from({ length: count }, (_, index) => `말${count}${index}`);
    const terms = words.map((word) => ({ use: `use ${word}`, not: [`not ${word}`] }));
    const parse = vi.spyOn(Parser.prototype, 'parse');
    const edited = settling(terms, words)(`keep: [\n  훅${count}\n]\nterms:\n  - { use: a, not: b }\n`);
    const parses = parse.mock.calls.length;
    parse.mockRestore();
    expect(edited).toContain(`,\n  ${words.join(',\n  ')}\n]`);
    return parses;
  };
  expect(parsesFor(20)).toBe(parsesFor(1));
});
