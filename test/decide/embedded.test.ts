import { statSync, readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadShippedThreshold } from '../../src/project/calibration-file.ts';
import { loadWordings } from '../../src/evaluate/datasets.ts';
import { contrastRate } from '../../src/evaluate/contrast.ts';
import { contrastPairs } from '../../src/evaluate/wordings.ts';
import { parseFast } from '../../src/markdown/parse-fast.ts';
import { embeddedModel } from '../../src/decide/model/embedded.ts';
import { shippedPoint } from '../../src/decide/threshold/calibration.ts';
import { evidenceOf, excerptOf } from '../support/evidence.ts';

const model = embeddedModel({});
const point = shippedPoint(loadShippedThreshold(), 0.005);
const scored = async (cases, by = model) =>
  (await by.score(cases.map((each) => ({ sentence: '', evidence: evidenceOf(each) })))).map(
    (score) => score.probability,
  );

test("a site's own habit outvotes other sites, either way", async () => {
  const [server, javascript] = await scored([
    { word: { hangul: '서버', english: 'server' }, english: [41, 9] },
    { word: { hangul: '자바스크립트', english: 'JavaScript', isName: true }, hangul: [41, 9] },
  ]);
  expect(server).toBeGreaterThan(point.fix);
  expect(javascript).toBeLessThan(0.05);
});

test('more English never lowers the probability, and more Hangul never raises it', async () => {
  const count = fc.integer({ min: 1, max: 100_000 });
  await fc.assert(
    fc.asyncProperty(count, count, count, async (english, hangul, more) => {
      const [base, up, down] = await scored([
        { english: [english, 1], hangul: [hangul, 1] },
        { english: [english + more, 2], hangul: [hangul, 1] },
        { english: [english, 1], hangul: [hangul + more, 2] },
      ]);
      expect(up).toBeGreaterThanOrEqual(base - 1e-6);
      expect(down).toBeLessThanOrEqual(base + 1e-6);
    }),
    { seed: 1 },
  );
});

test('a rule moves the probability, and an unrelated excerpt does not', async () => {
  const under = (text) => ({ english: [1, 1], excerpts: text ? [excerptOf(text)] : [] });
  const [bare, english, hangul, unrelated] = await scored(
    ['', '로더는 영어로 쓴다.', '로더는 한글로 쓴다.', '로더가 느리면 캐시를 지운다.'].map(under),
  );
  expect(english).toBeGreaterThan(point.report);
  expect(hangul).toBeLessThan(0.25);
  expect(unrelated).toBe(bare);
});

test('the shipped graph still fits the excerpt features', async () => {
  const pairs = [...contrastPairs(loadWordings(), 'test')];
  expect((await contrastRate(pairs, { model, point, parse: parseFast })).value).toBeGreaterThanOrEqual(0.95);
});

test('the wasm runtime agrees with the native one', async () => {
  const cases = [{}, { english: [3, 2] }, { hangul: [9, 2], excerpts: [excerptOf('로더는 영어로 쓴다.')] }];
  const [native, wasm] = await Promise.all(
    ['native', 'wasm'].map((GATE_RUNTIME) => scored(cases, embeddedModel({ GATE_RUNTIME }))),
  );
  native.forEach((probability, index) => expect(wasm[index]).toBeCloseTo(probability, 5));
});

test('the model and the lexicon stay under 5 MB', () => {
  expect(readdirSync('model').reduce((sum, name) => sum + statSync(`model/${name}`).size, 0)).toBeLessThan(
    5e6,
  );
});
