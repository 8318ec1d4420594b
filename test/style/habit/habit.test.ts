import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countsFor } from '../../../src/style/habit/counts.ts';
import { type HabitIndex, indexHabit } from '../../../src/style/habit/habit.ts';
import { siteTerms } from '../../../src/style/habit/site-terms.ts';
import { forEachEntry } from '../../../src/terms/usage.ts';
import { gateOf, habitOfPosts, reader, statesOf } from '../../support/gate.ts';

const usage = (source: string) => reader.readPost({ path: 'a.md', source }).usage;
function entries(source: string) {
  const found = {};
  forEachEntry(usage(source), (entry, uses) => (found[entry] = uses));
  return found;
}
const seenFrom = (index: HabitIndex, path: string, source: string, key: string) =>
  countsFor(index, path, usage(source))
    .of(key)
    .map(({ text, uses, posts, inPost }) => `${text} ${uses}/${posts}+${inPost}`);

test.each([
  ['이 메서드는 그 메소드와 메서드다.', { 메서드: 2, 메소드: 1 }],
  ['Loader는 그 loader와 Loader다.', { '^Loader': 1, loader: 1, Loader: 1 }],
  ['GitHub에 올린다.', { GitHub: 1 }],
  ['이 file loader를 연다.', { 'file loader': 1, '~file': 1, '~loader': 1 }],
  ['이 `loader`와 `render()`와 `a + b`다.', { '`loader': 1, '`render': 1 }],
  ['이제 Save 버튼이 뜬다.', { '`Save': 1, 버튼: 1 }],
  ['그 코드 리뷰를 한다.', { 코드: 1, 리뷰: 1, '코드 리뷰': 1 }],
  ['이 피커(picker)를 "서버"에 둔다.', {}],
])('what %j counts', (source, expected) => expect(entries(source)).toEqual(expected));

test.each([
  ['커스텀 Hook을 state 값에 둔다', ['Hook', 'state']],
  ['이 pull request는 JavaScript와 Node.js를 쓴다', ['pull request', 'JavaScript', 'Node.js']],
  ['`useState` Hook은 thread 2개를 쓴다', ['Hook', 'thread']],
  ['값은 useState와 my_hook과 a.b와 state 변수에 있다', []],
  ['이제 render()와 <form>과 @server와 --watch와 `x`.data를 본다', []],
  ['이번 React 18에서 404 error가 나고 key=value로 적는다', []],
  ['그는 "이 server는 느리다"고 했다', []],
  ['상태(state)를 리render한다', []],
  ['The server, as always, is slow, and the client is very 빠름', []],
  ['한국어 문장이다. The server. 다른 loader 문장', ['loader']],
])('English that shows how the site writes it in %j', (source, expected) => {
  expect(Object.keys(entries(source)).filter((entry) => /^[A-Za-z][^가-힣]*$/.test(entry))).toEqual(expected);
});

describe('the counts that a post sees', () => {
  const POSTS = {
    'a.md': '이 loader와 그 loader와 저 Loader다.',
    'b.md': 'Loader는 그 Loader와 콜 스택이다.',
    'old/c.md': '이 loader는 콜스택이다.',
  };
  const habit = habitOfPosts(POSTS);
  const index = indexHabit(habit);

  test.each([
    ['a new post', 'new.md', '없다.', 'loader', ['loader 3/2+0', 'Loader 3/2+0']],
    ['each spacing', 'new.md', '없다.', '콜스택', ['콜스택 1/1+0', '콜 스택 1/1+0']],
    ['a counted post', 'a.md', POSTS['a.md'], 'loader', ['loader 1/1+2', 'Loader 2/1+1']],
    ['a post edited since', 'a.md', '이 Loader다.', 'loader', ['Loader 2/1+1', 'loader 1/1+0']],
    ['a form that only it had', 'b.md', '없다.', '콜스택', ['콜스택 1/1+0']],
    ['a word that nobody writes', 'a.md', POSTS['a.md'], '로더', []],
  ])('%s', (_, path, source, key, expected) => expect(seenFrom(index, path, source, key)).toEqual(expected));

  test.each([
    ['renamed', 'moved.md', POSTS['old/c.md'], true, '콜스택 0/0+1'],
    ['moved and edited', 'new/c.md', '그 콜스택이다.', true, '콜스택 0/0+1'],
    ['copied', 'copy.md', POSTS['old/c.md'], false, '콜스택 1/1+1'],
    ['unrelated to one that is gone', 'other.md', '그 콜스택이다.', true, '콜스택 1/1+1'],
  ])('a post that is %s', (_, path, source, isGone, expected) => {
    const moved = indexHabit(habit, (former) => isGone && former === 'old/c.md');
    expect(seenFrom(moved, path, source, '콜스택')).toContain(expected);
  });
});

test("a site's terms gather its exact forms, the commonest first", () => {
  const habit = habitOfPosts({
    'a.md': '이 메서드와 메서드와 메소드다.',
    'b.md': '이 메서드는 method다. 방법이 없다.',
  });
  expect(siteTerms(indexHabit(habit), reader.lexicon).find(({ term }) => term === 'method')?.forms).toEqual([
    { text: '메서드', script: 'loanword', uses: 3, posts: 2 },
    { text: 'method', script: 'english', uses: 1, posts: 1 },
    { text: '메소드', script: 'loanword', uses: 1, posts: 1 },
  ]);
});

const WORDS =
  'loader;Loader;로더;로딩;load;`loader`;커스텀 loader;file loader;도커;Docker;docker;쓰레드;스레드;thread';
const post = fc
  .array(fc.constantFrom(...WORDS.split(';')), { minLength: 1, maxLength: 12, size: 'max' })
  .map((words) => words.map((word) => `이 ${word}의 뜻을 본다.`).join(' '));
const site = fc
  .array(post, { maxLength: 6 })
  .map((sources) => Object.fromEntries(sources.map((source, index) => [`${index}.md`, source])));

test("a post's evidence is the same whether or not the habit has counted it", async () => {
  let proposals = 0;
  await fc.assert(
    fc.asyncProperty(post, post, site, async (draft, earlier, others) => {
      const states = (posts) => statesOf(gateOf(posts), draft);
      const uncounted = await states(others);
      proposals += uncounted.length;
      expect(await states({ ...others, 'draft.md': draft })).toEqual(uncounted);
      expect(await states({ ...others, 'draft.md': earlier })).toEqual(uncounted);
    }),
    { seed: 1, numRuns: 100 },
  );
  expect(proposals).toBeGreaterThan(50);
});

test('the habit after an edit is the one that would be counted anew', () => {
  fc.assert(
    fc.property(post, post, site, (before, after, others) => {
      const index = indexHabit(habitOfPosts({ ...others, 'draft.md': before }));
      expect(index.after([{ path: 'draft.md', usage: usage(after) }]).habit.habit).toEqual(
        habitOfPosts({ ...others, 'draft.md': after }),
      );
    }),
    { seed: 1, numRuns: 60 },
  );
});
