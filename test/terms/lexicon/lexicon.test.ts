import { expect, test } from 'vitest';
import { loadLexicon } from '../../../src/runtime/embedded.ts';
import traps from '../../fixtures/traps.json';

const lexicon = loadLexicon();

test.each([
  ['훅', ['hook'], false, false],
  ['깃허브', ['GitHub'], true, false],
  ['웹팩', ['webpack'], true, false],
  ['풀 리퀘스트', ['pull request'], false, false],
  ['풀', ['pool', 'pull', 'full'], false, true],
  ['커서', ['cursor'], false, true],
])('%s is listed', (hangul, english, isName, isHomograph) => {
  expect(lexicon.lookup(hangul)).toEqual({ hangul, english, isName, isHomograph });
});

test.each(['', '훅을', '풀 ', '차지', '볼', 'constructor'])('%j is no entry', (word) => {
  expect(lexicon.lookup(word)).toBeUndefined();
});

test.each(Object.entries(traps.rightEnglish))('%s has the one reading %s', (hangul, english) => {
  expect(lexicon.lookup(hangul).english).toEqual([english]);
});

test.each(Object.entries(traps.severalEnglishWords))('%s has the readings %j', (hangul, english) => {
  expect(lexicon.lookup(hangul).english).toEqual(english);
});

test.each(traps.alsoKoreanWords)('%s is a homograph', (hangul) => {
  expect(lexicon.lookup(hangul).isHomograph).toBe(true);
});

test.each([
  ['가비지', true],
  ['콜', true],
  ['로더', false],
  ['콜 스택', false],
])('%s starts a phrase: %s', (word, expected) => {
  expect(lexicon.startsPhrase(word)).toBe(expected);
});

test.each([
  ['thread', ['스레드', '쓰레드']],
  ['callstack', ['콜스택', '콜 스택']],
  ['vue', ['뷰']],
  ['nosuchword', []],
])('%s is spelt %j', (key, spellings) => {
  expect(lexicon.spellingsOf(key).map(({ hangul }) => hangul)).toEqual(spellings);
});

test.each([
  ['collection', '컬렉션'],
  ['push', '푸시'],
  ['blocking', '블로킹'],
  ['javascript', '자바스크립트'],
  ['manual', '매뉴얼'],
  ['fetch', '페치'],
  ['publish', '퍼블리시'],
])('the first spelling of %s is %s', (key, hangul) => {
  expect(lexicon.spellingsOf(key)[0].hangul).toBe(hangul);
});

test.each([
  ...Object.keys(traps.koreanWordsNeverCandidates),
  ...'포함 노는 지도 피해 나머지 목록 맥락 스스로 어머니 버리고 드러나 그린다 불린다 퍼지는 맵고 비전공자'.split(
    ' ',
  ),
])('%s is Korean', (word) => {
  expect([lexicon.isKorean(word), lexicon.mayBeLoanword(word)]).toEqual([true, false]);
});

test.each(['로더', '팀을', '앱도', '키로', '훅을', '노드로', '프리필', 'loader', ''])(
  '%j is not Korean',
  (word) => {
    expect(lexicon.isKorean(word)).toBe(false);
  },
);

test.each([
  ['프리필', true],
  ['디스필루전', true],
  ['퀼', false],
  ['뚫렸읍죠', false],
  ['프리fill', false],
])('%s may be a loanword: %s', (word, expected) => {
  expect(lexicon.mayBeLoanword(word)).toBe(expected);
});
