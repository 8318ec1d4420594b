import { describe, expect, test } from 'vitest';
import { fakeModel, fixed, found, gateOf, judged, KINDS, lineOf } from '../support/gate.ts';
import { habitPosts } from '../support/site.ts';

const siteOf = (terms: string, setup = {}) => gateOf(habitPosts(terms.split(',').filter(Boolean)), setup);

/** Rows of `the site's terms | draft | findings`. */
const table = (rows: string) =>
  test.each(
    rows
      .trim()
      .split('\n')
      .map((row) => row.split('|').map((cell) => cell.trim())),
  )('where the site writes %j: %s', async (terms, draft, expected) => {
    expect((await found(siteOf(terms), draft)).join('; ')).toBe(expected);
  });

describe('each kind is found', () =>
  table(`
    메서드 | 이 메소드를 부른다. | 1:3 fix spelling 메소드 → 메서드
    메소드 | 이 메서드를 부른다. | 1:3 fix spelling 메서드 → 메소드
    데이터베이스 | 이 데이터 베이스를 연다. | 1:3 fix spacing 데이터 베이스 → 데이터베이스
    코드 리뷰 | 이 코드리뷰를 한다. | 1:3 fix spacing 코드리뷰 → 코드 리뷰
    환경 변수 | 이 환경변수를 읽는다. | 1:3 fix spacing 환경변수 → 환경 변수
    GitHub | 오늘 Github에 올린다. | 1:4 fix case Github → GitHub
    서버 | 이 server를 켠다. | 1:3 fix to-hangul server → 서버
    loader | 이 로더를 연다. | 1:3 fix to-english 로더 → loader
    사용자 | 이 유저가 온다. | 1:3 fix translation 유저 → 사용자
    유저 | 이 사용자가 온다. | 1:3 fix translation 사용자 → 유저
    plinkster | 이 플링크스터를 연다. | 1:3 fix to-english 플링크스터 → plinkster
    플링크스터 | 이 plinkster를 연다. | 1:3 fix to-hangul plinkster → 플링크스터
    메서드,메소드 | 이 메소드와 메서드를 부른다. |
    | 이 메소드는 콜스택과 server를 비운다. |`));

describe("the maker's spelling wins", () =>
  table(`
    Github | 이 깃허브에 올린다. | 1:3 fix to-english 깃허브 → GitHub
    Github | 이 github에 올린다. | 1:3 fix case github → GitHub
    Github | 이 GitHub에 올린다. |
    Github | 이 Github에 올린다. |
    | 이 Github에 올린다. | 1:3 fix case Github → GitHub
    Wifi | 이 와이파이를 켠다. | 1:3 fix to-english 와이파이 → Wi-Fi
    Wifi | 이 wifi를 켠다. | 1:3 fix case wifi → Wi-Fi
    Wifi | 이 Wi-Fi를 켠다. |
    nextjs | 이 NextJS를 쓴다. | 1:3 fix case NextJS → Next.js
    nextjs | 이 Next.js를 쓴다. |`));

describe('a capital that starts a sentence is no drift', () =>
  table(`
    loader | Loader는 빠르다. |
    loader | 끝났다. Loader는 빠르다. |
    loader | - Loader는 빠르다. |
    loader | **Loader**는 빠르다. |
    loader | 참고: Loader는 빠르다. |
    loader | 이 Loader는 빠르다. | 1:3 fix case Loader → loader
    GitHub | Github에 올린다. | 1:1 fix case Github → GitHub
    React | react를 쓴다. | 1:1 fix case react → React`));

describe('a real Korean word or another loanword is no typo', () =>
  table(`
    컨테이너 | 이 컨네이너를 띄운다. | 1:3 fix spelling 컨네이너 → 컨테이너
    컨테이너 | 이 컨테너를 띄운다. | 1:3 fix spelling 컨테너 → 컨테이너
    포스트 | 이 포스터와 토스트를 본다. |
    모델 | 이 모텔에 묵는다. |
    라우터 | 이 라이터를 켠다. |
    로더 | 이 리더를 본다. |
    스레드 | 이 스프레드를 본다. |
    모드 | 모두를 부르고 모든 것을 준다. |
    커밋 | 거미를 본다. |`));

describe('plurals count both ways', () =>
  table(`
    컴포넌트 | 여러 components를 만든다. | 1:4 fix to-hangul components → 컴포넌트
    라이브러리 | 여러 libraries를 쓴다. | 1:4 fix to-hangul libraries → 라이브러리
    클래스 | 여러 classes를 쓴다. | 1:4 fix to-hangul classes → 클래스
    속성 | 여러 properties를 쓴다. | 1:4 fix translation properties → 속성
    components | 이 컴포넌트를 만든다. | 1:3 fix to-english 컴포넌트 → component
    component | 여러 컴포넌트들을 만든다. | 1:4 fix to-english 컴포넌트 → component
    component | 여러 components를 만든다. |
    components | 이 component를 만든다. |`));

describe('a phrase goes before its words', () =>
  table(`
    pull request,request | 이 풀 리퀘스트를 연다. | 1:3 fix to-english 풀 리퀘스트 → pull request
    React,React Native | 이 리액트 네이티브를 쓴다. | 1:3 fix to-english 리액트 네이티브 → React Native
    서버 컴포넌트 | 이 server component를 본다. | 1:3 fix to-hangul server component → 서버 컴포넌트
    서버 | 이 proxy server를 본다. |
    데이터베이스 | 이 **데이터** 베이스를 연다. |`));

describe('only prose is judged', () =>
  table(`
    loader | 로더(loader)를 연다. |
    객체 | 객체(object)를 만든다. |
    React | 먼저 npm install react를 하고 react-dom도 받는다. |
    스레드 | 쓰레드가 아니라 스레드가 맞는 표기다. |
    버전 | 값은 --version으로 본다. |
    loader | 그는 "로더를 열라"고 했다. | 1:5 report to-english 로더 → loader quoted
    loader | > 이 로더를 열라. | 1:5 report to-english 로더 → loader cited
    loader | [**내** 로더의 비밀](https://example.com)을 읽었다. | 1:8 report to-english 로더 → loader cited
    loader | [글](https://example.com)의 로더와 [내 로더](./a.md)를 본다. | 1:27 fix to-english 로더 → loader; 1:34 fix to-english 로더 → loader
    loader | # 로더 설정 | 1:3 report to-english 로더 → loader heading-id
    파일 | 메뉴에서 File > Open을 고른다. | 1:6 report to-hangul File → 파일 label`));

describe('the uses of a word in one sentence stand or fall together', () => {
  const SENTENCE = '리액트를 배웠고 리액트 앱을 만들었다.';
  const doubting = (beforeNoun: number) => fakeModel(({ place }) => (place.after ? beforeNoun : 0.99));

  test.each([
    [0.85, 'React를 배웠고 React 앱을 만들었다.'],
    [0.5, SENTENCE],
  ])('when the second scores %f', async (score, expected) => {
    expect(await fixed(siteOf('React', doubting(score)), SENTENCE)).toBe(expected);
  });

  test('when one cannot be edited, though the next sentence is', async () => {
    expect(await found(siteOf('React'), '리액트를 배웠고 "리액트 앱"을 만들었다. 리액트는 쉽다.')).toEqual([
      '1:1 report to-english 리액트 → React same-sentence',
      '1:11 report to-english 리액트 → React quoted',
      '1:25 fix to-english 리액트 → React',
    ]);
  });
});

test.each([
  ['Notification', '이 노티를 보낸다.', '이 Notification을 보낸다.'],
  ['속성', '이 property 가 있다.', '이 속성이 있다.'],
  ['파일', '여러 files로 나눈다.', '여러 파일로 나눈다.'],
  ['속성', '이 프로퍼티는 **프로퍼티**였다.', '이 속성은 **속성**이었다.'],
])('where the site writes %s, one run turns %j into %j', async (terms, draft, expected) => {
  expect(await fixed(siteOf(terms), draft)).toBe(expected);
});

test('a post that drifts throughout does not turn the posts that keep the habit', async () => {
  const posts = {
    ...Object.fromEntries([...'abcdefghij'].map((name) => [`${name}.md`, '이 loader를 연다.'])),
    'draft.md': '이 로더를 연다.\n\n'.repeat(20),
  };
  expect(await found(gateOf(posts), posts['a.md'], { path: 'a.md' })).toEqual([]);
  expect(await found(gateOf(posts), posts['draft.md'])).toHaveLength(20);
});

test('the counts in a reason are those of each exact form', async () => {
  const gate = gateOf({ ...habitPosts(['메서드']), 'a.md': '이 메소드와 method와 method다.' });
  const { findings } = await judged(gate, '이 메소드는 그 메서드다.');
  expect(findings).toMatchObject([
    {
      term: 'method',
      reason: {
        en: 'other posts write 메서드 16 times (8 posts), 메소드 1 time (1 post), method 2 times (1 post); this post writes 메서드 1 time',
        ko: '다른 글에서는 메서드 16회(글 8편), 메소드 1회(글 1편), method 2회(글 1편); 이 글에서는 메서드 1회',
      },
    },
  ]);
});

test.each([
  ['loader', { ...habitPosts(['loader']), 'starts.md': 'Loader는 빠르다.\n\n'.repeat(40) }],
  ['Loader', { 'starts.md': 'Loader는 빠르다.\n\n'.repeat(40) }],
])(
  'a replacement is cased as in the middle of sentences, where any has it: %s',
  async (replacement, posts) => {
    expect((await judged(gateOf(posts), '이 로더를 연다.')).findings).toMatchObject([{ replacement }]);
  },
);

describe('checks', () => {
  const TERMS = '메서드,콜 스택,JavaScript,컴포넌트,loader,사용자';
  const DRAFT = '이 메소드와 콜스택과 javascript와 component와 로더는 유저가 쓴다.';

  test.each(KINDS)('%s: on, warn and off touch no other kind', async (kind) => {
    for (const [setting, expected] of Object.entries({ on: 'fix error', warn: 'report warning', off: '' })) {
      const { findings } = await judged(siteOf(TERMS, { config: `checks: { ${kind}: ${setting} }` }), DRAFT);
      expect(findings.map((each) => `${each.kind} ${each.action} ${each.severity}`)).toEqual(
        KINDS.flatMap((each) =>
          each !== kind ? `${each} fix error` : expected ? `${each} ${expected}` : [],
        ),
      );
    }
  });

  test.each([
    ['keep: [로더]', []],
    ['terms: [{ use: 적재기, not: [로더] }]', ['1:3 fix translation 로더 → 적재기']],
  ])('the rule %s goes before the habit', async (config, expected) => {
    expect(await found(siteOf('loader', { config }), '이 로더를 연다.')).toEqual(expected);
  });

  test.each([
    ['loader', 'terms: [{ use: 로더, not: [loader] }]', '이 loader를 연다.', '이 로더를 연다.'],
    ['메소드', 'terms: [{ use: 메서드, not: [메소드] }]', '이 메소드를 연다.', '이 메서드를 연다.'],
    ['로더', 'terms: [{ use: loader, not: [로더] }]', '이 loader를 연다.', '이 loader를 연다.'],
    ['loader', 'terms: [{ use: 적재기, not: [loader] }]', '이 로더를 연다.', '이 로더를 연다.'],
  ])('a habit of %s does not lead to a form that %s forbids', async (terms, config, draft, expected) => {
    expect(await fixed(siteOf(terms, { config }), draft)).toBe(expected);
  });
});

describe("a rule's word is checked for its sense", () => {
  const ruled = (score: number) =>
    siteOf('', {
      config: 'terms: [{ use: 인자, not: [인수] }, { use: picker, not: [피커] }]',
      ...fakeModel(() => score),
    });

  test.each([
    [0.99, ['1:3 fix spelling 인수 → 인자']],
    [0.7, ['1:3 report spelling 인수 → 인자 other-sense']],
    [0.1, []],
  ])('at %f', async (score, expected) => {
    expect(await found(ruled(score), '이 인수를 넘긴다.')).toEqual(expected);
  });

  test('unless it has only one', async () => {
    expect(await found(ruled(0), '이 피커를 연다.')).toEqual(['1:3 fix to-english 피커 → picker']);
  });
});

test('--all lists each kept loanword with its English and a probability, and finds nothing more', async () => {
  const gate = siteOf(
    'loader,서버',
    fakeModel(({ evidence }) => (evidence.term === 'server' ? 0.25 : 0.99)),
  );
  const { findings } = await judged(gate, '이 로더는 서버와 피커와 Docker에 사과를 준다.', { all: true });
  expect(findings.map((finding) => `${lineOf(finding)} ${finding.severity} ${finding.probability}`)).toEqual([
    '1:3 fix to-english 로더 → loader error 0.99',
    '1:7 keep to-english 서버 → server none 0.25',
    '1:11 keep to-english 피커 → picker none 0.99',
  ]);
});
