import fc from 'fast-check';
import { expect, test } from 'vitest';
import { locate } from '../../../src/markdown/block.ts';
import { loadLexicon } from '../../../src/runtime/embedded.ts';
import { guardAt, guardOfChange, guardOfRule } from '../../../src/terms/guards/guard.ts';
import { read } from '../../markdown/read.ts';
import { blockOf } from '../fakes.ts';

const lexicon = loadLexicon();

/** The block and span of the word that is marked ⟦so⟧ in some Markdown. */
function place(marked: string) {
  const start = marked.indexOf('⟦');
  const word = marked.slice(start + 1, marked.indexOf('⟧'));
  for (const block of read(marked.replace(/[⟦⟧]/g, '')).blocks)
    for (let at = block.text.indexOf(word); at >= 0; at = block.text.indexOf(word, at + 1)) {
      const span = { start: at, end: at + word.length };
      if (locate(block, span).start === start) return [block, span] as const;
    }
  throw new Error(`not prose: ${marked}`);
}

const rows = (table: Record<string, string>) =>
  Object.entries(table).flatMap(([guard, lines]) =>
    lines
      .trim()
      .split(/\n\s*/)
      .map((line) => [line, guard] as const),
  );

test.each(
  rows({
    open: `
      이 ⟦component⟧는 작다.
      ⟦component⟧ 를 만든다.
      모두 ⟦javascript⟧로 썼다.
      이 ⟦메소드⟧는 느리다.
      ## ⟦Server Components⟧ 소개
      먼저 ⟦react⟧ + typescript 조합을 쓴다.
      HTML/⟦css⟧를 배운다.
      여러 언어 중 ⟦python⟧, java를 쓴다.
      이 ⟦callback⟧ 함수를 넘긴다.
      이 ⟦javascript⟧ 함수를 넘긴다.
      새 ⟦docker⟧ 이미지를 만든다.
      그 ⟦thread⟧ 2개가 돈다.
      이제 ⟦python⟧ 3.12를 쓴다.
      값은 ⟦javaScript⟧로 읽는다.
      이것은 ⟦JAVA⟧로 썼다.
      ⟦Error⟧가 났다.
      ⟦GPU⟧란 무엇인가
      그 ⟦cache⟧ 키를 만든다.
      이 ⟦캘린더⟧ 버튼을 만든다.
      이 ⟦피커⟧를 클릭한다.
      요청은 ⟦클라이언트⟧ → 서버 순서로 간다.
      이것을 ⟦프로퍼티⟧라고 부른다.
      웹 ⟦서버⟧(AWS)를 켠다.
      이 ^^⟦property⟧^^를 읽는다.
      이 ⟦property⟧{{optional_inline}}를 읽는다.
      - 설명: ⟦component⟧를 만든다.
      정말 ⟦component⟧? 아니다.
      값은 (⟦component⟧가 있으면) 읽는다.`,
    literal: `
      먼저 ⟦react⟧-dom을 설치한다.
      먼저 eslint-plugin-⟦react⟧를 설치한다.
      먼저 ⟦react⟧@18을 설치한다.
      먼저 npm install ⟦react⟧를 실행한다.
      먼저 pip install -U ⟦python⟧ 하고 본다.
      먼저 ⟦react⟧ 패키지를 설치한다.
      이제 ⟦git⟧ commit을 한다.
      이제 git ⟦commit⟧을 한다.
      이제 ⟦docker run⟧을 한다.
      이제 ⟦python⟧ main.py를 실행한다.
      이제 kubectl get ⟦pod⟧를 친다.
      저장소는 facebook/⟦react⟧다.
      형식은 application/⟦json⟧이다.
      이미지는 ⟦node⟧:alpine이다.
      값은 --⟦file⟧=a로 준다.
      값은 --output-⟦file⟧로 준다.
      주소에 &⟦view⟧=1을 붙인다.
      값은 mode=⟦view⟧로 준다.
      주소에 ?q=⟦피커⟧를 붙인다.
      셸은 $⟦FILE⟧을 읽는다.
      값은 pick(⟦object⟧, keys)로 고른다.
      값은 pick(keys, ⟦object⟧)로 고른다.
      예: (key, ⟦object⟧) => 1로 만든다.
      내장 ⟦Object⟧를 쓴다.
      반환된 ⟦Promise⟧를 기다린다.
      인수는 ⟦object⟧ | null이다.
      인수는 ⟦object⟧ 타입이다.
      인수는 type: ⟦object⟧로 적는다.
      값은 std::⟦thread⟧로 만든다.
      값은 ⟦thread⟧::spawn으로 만든다.
      로그는 ⟦ERROR⟧만 남긴다.
      요청은 ⟦DELETE⟧로 보낸다.
      여기서 ⟦delete⟧ 연산자를 쓴다.
      여기서 ⟦file⟧이라는 변수를 만든다.
      여기서 &lt;⟦key⟧&gt;는 이름이다.
      값은 ⟦eventHandler⟧에 있다.
      값은 ⟦STATE⟧에 있다.
      이제 ⟦docker-compose⟧를 쓴다.
      이번 ⟦React⟧ 18에서 바뀐다.`,
    gloss: `
      ⟦피커⟧(picker)를 연다.
      피커(⟦picker⟧)를 연다.
      물체(⟦object⟧)를 본다.
      물체(物體, ⟦object⟧)를 본다.
      물체(원제: ⟦object⟧)를 본다.
      객체 지향(⟦object⟧ oriented)을 본다.
      물체<small>⟦object⟧</small>를 본다.
      물체<sup>⟦object⟧</sup>를 본다.
      ⟦오브젝트⟧object를 본다.
      ⟦속성⟧(property)을 본다.
      ⟦queue⟧(대기열)에 넣는다.
      queue(⟦대기열⟧)에 넣는다.
      응답-⟦response⟧을 본다.`,
    mention: `
      ⟦쓰레드⟧(X)
      ⟦쓰레드⟧ ❌
      ⟦쓰레드⟧라는 표기는 피한다.
      ⟦thread⟧라는 단어를 본다.
      흔히 ⟦쓰레드⟧라고 적는다.
      ⟦쓰레드⟧는 잘못된 표기다.
      ⟦쓰레드⟧가 아니라 스레드가 맞는 표기다.
      영어로는 ⟦object⟧라고 한다.
      앱은 ⟦application⟧의 줄임말이다.`,
    label: `
      **⟦File⟧** > **Open**을 누른다.
      메뉴에서 File > ⟦Save⟧ As를 고른다.
      메뉴에서 파일 -> ⟦프로젝트⟧ 열기를 고른다.
      설정 › 개인 정보 › ⟦캐시⟧ 삭제
      설정>⟦캐시⟧로 간다.
      [설정] - [⟦캐시⟧]를 누른다.
      ⟦Delete⟧를 누른다.
      ⟦엔터⟧ 키를 친다.
      창은 Ctrl+Shift+⟦Delete⟧로 연다.
      창은 ⟦Control⟧ + C로 닫는다.
      창은 <kbd>Alt</kbd> + ⟦Tab⟧으로 바꾼다.
      이제 ⟦Save⟧ 버튼이 보인다.
      ⟦네트워크⟧ 탭에서 본다.
      **⟦캘린더⟧** 버튼을 클릭한다.`,
    quoted: `
      그는 "이 ⟦server⟧는 느리다"고 했다.
      책 「⟦서버⟧ 이야기」를 읽는다.`,
  }),
)('%s: %s', (marked, guard) => expect(guardAt(...place(marked), lexicon) ?? 'open').toBe(guard));

test.each([
  ['⟦챕터⟧(장)를 본다.', '장', 'gloss'],
  ['장(⟦챕터⟧)을 본다.', '장', 'gloss'],
  ['객체 *⟦object⟧*는 값이다.', '객체', 'gloss'],
  ['객체 - ⟦object⟧', '객체', 'gloss'],
  ['가비지(garbage) ⟦컬렉터⟧가 돈다.', '가비지 컬렉터', 'gloss'],
  ['속성 혹은 ⟦프로퍼티⟧를 읽는다.', '속성', 'mention'],
  ['속성(attribute)과 ⟦프로퍼티⟧의 차이', '속성', 'mention'],
  ['⟦쓰레드⟧ 대신 스레드를 쓴다.', '스레드', 'mention'],
  ['"⟦쓰레드⟧"가 아니라 "스레드"다.', '스레드', 'mention'],
  ['⟦쓰레드⟧를 스레드로 고친다.', '스레드', 'mention'],
  ['⟦오브젝트⟧는 객체를 뜻한다.', '객체', 'mention'],
  ['⟦Github⟧이 아니라 GitHub이다.', 'GitHub', 'mention'],
  ['- ⟦object⟧: 객체', '객체', 'mention'],
  ['| 틀림 | 맞음 |\n| - | - |\n| ⟦쓰레드⟧ | **스레드** |', '스레드', 'mention'],
  ['| 말 | 영어 |\n| - | - |\n| ⟦피커⟧ | Picker |', 'picker', 'mention'],
  ['| 말 | 영어 |\n| - | - |\n| ⟦피커⟧를 연다 | picker |', 'picker', undefined],
  ['| 말 | 영어 |\n| - | - |\n| ⟦피커⟧ | 달력 |\n| 창 | picker |', 'picker', undefined],
  ['React를 배웠고 ⟦리액트⟧ 앱을 만든다.', 'React', undefined],
  ['⟦리액트⟧와 React Native를 쓴다.', 'React', undefined],
  ['⟦컴포넌트⟧는 component를 그린다.', 'component', undefined],
  ['문장과 ⟦챕터⟧를 본다.', '장', undefined],
  ['메모리 ⟦컬렉터⟧가 돈다.', '가비지 컬렉터', undefined],
])('%j, changed to %s: %s', (marked, replacement, guard) =>
  expect(guardOfChange(...place(marked), replacement, lexicon)).toBe(guard),
);

test.each([
  ['값은 ⟦THREAD⟧에 있다.', '스레드'],
  ['이번 ⟦chapter⟧ 3에서 본다.', '장'],
  ['이 ⟦사양⟧(specification)을 본다.', '명세'],
  ['언어(⟦python⟧, java)를 고른다.', 'Python'],
])('only a rule reaches %s', (marked, use) => {
  expect(guardOfChange(...place(marked), use, lexicon)).toBeDefined();
  expect(guardOfRule(...place(marked), [use], lexicon)).toBeUndefined();
});

test('a sentence before or after changes no guard', () => {
  const side = fc
    .array(fc.constantFrom(...'피커 를 git run -m > → ( ) [ ] : / 키 즉 탭'.split(' '), ' '), {
      maxLength: 5,
    })
    .map((parts) => parts.join(''));
  const guardIn = (before: string, word: string, after: string) =>
    guardOfChange(
      blockOf(before + word + after),
      { start: before.length, end: before.length + word.length },
      '피커',
      lexicon,
    );
  fc.assert(
    fc.property(side, fc.constantFrom('picker', '픽커'), side, (before, word, after) => {
      const alone = guardIn(`이 ${before}`, word, `${after} 있다.`);
      expect(guardIn(`메뉴를 누른다. 이 ${before}`, word, `${after} 있다. 맞는 표기다.`)).toBe(alone);
    }),
    { seed: 1, numRuns: 500 },
  );
});
