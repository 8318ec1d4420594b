import fc from 'fast-check';
import { expect, test } from 'vitest';
import { measureThreshold } from '../../training/model/threshold.ts';
import { loadShippedThreshold } from '../../src/project/calibration-file.ts';
import { exactInterval, upperBound } from '../../src/decide/threshold/binomial.ts';
import { shippedPoint } from '../../src/decide/threshold/calibration.ts';
import { certify } from '../../src/decide/threshold/certify.ts';

const safe = (words) => Array.from({ length: words }, () => 0);

test('the shipped threshold is the one that the shipped data and model give', async () => {
  const shipped = loadShippedThreshold();
  expect(await measureThreshold(shipped)).toEqual(shipped);
  const certificate = shipped.certificates.find(({ errorBudget }) => errorBudget === 0.005)!;
  expect(certificate.keepWords).toBeGreaterThanOrEqual(1300);
  expect(certificate.bound).toBeLessThanOrEqual(0.005);
  expect(shippedPoint(shipped, 0.007).fix).toBe(certificate.fix);
  expect(shippedPoint(shipped, 0.0001).fix).toBeNull();
});

test('the bounds are the exact binomial ones', () => {
  expect(upperBound(0, 100)).toBeCloseTo(1 - 0.05 ** (1 / 100), 9);
  expect(upperBound(9, 10)).toBeCloseTo(0.95 ** (1 / 10), 9);
  const [low, high] = exactInterval(5, 10);
  expect([low.toFixed(4), high.toFixed(4)]).toEqual(['0.1871', '0.8129']);
  expect(upperBound(2500, 5000)).toBeCloseTo(0.5117, 3);
});

test.each([
  [597, 0.005, null],
  [598, 0.005, 0.5],
  [148, 0.02, null],
  [149, 0.02, 0.5],
])('%i faultless words at a budget of %f give %s', (words, budget, fix) => {
  expect(certify(safe(words), budget).fix).toBe(fix);
});

test('the threshold stops above the first word that the budget cannot take', () => {
  expect(certify([0.97, ...safe(700)], 0.005)).toMatchObject({ fix: 0.971, harmed: 0 });
  expect(certify([0.97, 0.8, ...safe(1000)], 0.005)).toMatchObject({ fix: 0.801, harmed: 1 });
  expect(certify([1, ...safe(700)], 0.005).fix).toBeNull();
});

test('a certificate keeps within its budget, and a larger budget never raises the threshold', () => {
  const risks = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { maxLength: 30 });
  fc.assert(
    fc.property(risks, (some) => {
      const [strict, loose] = [0.02, 0.05].map((budget) => certify([...some, ...safe(200)], budget));
      if (strict.fix !== null) expect(strict.bound).toBeLessThanOrEqual(0.02);
      expect(loose.fix ?? 2).toBeLessThanOrEqual(strict.fix ?? 2);
    }),
    { seed: 1, numRuns: 25 },
  );
});
