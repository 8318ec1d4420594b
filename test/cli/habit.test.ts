import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { habitPosts, makeSite } from '../support/site.ts';

const check = (files, draft, ...args) =>
  makeSite({ ...files, 'draft.md': `${draft}\n` }).findings(['draft.md', ...args]);

test("a post's Hangul is never another post's: counted, frozen or renamed", () => {
  const site = makeSite({ ...habitPosts(['loader']), 'draft.md': '이 로더를 연다.\n\n'.repeat(6) });
  const [counted] = site.findings(['draft.md', '--all']);
  expect(counted!.reason).toMatch(/^other posts write loader 16 times \(8 posts\), 로더 0 times/);
  site.gate(['learn']);
  expect(site.findings(['draft.md', '--all'])[0]).toEqual(counted);
  renameSync(join(site.root, 'draft.md'), join(site.root, 'moved.md'));
  expect(site.findings(['moved.md', '--all'])[0]).toEqual({ ...counted, path: 'moved.md' });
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
