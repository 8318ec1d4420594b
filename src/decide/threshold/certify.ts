import { upperBound } from './binomial.ts';
import type { Certificate } from './calibration.ts';

/** Thresholds are tried on a fixed grid, finer near 1. Below one half, the model itself prefers the Hangul. */
const GRID = [
  ...Array.from({ length: 100 }, (_, step) => (9999 - step) / 1e4),
  ...Array.from({ length: 490 }, (_, step) => (989 - step) / 1e3),
];

/** `risks` has, for each keep word, the highest probability among its uses that could become an error. */
export function certificateAt(
  fix: number | null,
  risks: readonly number[],
  errorBudget: number,
): Certificate {
  const harmed = fix === null ? 0 : risks.filter((risk) => risk >= fix).length;
  const bound = Math.ceil(1e6 * upperBound(harmed, risks.length)) / 1e6;
  return { errorBudget, fix, keepWords: risks.length, harmed, bound };
}

/** Tests from the strictest threshold downward and stops at the first failure, so the many tests cost no confidence. */
export function certify(risks: readonly number[], errorBudget: number): Certificate {
  let passed = certificateAt(null, risks, errorBudget);
  for (const threshold of GRID) {
    const certificate = certificateAt(threshold, risks, errorBudget);
    if (certificate.bound > errorBudget) break;
    passed = certificate;
  }
  return passed;
}
