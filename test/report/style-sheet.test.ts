import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseConfig } from '../../src/project/config/parse.ts';
import { sheetAsCsv, sheetAsMarkdown } from '../../src/report/style-sheet.ts';
import { glossaryRules } from '../../src/style/guides/glossary/rules.ts';
import { styleSheet } from '../../src/style/habit/style-sheet.ts';
import { waysByTerm } from '../../src/style/habit/ways.ts';
import { compileRules } from '../../src/style/rules/compile.ts';
import type { RuleSet } from '../../src/style/rules/types.ts';
import { fixed, found, gateOf, reader } from '../support/gate.ts';
import { habitPosts } from '../support/site.ts';

const CONFIG = String.raw`
terms:
  - { use: picker, not: [피커, '/픽(?:커|카)/'], reason: 'a | b, "c" <d> *e*' }
  - { use: 디렉터리, not: [디렉토리], severity: warning }
  - { use: Zorb, not: [조르브], reads: 조릅 }
  - { use: 쓰레드, not: [스레드] }
keep: [캐쉬]
`;
const gate = gateOf({
  ...habitPosts(['메서드', 'Github', 'loader', '레벨', '스레드', '컨트롤러', '캐시'], 3),
  'a.md':
    '이 메소드와 수준과 캐쉬와 Controller와 `Controller`다. 이 메시지와 메시지와 메세지와 메세지와 메시지와 메세지와 메시지다. 이 릴리스와 릴리스와 릴리즈와 릴리즈와 릴리스와 릴리즈와 릴리스다.',
});
const rows = styleSheet(
  waysByTerm(gate.habit, reader.lexicon),
  4,
  [parseConfig(CONFIG, '.gate.yml')],
  reader,
);

function sheetOf(posts, setup = {}) {
  const site = gateOf(posts, setup);
  const config = parseConfig(setup.config ?? '', '.gate.yml');
  return sheetAsCsv(styleSheet(waysByTerm(site.habit, reader.lexicon), 4, [config], site), 'en');
}

test('a row that nobody chose says so', () => {
  const sheet = sheetOf({ ...habitPosts(['메서드'], 4), 'a.md': '여러 메소드가 있다.\n\n이 method도 있다.' });
  expect(sheet).toContain('method,메서드,메소드,,spelling\nmethod,메서드,method,,habit\n');
});

test('any rules read back from either format as they were', () => {
  const word = fc.constantFrom(
    ...[
      '@types',
      'C++',
      'TRUE',
      '1-2',
      '할 수 있습니다',
      '하지만,',
      'a, b',
      '값(기본)',
      '동일',
      '*별*',
      'a | b',
      '"따옴"',
    ],
    ...[
      '메서드',
      'method',
      'CI/CD',
      '번역 안 함',
      'X',
      '원문',
      '잘못된 번역',
      '=a',
      '<b>',
      'a;b',
      'a\\b',
      '`a`',
    ],
  );
  const pattern = fc.constantFrom('/메소드 ?연기/', '/가{1,2}, 나|다/i', '/\\bPR\\b/');
  const reason = fc.constantFrom(undefined, '함수 금지', '맞는 경우에만', '폐기', '영어로 쓴다');
  const rules = fc.tuple(
    fc.uniqueArray(word, { minLength: 4, maxLength: 4 }),
    fc.uniqueArray(pattern, { minLength: 2, maxLength: 2 }),
    reason,
    fc.constantFrom(undefined, 'warning' as const),
  );
  const plain = ({ terms, keep }: RuleSet) => [
    terms
      .flatMap((term) => term.not.map((not) => JSON.stringify([not, term.use, term.reason, term.severity])))
      .toSorted(),
    keep.map((kept) => kept.word).toSorted(),
  ];
  fc.assert(
    fc.property(
      rules,
      fc.constantFrom('en', 'ko'),
      ([[use, one, two, kept], [banned, spared], why, severity], language) => {
        const set = {
          terms: [{ use: use!, not: [one!, two!, banned!], reason: why, severity, origin: '' }],
          keep: [kept!, spared!].map((each) => ({ word: each, origin: '' })),
        };
        const sheet = styleSheet([], 0, [set], reader);
        for (const [path, source] of [
          ['s.csv', sheetAsCsv(sheet, language)],
          ['s.md', sheetAsMarkdown(sheet, language)],
        ] as const)
          expect(
            plain(glossaryRules(path, [{ path, source }], reader, ({ en }) => expect.unreachable(en))),
          ).toEqual(plain(set));
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});

test("prh's rules read back too", async () => {
  const source = 'rules:\n  - { expected: $1 서버, pattern: /(웹|앱)서버/ }\n  - GitHub';
  const sheet = styleSheet(
    [],
    0,
    [glossaryRules('p.yml', [{ path: 'p.yml', source }], reader, () => {})],
    reader,
  );
  const rules = glossaryRules(
    's.csv',
    [{ path: 's.csv', source: sheetAsCsv(sheet, 'ko') }],
    reader,
    () => {},
  );
  const site = { ...gateOf({}), rules: compileRules([rules], reader.lexicon) };
  expect(await fixed(site, '이 웹서버는 github에 있다.')).toBe('이 웹 서버는 GitHub에 있다.');
});

test('the sheet is not edited as a post', async () => {
  expect(await found(gateOf({}, { config: CONFIG }), sheetAsMarkdown(rows, 'ko'))).toEqual([]);
});

test('the sheet follows a guide, and a pattern, against the habit', () => {
  const setup = {
    guide: '메소드가 아니라 메서드로 쓴다.',
    config: 'terms: [{ use: PR, not: ["/풀 ?리퀘스트/"] }]',
  };
  const sheet = sheetOf(habitPosts(['메소드', '풀 리퀘스트'], 4), setup);
  expect(sheet).toContain('method,메서드,메소드,,rule\n');
  expect(sheet).not.toContain(',풀 리퀘스트,');
});

describe.each(['en', 'ko'] as const)('in %s', (language) => {
  const rulesOf = (path: string, source: string) =>
    glossaryRules(path, [{ path, source }], reader, ({ en }) => expect.unreachable(en));
  const markdown = rulesOf('sheet.md', sheetAsMarkdown(rows, language));
  const csv = rulesOf('sheet.csv', sheetAsCsv(rows, language));

  test('the Markdown and the CSV read back as the same glossary', () => {
    const unplaced = (rules: typeof csv) => JSON.stringify(rules).replace(/"sheet\.\w+:\d+"/g, '0');
    expect(unplaced(markdown)).toBe(unplaced(csv));
    expect(csv.terms.find(({ use }) => use === 'Zorb')?.reads).toBe('조릅');
  });

  test.each([
    ['메소드', ['fix 메서드']],
    ['Github', ['fix GitHub']],
    ['로더', ['report loader']],
    ['픽카', ['fix picker']],
    ['스레드', ['fix 쓰레드']],
    ['디렉토리', ['report 디렉터리']],
    ['메세지', ['fix 메시지']],
    ['릴리즈', ['report 릴리스']],
    ['수준', []],
    ['캐쉬', []],
    ['Controller', []],
  ])('it rules on %s', async (word, expected) => {
    const held = { ...gateOf({}), rules: compileRules([markdown], reader.lexicon) };
    const lines = await found(held, `이제 ${word}도 본다.`);
    expect(lines.map((line) => line.replace(/^\S+ (\w+) .* → (\S+).*/, '$1 $2'))).toEqual(expected);
  });
});

test.each(['=1+1', '+a', '-a', '@a', 'TRUE', '1-2', '1e5'])('%s stays text in a spreadsheet', (use) => {
  expect(sheetAsCsv([{ use, avoid: [], basis: 'rule' }], 'en')).toBe(
    `\uFEFFEnglish,Use,Avoid,Note,Basis\n,"'${use}",,,rule\n`,
  );
});
