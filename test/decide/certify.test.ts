import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { certificateFor, shippedPoint } from '../../src/decide/threshold/calibration.ts';
import { MOST, upperBound } from '../../src/decide/threshold/certify.ts';
import { thresholdsFor } from '../../src/decide/threshold/operating-point.ts';
import { currentBasis, RESULTS_FILE } from '../../src/evaluate/replay.ts';
import { readAsset } from '../../src/host.ts';
import { loadShippedThreshold } from '../../src/project/calibration-file.ts';
import { DEFAULT_ERROR_BUDGET } from '../../src/project/config/config.ts';
import { readFivePosts } from '../../training/model/five-posts-table.ts';
import { formatHeldOut, parseHeldOut, readHeldOut } from '../../training/model/held-out-table.ts';
import { formatResults, thresholdOf } from '../../training/model/results.ts';
import { heldOutOf, rowsOf } from '../evaluate/held-out.ts';

const right = (count, probability?, more?) => rowsOf(count, 'right', probability, more);
const unwanted = (count, probability?, more?) => rowsOf(count, 'unwanted', probability, more);
const certify = (groups, budget = 1) => certificateFor(thresholdOf(heldOutOf(groups)), budget);

describe('what ships', () => {
  test('every number of the threshold follows from the judged proposals', () => {
    expect(loadShippedThreshold()).toEqual(thresholdOf(readHeldOut()));
  });

  test('so does all that gate eval replays (npm run certify)', () => {
    expect(readAsset(RESULTS_FILE)).toBe(formatResults(readHeldOut(), readFivePosts()));
  });

  test('both tables were scored by the model, lexicon and features that ship (npm run held-out)', async () => {
    const basis = await currentBasis();
    expect([readHeldOut().basis, readFivePosts().basis]).toEqual([basis, basis]);
  });

  test('the bounds hold at the default budget', () => {
    const { isCertified, bounds } = certificateFor(loadShippedThreshold(), DEFAULT_ERROR_BUDGET);
    expect(isCertified).toBe(true);
    expect(bounds.notRight).toBeLessThanOrEqual(MOST.notRight);
    expect(bounds.wrong).toBeLessThanOrEqual(MOST.wrong);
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
  ['298 do not', [right(298)], 0.8, false],
  ["the lexicon's errors count", [right(29), right(270, 1, { stratum: 'error' })], 0.8, true],
  ['one wrong fix in 400 is too many', [right(400), rowsOf(1, 'wrong', 0.85)], 0.86, true],
  ['a stratum may be within 10% while all are not within 5%', [right(400), unwanted(20, 0.9)], 0.91, true],
  ['no threshold goes below the developed one', [right(400, 0.7), right(299)], 0.8, true],
])('%s', (_, groups, fix, isCertified) => {
  expect(certify(groups)).toMatchObject({ strata: { spelling: { fix } }, isCertified });
});

test('an uncertified threshold carries its true bounds', () => {
  const { bounds, fixes, notRight, isCertified } = certify([right(200), unwanted(8)]);
  expect([fixes, notRight, isCertified]).toEqual([208, 8, false]);
  expect(bounds.notRight).toBeCloseTo(upperBound(8, 208), 5);
});

test('a stratum that is thin or poor is only reported, and left out of the counts. None is exempt', () => {
  const of = (stratum, good, bad) => [right(good, 0.99, { stratum }), unwanted(bad, 0.99, { stratum })];
  const groups = [right(300), ...of('case', 29, 0), ...of('spacing', 28, 0), ...of('to-english', 90, 10)];
  expect(certify(groups)).toMatchObject({
    isCertified: true,
    fixes: 329,
    notRight: 0,
    strata: { case: { fix: 0.8 }, spacing: { fix: null }, 'to-english': { fix: null } },
  });
});

test("a rule's sense check has a threshold, and no part in the overall bounds", () => {
  const rule = { stratum: 'rule', scene: 'rules' };
  expect(certify([right(300), right(200, 0.99, rule), rowsOf(5, 'wrong', 0.99, rule)])).toMatchObject({
    isCertified: true,
    fixes: 300,
    wrong: 0,
    strata: { rule: { fix: 0.8 } },
  });
});

test.each([
  ['alone', 'blog', 30],
  ['alone', 'docs', 31],
  ['drafts', 'blog', 31],
])('a term that is fixed again in the scene %s of %s makes %i trials of 30', (scene, site, fixes) => {
  const again = right(1, 0.99, { term: 'method', scene, site });
  expect(certify([again, right(29), right(1, 0.99, { term: 'method' })]).fixes).toBe(fixes);
});

test.each([
  [0.2, 0.8],
  [0.001, 0.93],
  [0.0005, 0.96],
  [0.0001, null],
])('a budget of %f gives %s', (budget, fix) => {
  const threshold = thresholdOf(heldOutOf([right(600), unwanted(8, 0.85), unwanted(2, 0.95)]));
  expect(thresholdsFor('spelling', shippedPoint(threshold, budget)).fix).toBe(fix);
});

test('harm is scaled up from the sample, and is that to published posts', () => {
  const harmOf = (more) => certify([right(600), unwanted(5, 0.99, more)]).bounds.harm;
  expect(harmOf({ weight: 3 })).toBeCloseTo(upperBound(15, 10_000), 5);
  expect(harmOf({ scene: 'drafts' })).toBeCloseTo(upperBound(0, 10_000), 5);
});

test('a budget is kept, and a smaller one never loosens', () => {
  const group = fc.tuple(
    fc.nat(150),
    fc.nat(8),
    fc.constantFrom(0.8, 0.9, 0.95, 0.99),
    fc.record({ stratum: fc.constantFrom('case', 'spelling') }),
  );
  const budgets = fc.integer({ min: 3, max: 30 }).map((steps) => steps / 1e4);
  const property = fc.property(fc.array(group, { maxLength: 5 }), budgets, (groups, budget) => {
    const rows = groups.flatMap(([good, bad, ...at]) => [right(good, ...at), unwanted(bad, ...at)]);
    const threshold = thresholdOf(heldOutOf(rows));
    expect(certificateFor(threshold, budget)?.bounds.harm ?? 0).toBeLessThanOrEqual(budget);
    const fixAt = (each) => thresholdsFor('spelling', shippedPoint(threshold, each)).fix ?? 1;
    expect(fixAt(budget)).toBeGreaterThanOrEqual(fixAt(1));
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

describe('held-out.tsv', () => {
  const heldOut = heldOutOf([right(2), rowsOf(1, 'wrong', 0.9, { weight: 2.5 })]);
  const text = formatHeldOut(heldOut);

  test('reads back as it was written, with either line ending', () => {
    expect(text).toMatch(/^# basis \{"model":"embedded-1"/);
    expect(parseHeldOut(text.replaceAll('\n', '\r\n'))).toEqual(heldOut);
  });

  test.each([
    ['\twrong\t', '\tbad\t', 'held-out.tsv:12: not valid (label)'],
    ['\t2.5', '\t0.5', '(weight)'],
    ['"fix":0.8', '"fix":8', '(developed.spelling.fix)'],
    ['siteForms', 'forms', '(siteForms)'],
  ])('refuses %j changed to %j', (from, to, message) => {
    expect(() => parseHeldOut(text.replace(from, to))).toThrow(message);
  });
});
