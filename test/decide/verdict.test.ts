import { expect, test } from 'vitest';
import { tempered } from '../../src/decide/threshold/operating-point.ts';
import { verdictOn } from '../../src/decide/threshold/verdict.ts';
import { evidenceOf, excerptOf } from '../support/evidence.ts';

const POINT = { temperature: 1, fix: 0.95, report: 0.7 };
const named = [excerptOf('rule')];
const general = [excerptOf('rule', false)];

test.each([
  ['a sure model and a habit', { english: [41, 9] }, 0.95, [], 'fix'],
  ['an unsure model', { english: [41, 9] }, 0.9, [], 'below-threshold'],
  ['an unlikely word', { english: [41, 9] }, 0.69, [], 'keep'],
  ['an unseen word', {}, 0.99, [], 'no-habit'],
  ['an unseen word in a site with no English', { siteLean: { english: 2, hangul: 9 } }, 0.99, [], 'keep'],
  ['one stray use', { english: [1, 1] }, 0.99, [], 'no-habit'],
  ['uses in the post itself', { englishInPost: 3 }, 0.99, [], 'fix'],
  ['a word written both ways', { english: [12, 4], hangul: [8, 4] }, 0.99, [], 'no-habit'],
  ['a word mostly in Hangul', { english: [7, 4], hangul: [8, 4] }, 0.99, [], 'keep'],
  ['guessed English that nobody writes', { isGuessed: true }, 0.99, [], 'keep'],
  ['a guide alone', { excerpts: named }, 0.99, ['english'], 'no-habit'],
  ['a guide and two uses', { excerpts: named, english: [2, 2] }, 0.99, ['english'], 'no-habit'],
  ['a guide and a habit', { excerpts: named, english: [9, 3] }, 0.99, ['english'], 'fix'],
  ['a guide for Hangul', { excerpts: named, english: [2, 2] }, 0.99, ['hangul'], 'keep'],
  [
    'a guide for Hangul against a habit',
    { excerpts: named, english: [41, 9] },
    0.1,
    ['hangul'],
    'guide-against-habit',
  ],
  [
    'a guide for English against a habit',
    { excerpts: named, hangul: [41, 9] },
    0.1,
    ['english'],
    'guide-against-habit',
  ],
  ['a general rule against a Hangul habit', { excerpts: general, hangul: [41, 9] }, 0.1, ['english'], 'keep'],
  ['two rules that disagree', { excerpts: [...named, ...named] }, 0.99, ['english', 'hangul'], 'keep'],
  [
    'a named word against a general rule',
    { excerpts: [...named, ...general] },
    0.9,
    ['english', 'hangul'],
    'no-habit',
  ],
])('%s', (_, evidence, probability, stances, expected) => {
  const { isKept, doubt } = verdictOn(evidenceOf(evidence), { probability, stances }, POINT);
  expect(isKept ? 'keep' : (doubt ?? 'fix')).toBe(expected);
});

test('a model with no certified threshold only reports', () => {
  expect(verdictOn(evidenceOf({ english: [41, 9] }), { probability: 1 }, { ...POINT, fix: null }).doubt).toBe(
    'uncertified',
  );
});

test('a thin habit must reach the stricter threshold', () => {
  const doubtWith = (english) =>
    verdictOn(evidenceOf({ english }), { probability: 0.97 }, { ...POINT, thinFix: 0.99 }).doubt;
  expect([doubtWith([4, 2]), doubtWith([9, 1]), doubtWith([5, 2])]).toEqual([
    'below-threshold',
    'below-threshold',
    undefined,
  ]);
});

test('a temperature divides the logit', () => {
  expect([0, 0.5, 0.9, 1].map((probability) => tempered(probability, 2))).toEqual([0, 0.5, 0.75, 1]);
});
