import { expect, test } from 'vitest';
import { scoreSentence } from '../../../training/lexicon/score.ts';

const text = '빈 콜 스택과 루트, 로더, 파이프';
const found = [
  { start: 0, end: 1, english: ['bean'] },
  { start: 2, end: 6, english: ['call stack'] },
  { start: 8, end: 10, english: ['root', 'route'] },
  { start: 12, end: 14, english: ['leader'] },
];

test('each label is judged, and a candidate on no label is Korean', () => {
  const { uses, korean } = scoreSentence(
    { text, found },
    '콜=call,스택=stack,루트=route,로더=loader,파이프=pipe',
  );
  expect(uses.map(({ hangul, isFound, isRight, isFirst }) => [hangul, isFound, isRight, isFirst])).toEqual([
    ['콜', true, true, true],
    ['스택', true, true, true],
    ['루트', true, true, false],
    ['로더', true, false, false],
    ['파이프', false, false, false],
  ]);
  expect(korean).toEqual(['빈']);
});

test('a word that is no term counts neither way', () => {
  expect(scoreSentence({ text, found }, '빈=-,콜 스택=-,루트=-')).toEqual({
    uses: [],
    korean: ['로더'],
    candidates: 4,
  });
});

test.each(['서버=server', '로더=loader,루트=root', '로더'])('the labels %s are refused', (labels) => {
  expect(() => scoreSentence({ text, found }, labels)).toThrow('does not fit');
});
