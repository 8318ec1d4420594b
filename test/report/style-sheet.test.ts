import { describe, expect, test } from 'vitest';
import { parseConfig } from '../../src/project/config/parse.ts';
import { sheetAsCsv, sheetAsMarkdown } from '../../src/report/style-sheet.ts';
import { glossaryRules } from '../../src/style/guides/glossary/rules.ts';
import { styleSheet } from '../../src/style/habit/style-sheet.ts';
import { waysByTerm } from '../../src/style/habit/ways.ts';
import { compileRules } from '../../src/style/rules/compile.ts';
import { found, gateOf, reader } from '../support/gate.ts';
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
    '이 메소드와 수준과 캐쉬와 Controller와 `Controller`다. 이 메시지와 메시지와 메세지와 메세지와 메시지와 메세지와 메시지다.',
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

test('only a loanword or a slip is fixed by a row that nobody chose', () => {
  const sheet = sheetOf({
    ...habitPosts(['M1', '메서드'], 4),
    'a.md': '최대 M-1 개의 method와 메소드가 있다.',
  });
  expect(sheet).toContain('M1,M1,M-1,Only with this meaning\n');
  expect(sheet).toContain('(method),메서드,메소드,\nmethod,메서드,method,Only with this meaning\n');
});

test('the sheet follows a guide, and a pattern, against the habit', () => {
  const setup = {
    guide: '메소드가 아니라 메서드로 쓴다.',
    config: 'terms: [{ use: PR, not: ["/풀 ?리퀘스트/"] }]',
  };
  const sheet = sheetOf(habitPosts(['메소드', '풀 리퀘스트'], 4), setup);
  expect(sheet).toContain('method,메서드,메소드,\n');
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
    ['method', ['fix 메서드']],
    ['Github', ['fix GitHub']],
    ['로더', ['fix loader']],
    ['픽카', ['fix picker']],
    ['스레드', ['fix 쓰레드']],
    ['디렉토리', ['report 디렉터리']],
    ['메세지', ['report 메시지']],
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
  expect(sheetAsCsv([{ use, avoid: [] }], 'en')).toBe(`\uFEFFEnglish,Use,Avoid,Note\n,"'${use}",,\n`);
});
