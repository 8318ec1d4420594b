import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { indexGuides } from '../../../src/style/guides/retrieve.ts';
import { MAX_EXCERPTS, type GuideQuery } from '../../../src/style/guides/types.ts';
import { parseFast } from '../../../src/markdown/parse-fast.ts';

const query = (hangul: string, english: string, more: Partial<GuideQuery> = {}): GuideQuery => ({
  hangul,
  english,
  variants: [],
  isName: false,
  ...more,
});
const loader = query('로더', 'loader');
const ask = (source: string, word = loader, path = 'guide.md') =>
  indexGuides([{ path, source }], parseFast)(word);

describe('an excerpt that names the word', () => {
  it.each([
    ['a sentence', '# 표기\n\n문장은 짧게 쓴다.\n로더는 영어로 쓴다.', 4, '로더는 영어로 쓴다.', ['표기']],
    [
      'a bullet under a lead-in',
      '다음은 영어로 쓴다.\n\n- picker\n- `loader`',
      4,
      '`loader`',
      ['다음은 영어로 쓴다.'],
    ],
    ['a nested bullet', '## 용어\n\n- 영어로 쓰는 말\n  - loader', 4, 'loader', ['용어', '영어로 쓰는 말']],
    [
      'a row',
      '| 표기 | 원문 |\n|-|-|\n| 훅 | hook |\n| 로더 | Loaders |',
      4,
      '| 로더 | Loaders |',
      ['| 표기 | 원문 |'],
    ],
    [
      'a row with no blank line above its table',
      '> 용어집\n| 권장 | 금지 |\n|-|-|\n| loader | 로더 |',
      4,
      '| loader | 로더 |',
      ['| 권장 | 금지 |'],
    ],
    ['a fenced arrow', '```\n피커 → picker\n로더 → loader\n```', 3, '로더 → loader', []],
    ['a rule under the word', '## loader\n\n영어로 씁니다.', 3, '영어로 씁니다.', ['loader']],
    [
      'an exception',
      '용어는 음차하지 않는다. 단, 로더는 예외다.',
      1,
      '단, 로더는 예외다.',
      ['용어는 음차하지 않는다.'],
    ],
    [
      'a pair of examples',
      '- 좋은 예: loader를 연다.\n- 나쁜 예: 로더를 연다.',
      1,
      '❌ 로더를 연다. ✅ loader를 연다.',
      [],
    ],
  ])('is found in %s', (_, source, line, text, context) => {
    expect(ask(source)).toEqual([{ path: 'guide.md', line, text, context, namesWord: true }]);
  });

  it('is found in a JSON glossary', () => {
    expect(ask('{\n  "hook": "훅",\n  "loader": "loader"\n}', loader, 'terms.json')).toEqual([
      { path: 'terms.json', line: 3, text: 'loader: loader', context: ['glossary'], namesWord: true },
    ]);
  });

  it.each([
    ['another Hangul spelling', '쓰레드는 영어로 쓴다.', query('스레드', 'thread', { variants: ['쓰레드'] })],
    ['a phrase without its space', '콜스택은 영어로 쓴다.', query('콜 스택', 'call stack')],
    ['a phrase with a hyphen', 'Write call-stack in English.', query('콜 스택', 'call stack')],
    ['a part of a document, when quoted', '"코드"는 영어로 쓴다.', query('코드', 'code')],
  ])('is found by %s', (_, source, word) => {
    expect(ask(source, word).map(({ text }) => text)).toEqual([source]);
  });

  it('is found in the middle of a very long list', () => {
    const items = Array.from({ length: 400 }, (_, index) => (index === 200 ? 'loader' : `term${index}`));
    expect(ask(`${items.join(', ')}는 영어로 쓴다.`).map(({ namesWord }) => namesWord)).toEqual([true]);
  });

  it('is the same with a BOM, CRLF and decomposed Hangul', () => {
    const source = '## 영어로 쓰는 용어\n\n- 피커\n- 로더\n';
    expect(ask(source)).toHaveLength(1);
    expect(ask(`\uFEFF${source.replaceAll('\n', '\r\n').normalize('NFD')}`)).toEqual(ask(source));
  });
});

describe('nothing is found', () => {
  it.each([
    ['다운로더는 영어로 쓴다.', loader],
    ['Write css-loader in English.', loader],
    ['| 원문 | 번역 |\n|-|-|\n| Service Worker | 서비스 워커 |', query('워커', 'worker')],
    ['파일 이름은 영어로 쓴다.', query('파일', 'file')],
    ['코드는 번역하지 않는다.', query('코드', 'code')],
    ['링크는 원문 유지', query('링크', 'link')],
    ['로더를 설명하는 제목은 영어로 쓴다.', loader],
    ['로더는 사용하지 않는다.', loader],
    ['- ❌ 로더를 보세요:\n- ✅ 로더를 보세요.', loader],
    ['<!-- 로더는 영어로 쓴다. -->', loader],
    ['```js\n// 로더는 영어로 쓴다.\n```', loader],
    ['다음 용어는 영어로 쓴다: picker, hook', loader],
    ['번역하기 어려운 용어는 영어로 둔다.', loader],
    ['', loader],
  ])('in %j', (source, word) => {
    expect(ask(source, word)).toEqual([]);
  });
});

describe('general rules', () => {
  const source = '기술 용어는 한글로 쓴다.\n\nProduct names stay in English.\n\n로더는 영어로 쓴다.';
  const found = (word: GuideQuery) => ask(source, word).map(({ line, namesWord }) => [line, namesWord]);

  it('follow the excerpts that name the word', () => {
    expect(found(loader)).toEqual([
      [5, true],
      [1, false],
    ]);
  });

  it('on names bear on names only, and then come first', () => {
    expect(found(query('훅', 'hook'))).toEqual([[1, false]]);
    expect(found(query('리액트', 'React', { isName: true }))).toEqual([
      [3, false],
      [1, false],
    ]);
  });
});

it('gives a few excerpts with real lines for any guide', () => {
  const pieces = [
    '로더',
    'loader',
    '는 ',
    '영어로 ',
    '한글로 ',
    '쓴다. ',
    '대신 ',
    '용어는 ',
    '예외',
    '\n',
    '\n\n',
    '- ',
    '# ',
    '| ',
    '|-|-|',
    '`',
    '```',
    '(',
    ')',
    '✅',
    '❌',
    ': ',
    ', ',
    '<p>',
    '?',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 60, size: 'max' }), (parts) => {
      const source = parts.join('');
      const excerpts = ask(source);
      expect(excerpts.length).toBeLessThanOrEqual(MAX_EXCERPTS);
      for (const { line } of excerpts) expect(source.split('\n')[line - 1]).toBeDefined();
    }),
    { seed: 1, numRuns: 300 },
  );
});
