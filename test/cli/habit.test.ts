import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { habitPosts, makeSite } from '../support/site.ts';

const check = (files, draft, ...args) =>
  makeSite({ ...files, 'draft.md': `${draft}\n` }).findings(['draft.md', ...args]);

describe('the habit', () => {
  test('gives one draft different verdicts in two sites', () => {
    expect(check(habitPosts(['Hook']), '컴포넌트 안에서 훅을 호출한다.')).toMatchObject([
      { text: '훅', replacement: 'Hook', kind: 'to-english', term: 'hook' },
    ]);
    expect(check(habitPosts(['훅']), '컴포넌트 안에서 훅을 호출한다.')).toEqual([]);
  });

  test.each([
    ['English pages', { 'en.md': 'The server is a server. Start the server, then stop the server.\n' }],
    ['glosses', habitPosts(['서버(server)'])],
    ['English phrases', habitPosts(['proxy server pool'])],
    ['code', habitPosts(['`server`'])],
    ['excluded posts', { ...habitPosts(['server']), '.gate.yml': 'exclude: [posts]' }],
    ['guides', { ...habitPosts(['server']), '.gate.yml': 'guides: [posts]' }],
  ])('does not come from %s', (_, files) => {
    expect(check(files, '이 서버를 켠다.', '--all')).toMatchObject([
      { action: 'keep', reason: 'no other post uses the word' },
    ]);
  });

  test('does not come from untracked files', () => {
    const site = makeSite({
      ...habitPosts(['server']),
      'draft.md': '이 서버는 요청을 받아 응답을 보낸다.\n',
    });
    site.git('init', '-q');
    expect(site.findings(['draft.md'])).toEqual([]);
    site.git('add', 'posts');
    expect(site.findings(['draft.md'])).toMatchObject([{ replacement: 'server' }]);
  });

  test("a post's Hangul is never another post's: counted, frozen or renamed", () => {
    const site = makeSite({ ...habitPosts(['loader']), 'draft.md': '이 로더를 연다.\n\n'.repeat(6) });
    const [counted] = site.findings(['draft.md', '--all']);
    expect(counted!.reason).toMatch(/^other posts write loader 16 times \(8 posts\), 로더 0 times/);
    site.gate(['learn']);
    expect(site.findings(['draft.md', '--all'])[0]).toEqual(counted);
    renameSync(join(site.root, 'draft.md'), join(site.root, 'moved.md'));
    expect(site.findings(['moved.md', '--all'])[0]).toEqual({ ...counted, path: 'moved.md' });
  });

  test('once frozen, new posts cannot fail an old one', () => {
    const site = makeSite({ 'old.md': '이 로더를 연다.\n' });
    site.gate(['learn']);
    site.write(habitPosts(['loader']));
    expect(site.findings()).toEqual([]);
  });

  test('finds a word that the lexicon lacks by its sound', () => {
    expect(check(habitPosts(['plinkster']), '이 플링크스터를 연다.')).toMatchObject([
      { text: '플링크스터', replacement: 'plinkster' },
    ]);
    expect(check(habitPosts(['modern', 'cherry']), '모든 처리를 마친다.', '--all')).toEqual([]);
  });
});

describe('a guide', () => {
  const guided = (rule) => ({ '.gate.yml': 'guides: [guide.md]', 'guide.md': `# 표기\n\n${rule}\n` });

  test('is enough to report a word or to keep it', () => {
    const [finding] = check(guided('서버는 영어로 쓴다.'), '이 서버를 켠다.');
    expect(finding).toMatchObject({
      action: 'report',
      severity: 'warning',
      reason: expect.stringContaining('guide.md:3'),
    });
    expect(check(guided('자바스크립트는 한글로 쓴다.'), '이 자바스크립트를 본다.')).toEqual([]);
  });

  test('against a strong habit is shown with it', () => {
    const [{ action, reason }] = check(
      { ...habitPosts(['loader']), ...guided('로더는 한글로 쓴다.') },
      '이 로더를 연다.',
    );
    expect(action).toBe('report');
    expect(reason).toMatch(/로더는 한글로 쓴다.*loader 16 times/);
  });

  test('is shown by gate explain, with the counts and the rules', () => {
    const site = makeSite({ ...habitPosts(['loader']), ...guided('로더는 영어로 쓴다.') });
    expect(site.gate(['explain', '로더']).stdout).toMatch(
      /^로더 \(loader\)\n.*loader +16 times.*Guide: guide\.md:3.*Verdict in a new post: \w+ 로더 → loader \(\d+%\)/s,
    );
    expect(site.gate(['explain', 'loader']).stdout).toMatch(/16 times.*guide\.md:3.*keep loader as it is/s);
    site.write({ '.gate.yml': 'keep: [로더]' });
    expect(site.gate(['explain', '로더']).stdout).toMatch(/kept by \.gate\.yml:1.*keep 로더 as it is/s);
    expect(site.gate(['explain', '사과']).stdout).toContain('keep 사과 as it is');
  });
});

test('gate explain counts each exact form, and shows where it is written', () => {
  const site = makeSite({ ...habitPosts(['메서드']), 'a.md': '# 글\n\n그 method를 부른다.\n' });
  expect(site.gate(['explain', '메소드']).stdout.replace(/: \w+ (메소드 → 메서드).*/s, ': $1'))
    .toMatchInlineSnapshot(`
    "메소드 (method)

    Habit:
      메서드  16 times in 8 posts
          posts/old-0.md:1  여기서는 메서드의 동작을 살핀다.
          posts/old-1.md:1  여기서는 메서드의 동작을 살핀다.
      method  1 time in 1 post
          a.md:3  그 method를 부른다.
      메소드  never

    Verdict in a new post: 메소드 → 메서드"
  `);
});

test('a JSON finding names its kind and its term, whether a rule or the model decided', () => {
  const files = { ...habitPosts(['콜 스택']), '.gate.yml': 'terms: [{ use: 사용자, not: [유저] }]' };
  expect(check(files, '유저가 함수를 부르면 콜스택에 쌓인다.')).toMatchObject([
    { column: 1, kind: 'translation', term: 'user', source: 'rule', probability: null },
    { column: 13, kind: 'spacing', term: 'call stack', source: 'model', probability: expect.any(Number) },
  ]);
});

test('gate learn freezes nothing while git tracks no post', () => {
  const site = makeSite(habitPosts(['loader']));
  site.git('init', '-q');
  expect(site.gate(['learn'])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('git add'),
  });
  expect(site.git('status', '--porcelain')).toBe('?? posts/\n');
});
