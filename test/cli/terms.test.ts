import { expect, test } from 'vitest';
import { habitPosts, makeSite } from '../support/site.ts';

const POSTS = {
  ...habitPosts(['메서드', 'GitHub'], 3),
  'a.md': '이 메소드는 길다. 저 메소드도 길다.\n\n# 메소드\n',
  'b.md': '\uFEFF코드는 Github에 있다.\r\n',
};
const choose = (files: Record<string, string>, input: string) => {
  const site = makeSite(files);
  return { ...site, ...site.gate(['terms', '--choose'], { input }) };
};

test('lists the terms, worst first, as text and as JSON', () => {
  const site = makeSite(POSTS);
  expect(site.gate(['terms']).stdout).toContain(
    'method\n  메서드                ████████····    6 in 3 posts\n  메소드                ████········    3 in 1 post\n\nGitHub\n',
  );
  expect(JSON.parse(site.gate(['terms', '--format', 'json']).stdout).terms[1]).toEqual({
    term: 'GitHub',
    forms: [
      { text: 'GitHub', uses: 6, posts: 3 },
      { text: 'Github', uses: 1, posts: 1 },
    ],
  });
});

test('--choose saves the answers, previews the sweep, applies only those answers and does not ask again', () => {
  const config = '# 규칙\nterms:\n  - use: picker # 그대로\n    not: [피커]\n';
  const run = choose({ ...POSTS, '.gate.yml': config, 'c.md': '이 피커다.\n' }, '1\n1\nㅇ\nㅛ\n');
  expect(run.read('.gate.yml')).toBe(
    `${config}  - use: 메서드\n    not: [메소드]\n  - use: GitHub\n    not: [Github]\n`,
  );
  expect(run.stdout).toContain('메소드 → 메서드  2 places in 1 post\n      이 메서드는 길다.');
  expect(run.stdout).toContain('+이 메서드는 길다. 저 메서드도 길다.');
  expect(['a.md', 'b.md', 'c.md'].map(run.read)).toEqual([
    '이 메서드는 길다. 저 메서드도 길다.\n\n# 메소드\n',
    '\uFEFF코드는 GitHub에 있다.\r\n',
    '이 피커다.\n',
  ]);
  expect(run.gate(['terms', '--choose'], { input: '' }).stdout).toBe('No term is left to choose for.\n');
});

test.each([
  ['2\nㅂ\n\n', 'version: 1\nterms:\n  - use: 메소드\n    not: [메서드]\n'],
  ['2\n', 'version: 1\nterms:\n  - use: 메소드\n    not: [메서드]\n'],
  ['7\nㅏ\nㄴ\n', 'version: 1\nkeep: [메서드, 메소드]\n'],
])('answers %j change no post', (input, config) => {
  const run = choose(POSTS, input);
  expect([run.status, run.read('.gate.yml')]).toEqual([0, config]);
  expect(Object.keys(POSTS).map(run.read)).toEqual(Object.values(POSTS));
});

test('a word with other meanings is replaced only after a yes of its own', () => {
  const posts = { ...habitPosts(['레벨'], 3), 'a.md': '이 수준은 높다.\n' };
  expect(choose(posts, '1\n\n').read('.gate.yml')).toBe('version: 1\nkeep: [수준]\n');
  expect(choose(posts, '1\ny\ny\n').read('a.md')).toBe('이 레벨은 높다.\n');
});

test.each([[['--format', 'xlsx']], [['--choose', '--format', 'csv']]])('refuses %j', (args) => {
  expect(makeSite(POSTS).gate(['terms', ...args])).toMatchObject({ status: 2, stdout: '' });
});

test.each(['markdown', 'csv'])('the %s style sheet is enforced under extends', (format) => {
  const sheet = makeSite(POSTS).gate(['terms', '--format', format]).stdout;
  const name = `sheet.${format.replace('markdown', 'md')}`;
  const site = makeSite({
    [name]: sheet,
    '.gate.yml': `extends: [./${name}]\n`,
    'a.md': '이 메소드는 Github에 있다.\n',
  });
  site.gate(['check', '--fix']);
  expect([site.read('a.md'), site.read(name)]).toEqual(['이 메서드는 GitHub에 있다.\n', sheet]);
});
