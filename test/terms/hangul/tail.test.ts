import fc from 'fast-check';
import { expect, test } from 'vitest';
import { agrees, repairTail } from '../../../src/terms/hangul/particle.ts';
import { canFollow, tailKind } from '../../../src/terms/hangul/tail.ts';

const TAILS = {
  particle:
    '을 가 의 에서부터 로만 으로서의 에게는 까지도 와는 이나 이랑 만으로는 에선 보다는 처럼 밖에 에서입니다 하고',
  suffix: '들 들을 들에게는 용 용으로 별로 명은 측에서 값이 당 간의 상에서 적인 화 화를 들뿐입니다 끼리',
  copula:
    '다 이다 예요 이에요 였다 이었습니다 입니다 인 인지 인가요 일까요 일수록 임을 이므로 라고 라는 이라면 여야 이기때문에',
  verb: `하다 한 할 함으로써 합니다 해서 했습니다 하였다 하기 하기에는 하려면 하세요 하겠습니다 해야합니다 해보세요 해주는 하지않고
    되는 된다면 됩니다 돼요 되었을 되어야 됐다 시키면 시켜야 받는 받으면 받았다 화하다 화된 할때 하는것이 한다는`,
};

test.each(Object.entries(TAILS).flatMap(([kind, tails]) => tails.split(/\s+/).map((tail) => [tail, kind])))(
  '%s is a %s',
  (tail, kind) => expect(tailKind(tail)).toBe(kind),
);

test.each(
  '링 맵 우 함수 해석 할당 해제 하위 하나씩만더 합계 시스템 상당 명시 들를 용를 을를 는가을 인증 일정'.split(
    ' ',
  ),
)('%s is no tail', (tail) => expect(tailKind(tail)).toBeUndefined());

test.each([
  ['툴', '로', true],
  ['훅', '을', true],
  ['컴포넌트', '을', true],
  ['스택', '로', true],
  ['훅', '를', true],
  ['잡', '는', false],
  ['디스플레', '이', false],
  ['스택', '다', false],
  ['바', '다', false],
  ['서버', '다', true],
  ['서버', '이다', true],
  ['키', '값', true],
])('%s + %s: %s', (stem, tail, expected) => expect(canFollow(stem, tail)).toBe(expected));

const PAIRS =
  `을/를 이/가 은/는 과/와 과의/와의 으로/로 으로부터/로부터 이나/나 이랑/랑 이라고/라고 이란/란 이에요/예요
  이었다/였다 이다/다 이며/며 이어서/여서 이든지/든지 이야/야 이지만/지만`
    .split(/\s+/)
    .map((pair) => pair.split('/'));

function repaired(tail, ending) {
  const repair = repairTail(tail, ending);
  return repair ? repair.to + tail.slice(repair.from.length) : tail;
}

test.each(PAIRS)('%s and %s turn into each other', (long, short) => {
  expect(repaired(long, 'vowel')).toBe(short);
  expect(repaired(short, 'consonant')).toBe(long);
  expect(repaired(short, 'rieul')).toBe(long.startsWith('으') ? short : long);
});

test.each(['의', '에서', '도', '입니다', '인', '이기', '이므로'])('%s stays after a vowel', (tail) =>
  expect(repairTail(tail, 'vowel')).toBeUndefined(),
);

test('a repaired tail is a tail, agrees, and needs no second repair', () => {
  const tails = fc.constantFrom(...PAIRS.flat(), ...TAILS.particle.split(' '), ...TAILS.copula.split(' '));
  fc.assert(
    fc.property(tails, fc.constantFrom('vowel', 'rieul', 'consonant'), (tail, ending) => {
      const result = repaired(tail, ending);
      return tailKind(result) !== undefined && agrees(ending, result) && !repairTail(result, ending);
    }),
    { seed: 1, numRuns: 500 },
  );
});
