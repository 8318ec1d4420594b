import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { habitPosts, makeSite } from '../support/site.ts';

const check = (files, draft, ...args) =>
  makeSite({ ...files, 'draft.md': `${draft}\n` }).findings(['draft.md', ...args]);

describe('the habit', () => {
  test('gives one draft different verdicts in two sites', () => {
    expect(check(habitPosts(['Hook']), '이 훅을 부른다.')).toMatchObject([
      { text: '훅', replacement: 'Hook', hold: 'one-syllable' },
    ]);
    expect(check(habitPosts(['훅']), '이 훅을 부른다.')).toEqual([]);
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
      { action: 'keep', reason: 'no other post here uses the word' },
    ]);
  });

  test('does not come from untracked files', () => {
    const site = makeSite({ ...habitPosts(['server']), 'draft.md': '이 서버를 켠다.\n' });
    site.git('init', '-q');
    expect(site.findings(['draft.md'])).toEqual([]);
    site.git('add', 'posts');
    expect(site.findings(['draft.md'])).toMatchObject([{ action: 'fix' }]);
  });

  test("a post's Hangul never vouches for itself: counted, frozen or renamed", () => {
    const site = makeSite({ ...habitPosts(['loader']), 'draft.md': '이 로더를 연다.\n\n'.repeat(60) });
    const [counted] = site.findings(['draft.md']);
    expect(counted).toMatchObject({
      action: 'fix',
      reason: 'this repository writes loader 16 times (8 posts), 로더 0 times',
    });
    site.gate(['learn']);
    expect(site.findings(['draft.md'])[0]).toEqual(counted);
    renameSync(join(site.root, 'draft.md'), join(site.root, 'moved.md'));
    expect(site.findings(['moved.md'])[0]).toEqual({ ...counted, path: 'moved.md' });
  });

  test("a post's own English is evidence", () => {
    const [without, withOwn] = ['', '이 loader는 빠르다. '.repeat(5)].map(
      (more) => check({}, `${more}이 로더를 연다.`, '--all')[0],
    );
    expect(withOwn.probability).toBeGreaterThan(without.probability + 0.5);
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

  test('cases the replacement by its uses within sentences', () => {
    const starts = { 'starts.md': 'Loader는 빠르다.\n\n'.repeat(40) };
    expect(check({ ...habitPosts(['loader']), ...starts }, '이 로더를 연다.')[0].replacement).toBe('loader');
    expect(check(starts, '이 로더를 연다.')[0].replacement).toBe('Loader');
  });
});

describe("the model's finding is only reported", () => {
  test.each([
    ['loader', '그는 "로더를 열라"고 했다.', 'quoted', 'warning'],
    ['loader', '> 이 로더를 열라.', 'cited', 'warning'],
    ['loader', '[**내** 로더의 비밀](https://example.com)을 읽었다.', 'cited', 'warning'],
    ['loader', '커스텀 로더를 연다.', 'half-phrase', 'warning'],
    ['rendering', '화면을 렌더링한다.', 'verb', 'warning'],
    ['batch', '이 배치를 돌린다.', 'homograph', 'warning'],
    ['fetch', '이 패치를 본다.', 'several-readings', 'warning'],
    ['loader', '# 로더 설정', 'heading-id', 'error'],
  ])('%s: %s', (term, draft, hold, severity) => {
    expect(check(habitPosts([term]), draft)).toMatchObject([
      { replacement: term, action: 'report', hold, severity },
    ]);
  });

  test('but not beside an outside link, nor in a link within the site', () => {
    const draft = '[글](https://example.com)의 로더와 [내 로더](./a.md)를 [본다](//example.com).';
    expect(check(habitPosts(['loader']), draft)).toMatchObject([{ action: 'fix' }, { action: 'fix' }]);
  });

  test('unless the site itself writes the pair so', () => {
    expect(check(habitPosts(['커스텀 loader']), '커스텀 로더를 연다.')).toMatchObject([
      { text: '로더', action: 'fix' },
    ]);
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
    for (const word of ['로더', 'Loader']) {
      expect(site.gate(['explain', word]).stdout).toMatch(
        /^로더 → loader\n.*guide\.md:3.*16 times.*Probability +[\d.]+.*Verdict +fix/s,
      );
    }
    site.write({ '.gate.yml': 'keep: [로더]' });
    expect(site.gate(['explain', '로더']).stdout).toMatch(/kept by \.gate\.yml:1.*keep/s);
    expect(site.gate(['explain', '사과']).stdout).toContain('never reported');
  });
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
