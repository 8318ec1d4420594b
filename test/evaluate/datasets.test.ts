import { describe, expect, test } from 'vitest';
import { sectionsOf } from '../../src/evaluate/report/sections.ts';
import { readSentences, SENTENCES_FILE } from '../../src/evaluate/sentences.ts';
import { readAsset } from '../../src/host.ts';
import { KINDS } from '../../src/terms/kinds.ts';
import { heldOutEvaluation } from '../../training/model/results.ts';
import { heldOutOf, rowsOf } from './held-out.ts';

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
    [line.replace(/"format":\d+/, '"format":1'), 'format'],
    [line.replace('"uses":', '"uses":-'), 'evidence.written.uses'],
  ])('name the line and field of bad row %#', (bad, field) => {
    expect(() => readSentences(`\n${bad}`)).toThrow(`sentences.jsonl:2: not valid (${field})`);
  });
});

describe('held-out', () => {
  const heldOut = heldOutOf([
    rowsOf(300, 'right'),
    rowsOf(10, 'right', 0.9, { stratum: 'translation' }),
    rowsOf(8, 'right', 0.7, { action: 'report', weight: 10 }),
    rowsOf(2, 'unwanted', 0.7, { action: 'report', weight: 10 }),
    rowsOf(5, 'wrong', 0.7, { action: 'report', stratum: 'rule', scene: 'rules' }),
  ]);

  test("scales the warnings up from their sample, with an uncertified stratum's fixes and without rules", () => {
    expect(heldOutEvaluation(heldOut, 0.005).targets).toMatchObject({
      warningsRight: 90 / 110,
      byStratum: {
        translation: { fixes: { total: 0 }, warnings: { count: 10, total: 10 } },
        rule: { warnings: { count: 0, total: 5 } },
      },
    });
  });

  test('shows no fix where no threshold keeps within the budget', () => {
    expect(heldOutEvaluation(heldOut, 0.0001).targets.byScene.published.fixes.total).toBe(0);
  });

  test.each([
    [
      heldOut,
      0.005,
      /^Certified: on 1 site .* 3 drafts .* 300 of 300 auto-fixes are right.* at least 99\.0% .* at most 1\.0% wrong\.$/,
    ],
    [heldOut, 0.0001, /^No threshold keeps within your errorBudget/],
    [
      heldOutOf([rowsOf(99, 'right'), rowsOf(1, 'wrong')]),
      0.005,
      /^Not certified: .* 99 of 100 .* at most 4\.7% wrong, which falls short/,
    ],
  ])('opens with verdict %#', (table, budget, verdict) => {
    expect(sectionsOf(heldOutEvaluation(table, budget), 'en', 5)[0]).toMatch(verdict);
  });
});
