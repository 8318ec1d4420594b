import { expect, test } from 'vitest';
import { guardAt } from '../../src/terms/guards/guard.ts';
import { sentenceAt } from '../../src/terms/sentence.ts';
import { surroundingsOf } from '../../src/terms/surroundings.ts';
import { blockOf, lexicon } from './fakes.ts';

function locate(text, word = '피커') {
  const block = blockOf(text);
  const start = block.text.indexOf(word);
  return [block, { start, end: start + word.length }] as const;
}

test.each([
  ['피커 설정', {}],
  ['피커용 버튼', {}],
  ['피커(달력) 버튼', {}],
  ['피커 를', {}],
  ['_피커_는', {}],
  ['버튼과 피커, 캘린더', {}],
  ['빈 피커', {}],
  ['피커 배치하기', {}],
  ['`x` 피커', {}],
  ['API로 피커', {}],
  ['끝.피커', {}],
  ['\uFFFC피커를', {}],
  ['데이트 피커를', { before: '데이트' }],
  ['구글\n피커 버튼을', { before: '구글', after: '버튼' }],
  ['피커 풀', { after: '풀' }],
  ['date 피커', { before: 'date' }],
  ['C++ 피커', { before: 'C++' }],
  ['date-피커/버튼', { before: 'date', after: '버튼' }],
  ['피커.js', { after: 'js' }],
  ['재피커', { before: '재' }],
  ['피커설정', { after: '설정' }],
  ['`x`피커', { before: 'x' }],
])('neighbours in %j', (text, expected) => {
  expect(surroundingsOf(...locate(text), lexicon)).toEqual(expected);
});

test.each([
  ['이 thread pool은', { after: 'pool' }],
  ['메인 웹 thread를', { before: '웹' }],
  ['thread풀', { after: '풀' }],
  ['이 thread를 pool에', {}],
])('neighbours of English in %j', (text, expected) => {
  expect(surroundingsOf(...locate(text, 'thread'), lexicon)).toEqual(expected);
});

test.each([
  ['"이 피커는 작다"고', true],
  ['“피커”', true],
  ['“피커"', true],
  ["'피커'를", true],
  ['‘피커’', true],
  ['「피커」', true],
  ['『이 피커』', true],
  ["'it's 이 피커'", true],
  ['"가"와 피커와 "나"', false],
  ["it's 이 피커는 Kim's", false],
  ["users' 값과 피커와 hosts' 값", false],
  ["'90년대 피커와 '나'", false],
  ['13" 화면의 피커와 15" 화면', false],
  ['"열린 피커', false],
])('%j is quoted: %s', (text, expected) => {
  expect(guardAt(...locate(text), lexicon) === 'quoted').toBe(expected);
});

test.each([
  ['앞이다. 이 피커는\n1.5배다! 뒤다.', '이 피커는 1.5배다!'],
  ['`open()`은 피커와 \uFFFC를 연다', '`open()`은 피커와 …를 연다'],
  ['도구(e.g. 피커)를 쓴다. 뒤', '도구(e.g. 피커)를 쓴다.'],
  [`${'가'.repeat(999)}피커${'나'.repeat(999)}`, `…${'가'.repeat(150)}피커${'나'.repeat(150)}…`],
])('sentence %#', (text, expected) => expect(sentenceAt(...locate(text))).toBe(expected));
