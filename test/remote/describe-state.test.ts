import fc from 'fast-check';
import { expect, it } from 'vitest';
import { describeState } from '../../src/remote/describe-state.ts';
import { WORDING } from '../../src/remote/questions.ts';
import { countOf, stateOf, unread } from './states.ts';

it('has the wording that thresholds were measured on', () => {
  const state = stateOf(41, 1, '로더를 "바꿨다".', {
    isName: true,
    advice: [unread('| loader |\r\n로더 |'.normalize('NFD'), ['안내', '용어집', '| 원문 | 번역 |'])],
    others: [countOf('로우더', 0, 2)],
    english: { inPhrases: 3, inCode: countOf('loader', 2) },
  });
  expect([WORDING, ...describeState(state).split('\n')]).toEqual([
    2,
    'A draft for a Korean site has "로더", which may be the name "loader".',
    'The site writes "로더" 1 time in 1 other post.',
    'The site writes "loader" 41 times in 11 other posts.',
    'The site writes "로우더" never in other posts, and 2 times in this one.',
    'Inside English phrases: 3 times.',
    'As code: 2 times.',
    'Style guide: "용어집 > | 원문 | 번역 | > | loader | 로더 |"',
    'Draft sentence: "로더를 \\"바꿨다\\"."',
  ]);
});

it('keeps the word in view, on one short line, in any text', () => {
  const filler = fc.string({
    unit: fc.constantFrom('가', '😀', '\n', ' ', 'İ', 'a'),
    maxLength: 900,
    size: 'max',
  });
  const property = fc.property(filler, filler, (before, after) => {
    const sentence = `${before}로더${after}`.replace(/\s+/g, ' ');
    const state = stateOf(0, 0, sentence, { advice: [unread(`${before}Loader${after}`)] });
    const [guide, draft, ...rest] = describeState(state).split('\n').slice(3);
    expect(rest).toEqual([]);
    expect(guide).toMatch(/^Style guide: "(?=.*Loader).{1,202}"$/u);
    expect(draft).toMatch(/^Draft sentence: "(?=.*로더).{1,162}"$/u);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
