import { readdirSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { embeddedModel } from '../../src/runtime/embedded.ts';
import { fixed, fixedPosts, gateOf, judged, type Posts, SHIPPED, statesOf } from '../support/gate.ts';
import { habitPosts } from '../support/site.ts';

const siteOf = (...terms: string[]) => gateOf(habitPosts(terms, 10), SHIPPED);
const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join('\n');
const postsOf = (count: number, text: (index: number) => string): Posts =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`posts/${index}.md`, text(index)]));
const LOADER_POSTS = postsOf(10, (post) => lines(4, (line) => `이 loader는 파일 ${post}${line}개를 읽는다.`));
const DRIFTED = '이 메소드는 콜스택을 비운다. 그 component는 javascript로 썼다.';

test('four kinds of drift in two sentences are found', async () => {
  const { findings } = await judged(siteOf('메서드', '콜 스택', '컴포넌트', 'JavaScript'), DRIFTED);
  expect(findings).toMatchObject([
    { column: 3, kind: 'spelling', term: 'method', replacement: '메서드' },
    { column: 8, kind: 'spacing', term: 'call stack', replacement: '콜 스택' },
    { column: 20, kind: 'to-hangul', term: 'component', replacement: '컴포넌트' },
    { column: 31, kind: 'case', term: 'JavaScript', replacement: 'JavaScript' },
  ]);
});

describe('the sentence tells two senses apart', () => {
  test.each([
    ['Spring', '침대의 스프링이 고장났다.'],
    ['POST', '블로그에 새 포스트를 올렸다.'],
    ['Chrome', '수도꼭지는 크롬으로 도금했다.'],
  ])('a site that writes %s keeps %j', async (term, draft) => {
    expect((await judged(siteOf(term), draft)).findings).toEqual([]);
  });

  test('an idiom is not edited', async () => {
    const draft = '올해는 기분 좋게 스타트를 끊었다.';
    expect(await fixed(siteOf('start'), draft)).toBe(draft);
  });

  test.each([
    ['Spring', '스프링으로 빈을 주입하는 서버를 만들었다.', 'Spring으로 빈을 주입하는 서버를 만들었다.'],
    [
      'Chrome',
      '크롬에서 개발자 도구를 열어 페이지를 확인한다.',
      'Chrome에서 개발자 도구를 열어 페이지를 확인한다.',
    ],
    ['React', '리액트를 배웠고 리액트 앱을 만들었다.', 'React를 배웠고 React 앱을 만들었다.'],
    ['Notification', '앱이 사용자에게 노티를 보낸다.', '앱이 사용자에게 Notification을 보낸다.'],
  ])('a site that writes %s fixes %j', async (term, draft, expected) => {
    expect(await fixed(siteOf(term), draft)).toBe(expected);
  });
});

test.each(['이번에는 로더를 고친다.', '여기서 로더를 쓴다.', '이번에는 로더를 만든다.'])(
  'a firm habit is enough for a sentence that shows no sense: %s',
  async (draft) => {
    expect(await fixed(gateOf(habitPosts(['loader'], 15), SHIPPED), draft)).toBe(
      draft.replace('로더', 'loader'),
    );
  },
);

test('a typo that no list has is found', async () => {
  const { findings } = await judged(siteOf('컨테이너'), '이미지를 받아 컨네이너를 실행한다.');
  expect(findings).toMatchObject([{ kind: 'spelling', replacement: '컨테이너' }]);
});

describe("a post's own uses", () => {
  test('do not excuse a draft that drifts throughout', async () => {
    const draft = lines(20, (line) => `이 로더는 그림 ${line}개를 읽는다.`);
    const { findings } = await judged(gateOf(LOADER_POSTS, SHIPPED), draft);
    expect(findings.map(({ action, replacement }) => `${action} ${replacement}`).join()).toBe(
      Array(20).fill('fix loader').join(),
    );
  });

  test('are not outvoted by a few elsewhere', async () => {
    const posts = {
      ...postsOf(3, (post) => `이 grid는 칸을 나눈다.\n\n그 grid를 ${post}번 그렸다.\n`),
      'old.md': lines(60, (line) => `이 그리드는 칸이 ${line}개다.`),
    };
    expect((await fixedPosts(gateOf(posts, SHIPPED), posts))['old.md']).toBe(posts['old.md']);
  });

  test('of the English raise the probability', async () => {
    const probability = async (more: string) =>
      (await judged(siteOf(), `${more}이 로더를 연다.`, { all: true })).findings[0]!.probability!;
    expect(await probability('이 loader는 빠르다. '.repeat(5))).toBeGreaterThan(
      (await probability('')) + 0.3,
    );
  });
});

test('one run fixes all that a run after gate learn would', async () => {
  const drifted = (count: number) => lines(count, (line) => `이 로더는 그림 ${line}개를 읽는다.`);
  const posts = { ...LOADER_POSTS, 'a.md': drifted(8), 'b.md': drifted(3), 'c.md': drifted(3) };
  const once = await fixedPosts(gateOf(posts, SHIPPED), posts);
  expect(await fixedPosts(gateOf(once, SHIPPED), once)).toEqual(once);
});

test("a site's own habit outvotes other sites, either way", async () => {
  const first = async (term: string, draft: string) =>
    (await judged(siteOf(term), draft, { all: true })).findings[0];
  expect(await first('server', '이 서버는 요청을 받아 응답을 보낸다.')).toMatchObject({ action: 'fix' });
  const kept = await first('자바스크립트', '이 함수는 자바스크립트로 썼다.');
  expect(kept).toMatchObject({ action: 'keep', replacement: 'JavaScript' });
  expect(kept!.probability).toBeLessThan(0.25);
});

test('a guide raises the probability or keeps the word, and an unrelated line of it does nothing', async () => {
  const [bare, english, hangul, unrelated] = await Promise.all(
    ['', '로더는 영어로 쓴다.', '로더는 한글로 쓴다.', '로더가 느리면 캐시를 지운다.'].map(async (guide) => {
      const gate = gateOf(habitPosts(['loader'], 2), { ...SHIPPED, guide });
      return (await judged(gate, '이 로더를 연다.', { all: true })).findings[0]!;
    }),
  );
  expect(english.probability).toBeGreaterThan(bare.probability!);
  expect(hangul.action).toBe('keep');
  expect(unrelated).toEqual(bare);
});

test('a score depends on neither the runtime nor the other states in its batch', async () => {
  const proposals = await statesOf(
    siteOf('메서드', '콜 스택', '컴포넌트', 'loader'),
    `${DRIFTED} 이 로더를 연다.`,
  );
  const native = await embeddedModel({ GATE_RUNTIME: 'native' }).score(proposals);
  const expected = native.map((score) => expect.closeTo(score, 5));
  expect(native).toHaveLength(4);
  expect(await embeddedModel({ GATE_RUNTIME: 'wasm' }).score(proposals)).toEqual(expected);
  expect((await Promise.all(proposals.map((state) => SHIPPED.model.score([state])))).flat()).toEqual(
    expected,
  );
});

test('the model and the lexicon stay under 8 MB', () => {
  expect(readdirSync('model').reduce((sum, name) => sum + statSync(`model/${name}`).size, 0)).toBeLessThan(
    8e6,
  );
});
