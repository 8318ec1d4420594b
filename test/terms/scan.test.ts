import fc from 'fast-check';
import { expect, test } from 'vitest';
import { candidateFromSound, scanWords } from '../../src/terms/scan.ts';
import { blockOf, lexicon } from './fakes.ts';

const scan = (text) => scanWords([blockOf(text)], lexicon);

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
  ['풀 리퀘스트를 콜\n스택에', ['풀 리퀘스트+를', '콜\n스택+에']],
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

test('a verb ending makes a verb, and a particle does not', () => {
  expect(scan('렌더링하면 렌더링된 모듈 렌더링을 렌더링용').candidates.map((word) => word.isVerb)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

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
  ['웹 서버(AWS) 우리의 운영 서버(AWS)', []],
  ['렌더링(render)', ['렌더링', 'render']],
  ['서버에서 컴포넌트(React Component)', ['컴포넌트', 'React Component']],
  ['피커(달력) 서버(AWS) 서버(개발 서버)', []],
  ['서버를 켠다. (server)', []],
])('glosses of %j', (text, expected) => {
  const { candidates, english } = scan(text);
  expect([...candidates, ...english].filter((word) => word.isGloss).map((word) => word.text)).toEqual(
    expected,
  );
});

test.each([
  ['커스텀 Hook을 state 변수에 둔다', ['Hook', 'state']],
  ['이 pull request는 JavaScript와 Node.js를 쓴다', ['pull request', 'JavaScript', 'Node.js']],
  ['`useState` Hook은 thread 2개를 쓴다', ['Hook', 'thread']],
  ['값은 useState와 EventListener와 my_hook과 a.b에 있다', []],
  ['이제 render()와 <form>과 @server와 --watch와 `x`.data를 본다', []],
  ['이번 React 18에서 404 error가 나고 key=value로 적는다', []],
  ['그는 "이 server는 느리다"고 했다', []],
  ['상태(state)를 리render한다', []],
  ['The server, as always, is slow, and the client is 빠름', []],
  ['한국어 문장이다. The server. 다른 loader 문장', ['loader']],
])('English that stands alone in %j', (text, expected) => {
  expect(
    scan(text)
      .english.filter((run) => run.standsAlone)
      .map((run) => run.text),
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

test('an unknown word becomes a candidate by sound', () => {
  const { unknown } = scan('이 프리필하면 프리필(prefill)');
  expect(unknown.map((word) => [word.text, word.stems, word.isGloss])).toEqual([
    ['프리필하면', ['프리필'], false],
    ['프리필', ['프리필'], true],
  ]);
  expect(candidateFromSound(unknown[0], '프리필', 'prefill')).toMatchObject({
    start: 2,
    end: 5,
    text: '프리필',
    tail: '하면',
    isVerb: true,
    loanword: { english: ['prefill'] },
  });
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
