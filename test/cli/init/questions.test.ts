import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { habitPosts, makeSite } from '../../support/site.ts';
import { onTerminal } from '../../support/terminal.ts';

const GUIDE = `# 글쓰기 가이드

- 기술 용어는 영어로 쓴다.
- 피커 대신 picker로 쓴다.
- 지양: 로더 / 권장: loader
- 캐시는 문맥에 따라 표기를 고른다.

| 권장 | 지양 | 비고 |
| - | - | - |
| 디렉터리 | 디렉토리 | 표준: "a" #1 |
| 상태 | 스테이트 | 리액트 문맥에서만 |
| 콜 스택 | | |
`;
const CONFIG =
  '# 우리 규칙\r\nguides: [guide.md] # 가이드\r\nterms:\r\n  - { use: Zorb, not: [조르브] } # 이름\r\n';
const DRAFT = '이 피커는 로더를 부른다.\n\n그 디렉토리에 조르브가 있다.\n';

test.each([
  ['en', 'keep 콜 스택', 'terms in English', 'Less clear', 'no rule could be read'],
  ['ko', '콜 스택 그대로 둠', '용어는 영어로', '덜 분명한', '읽어 내지 못한'],
])(
  'shows what a guide says, and writes the clear part once (%s)',
  async (lang, kept, general, less, unread) => {
    const site = makeSite({ '.gate.yml': CONFIG, 'guide.md': GUIDE });
    const { shown } = await onTerminal(site.root, ['init', '--lang', lang], ['y\n']);
    expect(shown).toContain(
      `  guide.md:4   피커 → picker\n  guide.md:5   로더 → loader\n  guide.md:10  디렉토리 → 디렉터리\n  guide.md:12  ${kept}\n`,
    );
    expect(shown).toContain(`guide.md:3  “기술 용어는 영어로 쓴다.”  → ${general}\n`);
    expect(shown).toMatch(
      new RegExp(`${less}.*\n  guide.md:11  스테이트 → 상태\n.*${unread}.*\n  guide.md:6  “캐시는`),
    );

    const written = site.read('.gate.yml');
    expect(written.startsWith(CONFIG)).toBe(true);
    expect(written).not.toMatch(/[^\r]\n|스테이트|캐시/);
    expect(parse(written).terms).toContainEqual({
      use: '디렉터리',
      not: ['디렉토리'],
      reason: '표준: "a" #1',
    });
    expect((await onTerminal(site.root, ['init'], [])).shown).not.toContain('clearly asks');
    expect(site.read('.gate.yml')).toBe(written);

    site.write({ '.gate.yml': written.replace('[guide.md]', '[]'), 'a.md': DRAFT });
    site.gate(['check', '--fix', 'a.md']);
    expect(site.read('a.md')).toBe('이 picker는 loader를 부른다.\n\n그 디렉터리에 Zorb가 있다.\n');
  },
);

test("the site's own rules beat its guide's", async () => {
  const config = 'guides: guide.md\nkeep: 피커\nterms: [{ use: 로더, not: [loader] }]\n';
  const site = makeSite({ '.gate.yml': config, 'guide.md': GUIDE });
  await onTerminal(site.root, ['init'], ['y\n']);
  expect(parse(site.read('.gate.yml'))).toMatchObject({
    keep: ['피커', '콜 스택'],
    terms: [{ use: '로더' }, { use: '디렉터리' }],
  });
});

test.each([
  ['Enter alone', '\n', 'extends: [./guide.md]'],
  ['Ctrl-C', '\x03', 'stopped'],
])('%s writes no term', async (_, answer, said) => {
  const site = makeSite({ '.gate.yml': CONFIG, 'guide.md': GUIDE });
  expect((await onTerminal(site.root, ['init'], [answer])).shown).toContain(said);
  expect(site.read('.gate.yml')).toBe(CONFIG);
});

test("a glossary's text stays text, and a long one is shown whole on request", async () => {
  const uses = ['Jot', '@types', '1e3', 'C++', '0x1F', 'Zorb', 'Qux', 'Vex', 'Wub'];
  const rows = uses.map((use, at) => `${use},조르${'가나다라마바사아자'[at]},`);
  const site = makeSite({
    '.gate.yml': 'guides: [terms.csv, "g\\e[2J.md"]\n',
    'terms.csv': `권장,금지,비고\n${rows.join('\n')}\n`,
    'g\x1b[2J.md': '기술 용어는 영어로 쓴다 \x1b[2J.\n\n피커 대신 picker로 쓴다.\n',
  });
  const { shown, raw } = await onTerminal(site.root, ['init'], ['d\n', 'y\n']);
  expect(raw).not.toContain('\x1b[2J');
  expect(shown).toMatch(/g\\u001b\[2J\.md:3 [^]+and 2 more[^]+조르자 → Wub/);
  expect(parse(site.read('.gate.yml')).terms.map(({ use }) => use)).toEqual([...uses, 'picker']);
});

const ERRING = { ...habitPosts(['메세지', '갯수'], 4), '.gate.yml': '# 규칙\n' };

test.each([
  ['en', /메세지 → 메시지 +8 times in 4 posts/],
  ['ko', /메세지 → 메시지 +글 4편에서 8회/],
])('one settled error is mended and one kept, and neither comes up again (%s)', async (lang, listed) => {
  const site = makeSite(ERRING);
  const { shown } = await onTerminal(site.root, ['init', '--lang', lang], ['\n', 'k\n', 'f\n', 'y\n']);
  expect(shown).toMatch(listed);
  expect(shown).not.toContain('terms --choose');
  expect(site.read('.gate.yml')).toBe('# 규칙\nkeep: [갯수]\nterms:\n  - use: 메시지\n    not: [메세지]\n');
  expect(site.read('posts/old-0.md')).toMatch(/^여기서는 메시지의[^]+갯수의/);
  expect(site.gate(['init']).stdout + site.gate(['terms']).stdout).not.toContain('→');
});

test('--yes names the settled errors and the command, and changes no rule and no post', async () => {
  const site = makeSite(ERRING);
  const { shown } = await onTerminal(site.root, ['init', '--yes'], []);
  expect(shown).toMatch(/settled on 2 errors[^]+gate terms --choose/);
  for (const [path, text] of Object.entries(ERRING)) expect(site.read(path)).toBe(text);
});

test('gate terms --choose takes single keys for the same questions', async () => {
  const site = makeSite(ERRING);
  await onTerminal(site.root, ['terms', '--choose'], ['s', 'ㄹ', 'n']);
  expect(parse(site.read('.gate.yml'))).toEqual({ terms: [{ use: '메시지', not: ['메세지'] }] });
  expect(site.read('posts/old-0.md')).toContain('메세지');
});
