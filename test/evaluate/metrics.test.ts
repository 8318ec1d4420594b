import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  areaUnderCurve,
  calibrationError,
  hasOneAnswer,
  mean,
  riskCoverage,
} from '../../src/evaluate/metrics.ts';
import { splitPosts } from '../../src/evaluate/planted.ts';

const forecasts = (right, notRight) => [
  ...right.map((probability) => ({ probability, isRight: true })),
  ...notRight.map((probability) => ({ probability, isRight: false })),
];

test('the area under the curve is the share of pairs in the right order, with ties as halves', () => {
  const scores = fc.array(fc.constantFrom(0, 0.3, 0.5, 0.9, 1), { minLength: 1 });
  const property = fc.property(scores, scores, (right, notRight) => {
    const pairs = right.flatMap((one) => notRight.map((other) => (1 + Math.sign(one - other)) / 2));
    expect(areaUnderCurve(forecasts(right, notRight))).toBeCloseTo(mean(pairs), 9);
  });
  fc.assert(property, { seed: 1 });
});

test('no threshold parts equal probabilities', () => {
  expect(riskCoverage(forecasts([0.9, 0.7], [0.7, 0.1]))).toEqual([
    [0.5, 0],
    [1, 1 / 3],
    [1, 0.5],
  ]);
});

test('the calibration error weighs each bin by its size', () => {
  expect(calibrationError(forecasts([0.75, 0.75, 0.75], [0.75]))).toBe(0);
  expect(calibrationError(forecasts([1, 1, 1], [0.4]))).toBeCloseTo(0.1, 9);
});

test('one answer is a flaw only where the labels differ', () => {
  const cases = [forecasts([0.9], [0.6]), forecasts([0.9], [0.4]), forecasts([0.9, 0.8], [])];
  expect(cases.map(hasOneAnswer)).toEqual([true, false, false]);
});

test('a split keeps the habit apart from the labels, whatever the order of the posts', () => {
  const posts = Array.from({ length: 10 }, (_, index) => ({ path: `${index}.md` }));
  const { habitPosts, labelPosts } = splitPosts(posts);
  expect([habitPosts.length, new Set([...habitPosts, ...labelPosts]).size]).toEqual([7, 10]);
  expect(splitPosts(posts.toReversed()).labelPosts).toEqual(labelPosts);
});
