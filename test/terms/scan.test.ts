import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wordsAmong } from '../../src/remark/candidates.ts';
import { loadLexicon } from '../../src/runtime/embedded.ts';
import { lexicon, occurrencesOf } from './fakes.ts';

const occurrences = (text) => occurrencesOf(text, lexicon);
const scan = (text) => wordsAmong(occurrences(text));
/** With the shipped lexicon, which has the Korean nouns. */
const places = (text) =>
  occurrencesOf(text, loadLexicon()).map((word) =>
    [
      `${word.start}-${word.end} ${word.script} ${word.text}+${word.tail}`,
      word.isPart && 'part',
      word.startsSentence && 'first',
      word.guard,
    ]
      .filter(Boolean)
      .join(' '),
  );

test.each([
  ['피커를 열고 서버에서부터 센다', ['피커+를', '서버+에서부터']],
  ['스피커와 목록을 보도록 나머지를 바로 쓴다', ['스피커+와']],
  [
    '매크로 매크로로 람다 람다다 디스플레이 디스플레이가',
    ['매크로+', '매크로+로', '람다+', '람다+다', '디스플레이+', '디스플레이+가'],
  ],
  [
    '워크플로우 워크플로를 로드맵 로드한 로그인',
    ['워크플로우+', '워크플로+를', '로드맵+', '로드+한', '로그인+'],
  ],
  ['`foo`로 API로 "값"로 3로 `x` 로', []],
  ['풀 리퀘스트를 콜 스택에', ['풀 리퀘스트+를', '콜 스택+에']],
  ['웹 로그인 웹 로그를', ['웹+', '로그인+', '웹 로그+를']],
  ['콜을 스택에', ['콜+을', '스택+에']],
  ['데이터구조를 재렌더링이 비동기로직은', ['데이터+', '렌더링+이', '로직+은']],
  ['플랫폼 블록 피커링 서버공자', []],
  ['빈 배열을 풀 수 있게 배치하고 말한 바가 있다', []],
  ['빈 등록과 풀을 배치 크기와 상단 바에', ['빈+', '풀+을', '배치+', '바+에']],
  ['API서버가 8스레드로', ['서버+가', '스레드+로']],
])('candidates of %j', (text, expected) => {
  expect(scan(text).candidates.map((word) => `${word.text}+${word.tail}`)).toEqual(expected);
});

test.each([
  ['이벤트핸들러를', '이벤트핸들러', ['event handler']],
  ['리렌더가', '리렌더', ['rerender']],
  ['스레드풀은', '스레드풀', ['thread pool', 'thread pull']],
  ['서버사이드렌더링', '서버사이드렌더링', ['server side rendering']],
])('%s is one compound', (text, stem, english) => {
  expect(scan(text).candidates.map((word) => [word.text, word.loanword.english])).toEqual([[stem, english]]);
});

test('a phrase that a line break runs through is only its parts, so that no fix joins two lines', () => {
  expect(places('이 콜\n스택과 pull\nrequest를')).toEqual([
    '2-3 loanword 콜+ part',
    '4-6 loanword 스택+과 part',
    '8-12 english pull+ part',
    '13-20 english request+를 part',
  ]);
});

test.each([
  ['화면을 렌더링한다', ['0-2 korean 화면+을', '4-7 loanword 렌더링+한다']],
  [
    '코드 리뷰와 코드리뷰를',
    ['0-2 loanword 코드+', '3-5 loanword 리뷰+와', '0-5 loanword 코드 리뷰+와', '7-11 loanword 코드리뷰+를'],
  ],
  [
    '환경변수와 환경 변수를',
    ['0-4 korean 환경변수+와', '6-8 korean 환경+', '9-11 korean 변수+를', '6-11 korean 환경 변수+를'],
  ],
  ['코드를 리뷰에', ['0-2 loanword 코드+를', '4-6 loanword 리뷰+에']],
  ['코드, 리뷰', ['0-2 loanword 코드+', '4-6 loanword 리뷰+']],
  ['리 렌더링이 잦다', ['0-5 loanword 리 렌더링+이', '2-5 loanword 렌더링+이 part']],
  ['재렌더링을 부른다', ['0-4 korean 재렌더링+을', '1-4 loanword 렌더링+을 part']],
  ['반환값을 쓴다', ['0-3 korean 반환값+을']],
  ['이 컨네이너를 띄운다', ['2-6 loanword 컨네이너+를']],
  ['메크로를 쓴다', ['0-3 loanword 메크로+를']],
  ['React 앱과', ['0-5 english React+ first', '6-7 loanword 앱+과', '0-7 mixed React 앱+과']],
  [
    '그 Server Components를',
    ['2-19 english Server Components+를', '2-8 english Server+ part', '9-19 english Components+를 part'],
  ],
  ['Node.js와 C++로 3D를', ['0-7 english Node.js+와 first', '9-12 english C+++로', '14-16 english 3D+를']],
  [
    '설명: Loader는 빠르다. Loader도 그 Loader다',
    [
      '0-2 korean 설명+',
      '4-10 english Loader+는 first',
      '17-23 english Loader+도 first',
      '27-33 english Loader+다',
    ],
  ],
  ['`x` Loader는', ['2-8 english Loader+는']],
  ['🎉 피커를', ['3-5 loanword 피커+를']],
  [
    '피커(picker)를 "서버"에',
    ['0-2 loanword 피커+ gloss', '3-9 english picker+ gloss', '13-15 loanword 서버+ quoted'],
  ],
  ['one two three four five를 쓴다', []],
  ['A를 1024로', []],
])('occurrences of %j', (text, expected) => expect(places(text)).toEqual(expected));

test.each([
  ['피커(picker)는', ['피커', 'picker']],
  ['picker(피커)라고', ['피커', 'picker']],
  ['피커 (Picker)와 피커', ['피커', 'Picker']],
  ['피커(`picker`)와 `Hook`(훅)', ['피커', '훅']],
  ['버튼 서버 컴포넌트(Server Components)를', ['서버', '컴포넌트', 'Server Components']],
  ['훅(Hook, 갈고리)', ['훅', 'Hook']],
  ['훅(갈고리, Hook)', ['훅', 'Hook']],
  ['"피커"(picker)', ['피커', 'picker']],
  ['이벤트 위임(event delegation)', ['이벤트', 'event delegation']],
  ['서버 사이드 렌더링(SSR)', ['서버', '사이드', '렌더링', 'SSR']],
  ['풀 리퀘스트(pull request)', ['풀 리퀘스트', 'pull request']],
  ['서버 측 렌더링(SSR)', ['서버', '렌더링', 'SSR']],
  ['하위 컴포넌트(subcomponents)', ['컴포넌트', 'subcomponents']],
  ['prefill(프리필)과 프리필(Prefill)', ['prefill', 'Prefill']],
  ['로그(logging)', ['로그', 'logging']],
  ['웹 서버(AWS) 우리의 운영 서버(AWS)', ['AWS', 'AWS']],
  ['렌더링(render)', ['렌더링', 'render']],
  ['서버에서 컴포넌트(React Component)', ['컴포넌트', 'React Component']],
  ['피커(달력) 서버(AWS) 서버(개발 서버)', ['AWS']],
  ['서버를 켠다. (server)', []],
])('glosses of %j', (text, expected) => {
  const { candidates, english } = scan(text);
  expect(
    [...candidates, ...english].filter((word) => word.guard === 'gloss').map((word) => word.text),
  ).toEqual(expected);
});

test('an English run knows its tail and its place in the sentence', () => {
  const runs = scan('Hook은 좋다. 이 Hook을 쓴다. Hook이다').english;
  expect(runs.map((run) => [run.start, run.tail, run.startsSentence])).toEqual([
    [0, '은', true],
    [12, '을', false],
    [22, '이다', true],
  ]);
});

test('a word that is spelt like a loanword is one, though the lexicon lacks it', () => {
  expect(occurrences('이 프리필하면 프리필(prefill)')).toMatchObject([
    {
      start: 2,
      end: 5,
      text: '프리필',
      tail: '하면',
      script: 'loanword',
      loanword: undefined,
      guard: undefined,
    },
    { start: 8, end: 11, text: '프리필', guard: 'gloss' },
    { text: 'prefill', guard: 'gloss' },
  ]);
});

test('candidates are in order, apart, and spell their own spans', () => {
  const pieces = fc.constantFrom(...'피커 풀 리퀘스트 를 로 재 구조 picker ( ) " . `x` 1 -'.split(' '), ' ');
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 25 }), (parts) => {
      let previous = 0;
      for (const { block, start, end, text, tail } of scan(parts.join('')).candidates) {
        expect(start).toBeGreaterThanOrEqual(previous);
        expect(block.text.slice(start, (previous = end + tail.length))).toBe(text + tail);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('every occurrence spells its own span, and is followed by its tail', () => {
  const words =
    '환경 변수 값 코드 리뷰 리 렌더링 재 데이터 베이스 컨네이너 를 의 한다 React pull request . ( ) 3 🎉';
  const pieces = fc.constantFrom(...words.split(' '), ' ', ' ', ' ', '\n');
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 20 }), (parts) => {
      for (const { block, start, end, text, tail } of occurrencesOf(parts.join(''), loadLexicon()))
        expect([block.text.slice(start, end), block.text.slice(end, end + tail.length)]).toEqual([
          text,
          tail,
        ]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
