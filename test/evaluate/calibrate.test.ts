import { describe, expect, test } from 'vitest';
import { calibratedPoint } from '../../src/decide/threshold/calibration.ts';
import { thresholdsFor } from '../../src/decide/threshold/operating-point.ts';
import { STRATA } from '../../src/decide/types.ts';
import { calibrate, openPoint } from '../../src/evaluate/calibrate.ts';

const SHIPPED = { temperature: 1, fix: 0.95, report: 0.7 };
const SERVER = { shipped: undefined, errorBudget: 0.02 };

/** Cases that the fixed checks would let through, so that only the threshold stands in the way. */
const cases = (label, probability, length, more = {}) =>
  Array.from({ length }, () => ({ kind: 'spelling', action: 'fix', label, probability, ...more }));
const run = (keepWords, groups, options = {}) =>
  calibrate({
    outcomes: groups.flat(),
    keepWords,
    errorBudget: 0.005,
    shipped: SHIPPED,
    mayLoosen: false,
    ...options,
  });

test.each([
  ['too few words leave the shipped threshold', 200, [], {}, 0.95, 'shipped'],
  ['a harmed word tightens it', 200, [cases('unwanted', 0.97, 1)], {}, 0.9701, 'tightened'],
  ['a certain harm ends the fixes', 200, [cases('unwanted', 1, 1)], {}, null, 'tightened'],
  ['harm within the budget does not', 1000, [cases('unwanted', 0.97, 1)], {}, 0.95, 'shipped'],
  [
    'nor does a word that is only reported',
    200,
    [cases('unwanted', 1, 1, { action: 'report' })],
    {},
    0.95,
    'shipped',
  ],
  ['a certificate alone does not loosen it', 598, [], {}, 0.95, 'shipped'],
  ['--loosen does', 598, [cases('unwanted', 0.8, 1)], { mayLoosen: true }, 0.8001, 'site'],
  ['but not without a certificate', 597, [], { mayLoosen: true }, 0.95, 'shipped'],
])('%s', (_, keepWords, groups, options, fix, basis) => {
  expect(run(keepWords, groups, options)).toMatchObject({ fix, basis });
});

test('a temperature moves the thresholds with the probabilities', () => {
  const { temperature, fix } = run(100, [cases('unwanted', 0.3, 100), cases('right', 0.7, 20)]);
  expect(temperature).toBe(0.5);
  expect(fix).toBeGreaterThanOrEqual(0.95 ** 2 / (0.95 ** 2 + 0.05 ** 2));
});

describe('beside the thresholds of each stratum', () => {
  const strata = Object.fromEntries(STRATA.map((name) => [name, { fix: 0.9, report: 0.55 }]));
  Object.assign(strata, { named: { fix: 0.6, report: 0.5 }, translation: { fix: null, report: 0.5 } });
  const shipped = { temperature: 1, fix: 0.6, report: 0.5, strata };
  const fixesOf = (point) =>
    ['spelling', 'translation', 'named', 'general'].map((name) => thresholdsFor(name, point).fix);

  test.each([
    ['tightening raises those below it', 200, 0.95, false, [0.9501, null, 0.9501, 0.9501]],
    ['loosening stops where warnings start', 598, 0.1, true, [0.55, null, 0.6, 0.9]],
    ['loosening lowers only the certified kinds', 598, 0.7, true, [0.7001, null, 0.7001, 0.9]],
  ])('%s', (_, keepWords, harm, mayLoosen, fixes) => {
    const choice = run(keepWords, [cases('unwanted', harm, 1)], { shipped, mayLoosen });
    expect(fixesOf(calibratedPoint(choice, shipped))).toEqual(fixes);
  });

  test.each([
    [0.6, false, 0.9],
    [0.6, true, 0],
    [null, false, 0],
  ])('harm is gathered as low as a threshold may go: from %s, loosened %s', (fix, mayLoosen, least) => {
    expect(fixesOf(openPoint({ ...shipped, fix }, mayLoosen))).toEqual([least, null, 0.6, 0.9]);
  });
});

const sound = [cases('unwanted', 0.1, 9), cases('right', 0.9, 50)];

test.each([
  ['enough words', 160, sound, 0.5],
  ['too few', 100, sound, null],
  ['one answer', 9000, [cases('unwanted', 0.88, 1), cases('right', 0.88, 50)], null],
  [
    'many bad fixes among very many words',
    9000,
    [...sound.slice(1), cases('unwanted', 0.1, 1), cases('wrong', 0.6, 8)],
    0.6001,
  ],
  [
    "the embedded model's good work alone",
    9000,
    [cases('right', 0.99, 500, { isSettled: true }), cases('unwanted', 0.1, 9, { isSettled: true })],
    null,
  ],
  ["the embedded model's harm", 160, [...sound, cases('wrong', 0.2, 1, { isSettled: true })], null],
])('a server with %s', (_, keepWords, groups, fix) => {
  expect(run(keepWords, groups, SERVER).fix).toBe(fix);
});

test('a server fixes only the kinds that it was measured on', () => {
  expect(run(160, sound, SERVER).reportedKinds).toEqual([
    'spacing',
    'case',
    'to-hangul',
    'to-english',
    'translation',
  ]);
});
