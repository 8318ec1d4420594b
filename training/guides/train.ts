// Trains the reader of prose guides, and writes its file. The same on every run.
import { writeFileSync } from 'node:fs';
import { assetPath } from '../../src/assets.ts';
import { seeded } from '../../src/evaluate/random.ts';
import {
  forward,
  HIDDEN,
  type Network,
  OUTPUT_SIZE,
  READER_FILE,
  rowsOf,
  VERDICTS,
} from '../../src/style/guides/prose/network.ts';
import { type Example, examplesOf } from './examples.ts';

const EPOCHS = 10;
const RATE = 0.008;
/** Features are hidden at random, so that no one wording is learnt by heart. */
const DROPOUT = 0.5;
const MIN_WORDINGS = 8;

function sharedFeatures(examples: readonly Example[]): Uint32Array {
  const seen = new Map<number, { place: string; wordings: number }>();
  for (const { features, place } of examples)
    for (const feature of features) {
      const before = seen.get(feature);
      if (before?.place !== place) seen.set(feature, { place, wordings: (before?.wordings ?? 0) + 1 });
    }
  return Uint32Array.from(
    [...seen].filter(([, { wordings }]) => wordings >= MIN_WORDINGS),
    ([feature]) => feature,
  ).sort();
}

function fit(examples: readonly Example[], random: () => number): Network {
  const features = sharedFeatures(examples);
  const rows = Float32Array.from({ length: features.length * HIDDEN }, () => (random() - 0.5) * 0.05);
  const output = Float32Array.from({ length: OUTPUT_SIZE }, () => random() - 0.5);
  const network = { features, rows, output, scale: 1 };
  const cases = examples.map((example) => ({
    active: rowsOf(network, example.features),
    target: VERDICTS.indexOf(example.verdict),
  }));
  const steps = EPOCHS * cases.length;
  for (let step = 0; step < steps; step++) {
    const { active: all, target } = cases[Math.floor(random() * cases.length)] as (typeof cases)[number];
    const active = all.filter(() => random() >= DROPOUT);
    const rate = RATE * (1 - step / steps);
    const { hidden, probabilities } = forward(network, active);
    const back = new Float32Array(HIDDEN);
    for (const [verdict, probability] of probabilities.entries()) {
      const error = rate * (probability - Number(verdict === target));
      const start = verdict * (HIDDEN + 1);
      for (const [unit, value] of hidden.entries()) {
        if (value > 0) back[unit]! += error * output[start + unit]!;
        output[start + unit]! -= 0.1 * error * value;
      }
      output[start + HIDDEN]! -= error;
    }
    for (const row of active)
      for (let unit = 0; unit < HIDDEN; unit++) rows[row * HIDDEN + unit]! -= back[unit]!;
  }
  return { ...network, scale: 1 - DROPOUT };
}

function encode({ features, rows, scale, output }: Network): Buffer {
  const step =
    Float32Array.from(rows).reduce((largest, weight) => Math.max(largest, Math.abs(weight)), 0) / 127;
  const parts = [
    Float32Array.of(scale * step, ...output),
    features,
    Int8Array.from(rows, (weight) => Math.round(weight / step)),
  ];
  return Buffer.concat(parts.map((part) => new Uint8Array(part.buffer)));
}

const random = seeded(1);
const examples = examplesOf(random);
const network = fit(examples, random);
writeFileSync(assetPath(READER_FILE), encode(network));
console.log(`${READER_FILE}: ${network.features.length} features, from ${examples.length} examples`);
