import { expect, test } from 'vitest';
import cases from '../../fixtures/guides.json' with { type: 'json' };
import { makeRepository } from '../../hook/repository.ts';
import { fixed, found, gateOf, reader } from '../../support/gate.ts';
import { habitPosts, makeSite } from '../../support/site.ts';
import { guidesOf } from '../../../src/style/guides/adviser.ts';

/** Its model agrees with everything, so what is found shows how the guide was read. */
const gateWith = (path: string, source: string) => ({
  ...gateOf({}),
  guides: guidesOf([{ path, source }], reader),
});

test.each(cases)('$id', async ({ files, findings, expected }) => {
  const [path, source] = Object.entries(files).find(([name]) => !/^(?:\.gate|post)\./.test(name))!;
  const gate = gateWith(path, source);
  expect(await found(gate, files['post.md'])).toHaveLength(findings);
  expect(await fixed(gate, files['post.md'])).toBe(expected);
});

test.each([
  ['en,ko,note\nuser,사용자,유저 금지', '먼저 유저를 만든다.', ['유저 → 사용자']],
  ['en,ko\nfunction,함수', '이 기능을 켠다.', []],
  ['avoid,use\n쓰레드,스레드', '이 thread와 저 쓰레드를 멈춘다.', ['쓰레드 → 스레드']],
])('the glossary %j advises on %j', async (source, post, changes) => {
  const lines = await found(gateWith('g.csv', source), post);
  expect(lines).toEqual(changes.map((change) => expect.stringContaining(change)));
});

test.each([
  ['g.csv', 'en,ko,avoid\nexchange,DEX,거래소', '이 거래소를 고른다.', ['거래소 → DEX warning']],
  ['g.csv', 'en,ko\nload,부하', '이 load를 줄인다.', ['load → 부하 error']],
  ['g.csv', 'en,ko\nload,부하', '이 모듈의 로드가 끝났다.', []],
  ['g.md', '번역하지 않는 용어: tailnet, Podman', '우리 테일넷에 들어간다.', ['테일넷 → tailnet error']],
  ['g.md', 'The tailnet is down.', '우리 테일넷에 들어간다.', []],
  ['g.md', '| 원문 | 번역 |\n|-|-|\n| ~~thread~~ | ~~쓰레드~~ |', '이 스레드를 멈춘다.', []],
  ['g.md', '- fork → clone → 번역 → push', '이 fork를 지운다.', []],
  [
    'g.md',
    '## 번역해야 하는 용어\n\n### React\n\n| 원문 | 번역 |\n|-|-|\n| tutorial | 자습서 |',
    '이 React를 배운다.',
    [],
  ],
  ['g.yml', 'keep: [메소드]', '이 메서드를 부른다.', []],
])('under guides, %s with %j on %j finds %j', (path, source, post, changes) => {
  const site = makeSite({ '.gate.yml': `guides: [${path}]\n`, [path]: source, 'a.md': post });
  expect(site.findings().map((each) => `${each.text} → ${each.replacement} ${each.severity}`)).toEqual(
    changes,
  );
});

test.each([
  ['함수 pick(omit(object), keys)를 쓴다.', []],
  ['회의는 Teams에서 한다.', [expect.stringMatching(/report.*name|name.*report/)]],
  ['여러 teams가 모인다.', [expect.stringContaining('fix')]],
])('an English term in %j', async (post, lines) => {
  const config = 'terms: [{ use: 객체, not: [object] }, { use: 키, not: [key] }, { use: 팀, not: [team] }]';
  expect(await found(gateOf({}, { config }), post)).toEqual(lines);
});

test('a row offers its form for no word that it does not reject', async () => {
  const gate = {
    ...gateOf(habitPosts(['함수'], 15)),
    guides: gateWith('g.csv', 'en,ko\nfunction,함수').guides,
  };
  expect(await found(gate, '이 기능을 켠다.')).toEqual([]);
});

test('a glossary in any format, or in a folder, stops a fix that it contradicts', () => {
  const site = makeSite({
    ...habitPosts(['loader'], 10),
    'new.md': '이제 로더를 쓴다.\n',
    'g/index.md': '# 안내\n',
    'g/terms.json': '{"loader":"로더"}',
    'a.csv': '원문,번역\nloader,로더\n',
  });
  const actionsUnder = (guides: string) => {
    site.write({ '.gate.yml': `exclude: [g]\nguides: [${guides}]\n` });
    return site.findings(['new.md']).map(({ action }) => action);
  };
  expect(actionsUnder('')).toEqual(['fix']);
  for (const guide of ['g', 'a.csv']) expect(actionsUnder(guide)).not.toContain('fix');
});

test('under extends a glossary is enforced, cited, and not checked itself', () => {
  const glossary = '| 원문 | 번역 | 비고 |\n|-|-|-|\n| user | 사용자 | 유저 금지 |\n';
  const site = makeSite({
    '.gate.yml': 'extends: [./terms.md]\n',
    'terms.md': glossary,
    'a.md': '먼저 유저를 만든다.\n',
  });
  expect(site.findings()).toMatchObject([{ path: 'a.md', reason: expect.stringContaining('terms.md:3') }]);
  site.gate(['check', '--fix']);
  expect([site.read('a.md'), site.read('terms.md')]).toEqual(['먼저 사용자를 만든다.\n', glossary]);
});

test('a hook reads the glossary as it is staged', () => {
  const repository = makeRepository({
    '.gate.yml': 'extends: [./g.csv]\n',
    'g.csv': 'use,not\n사용자,유저\n',
  });
  repository.stage({ 'a.md': '먼저 유저를 만든다.\n' });
  repository.write({ 'g.csv': 'use,not\n이용자,유저\n' });
  expect(repository.findings(['--staged'])).toMatchObject([{ replacement: '사용자' }]);
});

test.each([
  ['./g.xlsx', 'Save it as "CSV UTF-8"'],
  ['./empty.csv', 'no rule on a term was found'],
  ['../g.csv', 'lies outside the site'],
])('extends: %s stops the run', (name, message) => {
  const site = makeSite({
    'g.csv': 'en,ko\nuser,사용자\n',
    'site/.gate.yml': `extends: [${name}]\n`,
    'site/g.xlsx': 'PK',
    'site/empty.csv': 'en,ko\n',
    'site/a.md': '글이다.\n',
  });
  expect(site.gate(['check'], { cwd: 'site' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
