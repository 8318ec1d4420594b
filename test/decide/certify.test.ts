import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { shippedPoint } from '../../src/decide/threshold/calibration.ts';
import { upperBound } from '../../src/decide/threshold/certify.ts';
import { currentBasis, RESULTS_FILE } from '../../src/evaluate/replay.ts';
import { readAsset } from '../../src/host.ts';
import { loadShippedThreshold } from '../../src/project/calibration-file.ts';
import { certify, shippedThresholdOf } from '../../training/model/certification.ts';
import { readFivePosts } from '../../training/model/five-posts-table.ts';
import { formatHeldOut, parseHeldOut, readHeldOut } from '../../training/model/held-out-table.ts';
import { formatResults } from '../../training/model/results.ts';
import { fixedUpTo, heldOutOf, rowsOf, THRESHOLDS } from '../evaluate/held-out.ts';

const right = (count, most = 0.98, kind?) => rowsOf(count, 'right', fixedUpTo(most), kind);
const unwanted = (count, most, kind?) => rowsOf(count, 'unwanted', fixedUpTo(most), kind);

describe('what ships', () => {
  test('every number of the threshold follows from the judged proposals', () => {
    expect(loadShippedThreshold()).toEqual(shippedThresholdOf(readHeldOut()));
  });

  test('so does all that gate eval replays (npm run certify)', () => {
    expect(readAsset(RESULTS_FILE)).toBe(formatResults(readHeldOut(), readFivePosts()));
  });

  test('both tables were scored by the model, lexicon and features that ship (npm run held-out)', async () => {
    const basis = await currentBasis();
    expect([readHeldOut().basis, readFivePosts().basis]).toEqual([basis, basis]);
  });
});

test('the bounds are the exact binomial ones', () => {
  expect(upperBound(0, 100)).toBeCloseTo(1 - 0.05 ** (1 / 100), 9);
  expect(upperBound(9, 10)).toBeCloseTo(0.95 ** (1 / 10), 9);
  expect(upperBound(5, 10, 0.025).toFixed(4)).toBe('0.8129');
  expect(upperBound(2500, 5000)).toBeCloseTo(0.5117, 3);
});

test.each([
  ['299 faultless fixes bound the wrong ones', [right(299)], 0.8, true],
  ['298 do not', [right(298)], 0.9, false],
  ['one wrong fix in 400 is too many', [right(400), rowsOf(1, 'wrong', fixedUpTo(0.85))], 0.9, true],
  ['the sequence stops at a failure', [right(400), unwanted(20, 0.85), right(900, 0.8)], 0.9, true],
  ['a higher threshold is tried next', [right(408), unwanted(20, 0.9)], 0.95, true],
  ['but with a third of the risk', [right(407), unwanted(20, 0.9)], 0.9, false],
])('%s', (_, groups, fix, isCertified) => {
  expect(certify(heldOutOf(groups), 0.005)).toMatchObject({ fix, isCertified });
});

test('an uncertified threshold carries its true bounds', () => {
  const { bounds, fixes, notRight } = certify(heldOutOf([right(200), unwanted(8, 0.98)]), 0.005);
  expect([fixes, notRight]).toEqual([208, 8]);
  expect(bounds.notRight).toBeCloseTo(upperBound(8, 208), 5);
});

test('a kind that is thin or poor is reported, and left out of the counts', () => {
  const kinds = [right(29, 0.98, 'case'), right(28, 0.98, 'spacing'), unwanted(50, 0.98, 'translation')];
  expect(certify(heldOutOf([right(300), ...kinds]), 0.005)).toMatchObject({
    isCertified: true,
    fixes: 329,
    notRight: 0,
    reportedKinds: ['spacing', 'to-hangul', 'translation'],
  });
});

test('Hangul to English counts in the overall bound, however poor', () => {
  expect(certify(heldOutOf([right(300), unwanted(50, 0.98, 'to-english')]), 0.2)).toMatchObject({
    isCertified: false,
    notRight: 50,
  });
});

test.each([
  [[0, 20], false],
  [[5, 20], true],
])('a thin kind is pooled with %j from cross-validation', (spacing, isReported) => {
  const thin = heldOutOf([right(300), right(10, 0.98, 'spacing')]);
  const trials = thin.trials.map((trial) => ({ ...trial, crossValidated: { spacing } }));
  expect(certify({ ...thin, trials }, 0.005).reportedKinds.includes('spacing')).toBe(isReported);
});

test.each([
  [0.2, 0.8],
  [0.001, 0.9],
  [0.0005, 0.95],
  [0.0001, null],
])('a budget of %f gives %s', (budget, fix) => {
  expect(certify(heldOutOf([right(600), unwanted(8, 0.85), unwanted(2, 0.9)]), budget).fix).toBe(fix);
});

test('fixes that were not judged count against the budget', () => {
  const whole = heldOutOf([right(600), unwanted(5, 0.98)]);
  const half = { ...whole, trials: whole.trials.map((trial) => ({ ...trial, fixed: 2 * trial.fixed })) };
  expect([whole, half].map((each) => certify(each, 0.002).fix)).toEqual([0.8, null]);
});

test('a budget is kept and never loosens, and the stored table gives the same point', () => {
  const group = fc.tuple(
    fc.nat(200),
    fc.nat(12),
    fc.constantFrom(...THRESHOLDS),
    fc.constantFrom('case', 'spelling'),
  );
  const property = fc.property(fc.array(group), fc.integer({ min: 1, max: 60 }), (groups, steps) => {
    const heldOut = heldOutOf(
      groups.flatMap(([good, bad, ...at]) => [right(good, ...at), unwanted(bad, ...at)]),
    );
    const budget = steps / 1e4;
    const { fix, bounds } = certify(heldOut, budget);
    expect(bounds.harm).toBeLessThanOrEqual(budget);
    expect(fix ?? 1).toBeGreaterThanOrEqual(certify(heldOut, 1).fix);
    expect(shippedPoint(shippedThresholdOf(heldOut), budget).fix).toBe(fix);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

describe('held-out.tsv', () => {
  const heldOut = heldOutOf([right(2), rowsOf(1, 'wrong', []).map((row) => ({ ...row, line: 3 }))]);
  const text = formatHeldOut(heldOut);

  test('reads back as it was written, with either line ending', () => {
    expect(text).toMatch(/^# basis \{"model":"embedded-1"/);
    expect(parseHeldOut(text.replaceAll('\n', '\r\n'))).toEqual(heldOut);
  });

  test.each([
    ['\twrong\t', '\tbad\t', 'held-out.tsv:9: not valid (label)'],
    ['fix@0.9,', 'fix@0.90,', '(fix@0.90)'],
    ['developed 0.9', 'developed 0.7', '(developed)'],
    ['"fixed":2', '"fixed":1', '(0.8)'],
    ['siteForms', 'forms', '(siteForms)'],
  ])('refuses %j changed to %j', (from, to, message) => {
    expect(() => parseHeldOut(text.replace(from, to))).toThrow(message);
  });
});
