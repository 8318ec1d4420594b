import { expect, test } from 'vitest';
import { calibrate } from '../../src/evaluate/calibrate.ts';
import { evidenceOf } from '../support/evidence.ts';

const SHIPPED = { temperature: 1, fix: 0.95, report: 0.7 };

/** Words whose habit would allow an edit, so that only the threshold stands in the way. */
const words = (label, probability, length) =>
  Array.from({ length }, (_, index) => ({
    word: {
      site: '.',
      key: `w${index}`,
      label,
      uses: [
        { state: { sentence: '', evidence: evidenceOf({ english: [9, 3] }) }, ceiling: 'fix', count: 1 },
      ],
    },
    scores: [{ probability }],
  }));
const run = (groups, options = {}) =>
  calibrate({
    words: groups.flat(),
    boundTo: { model: 'm' },
    errorBudget: 0.005,
    shipped: SHIPPED,
    mayLoosen: false,
    ...options,
  });

test('too few words leave the shipped threshold as it is', () => {
  expect(run([words('keep', 0.1, 200)])).toMatchObject({
    fix: 0.95,
    basis: 'shipped',
    keepWords: 200,
    harmed: 0,
  });
});

test('a harmed word tightens it', () => {
  expect(run([words('keep', 0.1, 200), words('keep', 0.97, 1)])).toMatchObject({
    fix: 0.9701,
    basis: 'tightened',
    harmed: 0,
  });
  expect(run([words('keep', 0.1, 200), words('keep', 1, 1)]).fix).toBeNull();
});

test('it is loosened only when asked, and only with a certificate', () => {
  expect(run([words('keep', 0.1, 700)]).fix).toBe(0.95);
  expect(run([words('keep', 0.1, 700)], { mayLoosen: true })).toMatchObject({ fix: 0.7, basis: 'site' });
  expect(run([words('keep', 0.1, 200)], { mayLoosen: true }).fix).toBe(0.95);
});

test('a temperature moves the thresholds with the probabilities', () => {
  const { temperature, fix } = run([words('keep', 0.3, 100), words('revert', 0.7, 20)]);
  expect(temperature).toBe(0.5);
  expect(fix).toBeGreaterThanOrEqual(0.95 ** 2 / (0.95 ** 2 + 0.05 ** 2));
});

test('a server is certified only with enough words, and only if it decides something', () => {
  const server = { shipped: undefined, errorBudget: 0.02 };
  expect(run([words('keep', 0.1, 160), words('revert', 0.9, 50)], server)).toMatchObject({
    fix: 0.5,
    basis: 'site',
  });
  expect(run([words('keep', 0.1, 100), words('revert', 0.9, 50)], server).fix).toBeNull();
  expect(run([words('keep', 0.88, 160), words('revert', 0.88, 50)], server).fix).toBeNull();
});
