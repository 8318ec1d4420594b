import { expect, test } from 'vitest';
import { encodeStoredExcerpt, formatDataset, parseDataset } from '../../src/evaluate/dataset.ts';
import { labelOf } from '../../src/evaluate/labels.ts';
import { calibrationError, coverageAt5 } from '../../src/evaluate/metrics.ts';
import { splitPosts } from '../../src/evaluate/split.ts';
import { flawsOf } from '../../src/evaluate/summary.ts';
import { readAsset } from '../../src/assets.ts';

const words = (label, probability, length) => Array.from({ length }, () => ({ label, probability }));

test('coverage weights the classes equally and decides ties together', () => {
  // The sure words are half of the reverts and all keeps. The other reverts are wrong, and weigh a quarter.
  expect(
    coverageAt5([...words('revert', 0.99, 5), ...words('revert', 0.4, 5), ...words('keep', 0.01, 90)]),
  ).toBeCloseTo(0.75);
  expect(coverageAt5([...words('revert', 0, 5), ...words('keep', 0, 95)])).toBe(0);
});

test('ECE weights the classes equally', () => {
  expect(calibrationError([...words('revert', 0.5, 1), ...words('keep', 0.5, 99)])).toBeCloseTo(0);
  expect(calibrationError([...words('revert', 0.85, 1), ...words('keep', 0.05, 99)])).toBeCloseTo(0.1);
});

test('a model that always reverts has one answer and loses to the majority', () => {
  expect(flawsOf([...words('revert', 0.9, 2), ...words('keep', 0.8, 8)])).toEqual({
    hasOneAnswer: true,
    losesToMajority: true,
  });
  expect(flawsOf([...words('revert', 0.9, 2), ...words('keep', 0.1, 8)])).toEqual({
    hasOneAnswer: false,
    losesToMajority: false,
  });
});

test.each([
  [2, 0, undefined],
  [3, 0, 'revert'],
  [9, 1, 'revert'],
  [8, 2, undefined],
  [1, 9, 'keep'],
])('%i English and %i Hangul uses give the label %s', (english, hangul, label) => {
  expect(labelOf({ english, hangul })).toBe(label);
});

test('the split is 70 : 30, whatever the order of the posts', () => {
  const posts = Array.from({ length: 20 }, (_, index) => ({ path: `${index}.md` }));
  const split = splitPosts(posts);
  expect([split.habitPosts.length, split.labelPosts.length]).toEqual([14, 6]);
  expect(new Set([...split.habitPosts, ...split.labelPosts]).size).toBe(20);
  expect(splitPosts(posts.toReversed())).toEqual(split);
});

test('the dataset reads back whole, and holds no training site', () => {
  const text = readAsset('datasets/held-out.tsv');
  const parsed = parseDataset(text);
  expect(formatDataset(parsed, encodeStoredExcerpt)).toBe(text);
  const certification = readAsset('datasets/sources.tsv').match(/^[^\t\n]+(?=\tcertification)/gm);
  expect([...new Set(parsed.map((word) => word.site))]).toEqual(certification);
});
