import { describe, expect, test } from 'vitest';
import { sectionsOf } from '../../src/evaluate/report/sections.ts';
import { readSentences, SENTENCES_FILE } from '../../src/evaluate/sentences.ts';
import { readAsset } from '../../src/host.ts';
import { KINDS } from '../../src/terms/kinds.ts';
import { heldOutEvaluation } from '../../training/model/results.ts';
import { fixedUpTo, heldOutOf, rowsOf } from './held-out.ts';

describe('the shipped sentences', () => {
  const sentences = readSentences();
  const [line] = readAsset(SENTENCES_FILE).split('\n');

  test('have every kind, both right and not', () => {
    const seen = sentences.map(({ state, label }) => `${state.evidence.kind} ${label === 'right'}`);
    expect(new Set(seen).size).toBe(2 * KINDS.length);
  });

  test('are states that a site could give', () => {
    const impossible = sentences.filter(({ state: { place, evidence } }) => {
      const { written, wanted } = evidence;
      const isMiscounted = ({ uses, posts }) => posts > uses || (uses > 0 && posts === 0);
      return !place.sentence.startsWith(written.text, place.at) || [written, wanted].some(isMiscounted);
    });
    expect(impossible).toEqual([]);
  });

  test('read the same with a BOM, CRLF and decomposed Hangul', () => {
    expect(readSentences(`\uFEFF${line.normalize('NFD')}\r\n\r\n`)).toEqual(sentences.slice(0, 1));
  });

  test.each([
    ['{', 'JSON'],
    [line.replace('"format":2', '"format":1'), 'format'],
    [line.replace('"uses":', '"uses":-'), 'evidence.written.uses'],
  ])('name the line and field of bad row %#', (bad, field) => {
    expect(() => readSentences(`\n${bad}`)).toThrow(`sentences.jsonl:2: not valid (${field})`);
  });
});

describe('held-out', () => {
  const at = (count, label, sample, kind?) => rowsOf(count, label, [`${sample}@0.9`], kind);
  const sampled = heldOutOf([
    at(300, 'right', 'fix'),
    at(10, 'right', 'fix', 'translation'),
    at(8, 'right', 'warning'),
    at(2, 'unwanted', 'warning'),
  ]);
  const heldOut = {
    ...sampled,
    trials: sampled.trials.map((trial) => ({ ...trial, reported: 10 * trial.reported })),
  };

  test('scales the warnings up from their sample, and counts a reported kind among them', () => {
    expect(heldOutEvaluation(heldOut, 0.005).targets).toMatchObject({
      fixed: 300 / 390,
      warningsRight: 90 / 110,
    });
  });

  test.each([
    [
      heldOut,
      0.005,
      /^Certified: on 1 site .* 300 of 300 auto-fixes are right.* at least 99\.0% .* at most 1\.0% wrong\.$/,
    ],
    [heldOut, 0.0001, /^No threshold keeps within your errorBudget/],
    [
      heldOutOf([rowsOf(99, 'right', fixedUpTo(1)), rowsOf(1, 'wrong', fixedUpTo(1))]),
      0.005,
      /^Not certified: .* 99 of 100 .* at most 4\.7% wrong, which falls short/,
    ],
  ])('opens with verdict %#', (table, budget, verdict) => {
    expect(sectionsOf(heldOutEvaluation(table, budget), 'en', 5)[0]).toMatch(verdict);
  });
});
