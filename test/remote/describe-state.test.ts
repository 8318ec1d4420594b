import fc from 'fast-check';
import { expect, it } from 'vitest';
import { describeState } from '../../src/remote/describe-state.ts';
import { WORDING } from '../../src/remote/questions.ts';
import { stateOf } from './states.ts';

const excerpt = (text, context = []) => ({
  path: 'secret/guide.md',
  line: 3,
  text,
  context,
  namesWord: true,
});

it('has the wording that thresholds were measured on', () => {
  const state = stateOf(0, 0, '로더를\r\n"바꿨다".'.normalize('NFD'), {
    word: { hangul: '로더', english: 'loader', variants: [], isName: true },
    excerpts: [excerpt('| loader | 로더 |', ['안내', '용어집', '| 원문 | 번역 |'])],
    habit: {
      english: { uses: 41, files: 9 },
      hangul: { uses: 1, files: 1 },
      relatedEnglish: 5,
      relatedHangul: 0,
      inPhrases: 3,
      inCode: 2,
    },
    englishInPost: 1,
    siteLean: { english: 20, hangul: 100 },
  });
  expect([WORDING, ...describeState(state).split('\n')]).toEqual([
    1,
    'A Korean site can write a word in English ("loader") or in Hangul ("로더").',
    'The word is a name.',
    'Habit in other posts: English 41 times in 9 posts, Hangul 1 time in 1 post.',
    'In this post: English 1 time.',
    'Inside English phrases: 3 times.',
    'As code: 2 posts.',
    'Related words: 5 English, 0 Hangul.',
    "The site's loanwords: 20 English, 100 Hangul.",
    'Style guide: "용어집 > | 원문 | 번역 | > | loader | 로더 |"',
    'Draft sentence: "로더를 \\"바꿨다\\"."',
  ]);
});

it('leaves out counts of nothing', () => {
  expect(describeState(stateOf(0, 0)).split('\n').slice(1)).toEqual([
    'Habit in other posts: English never, Hangul never.',
    'Draft sentence: "로더를 바꿨다."',
  ]);
});

it('keeps the word in view, on one short line, in any text', () => {
  const filler = fc.string({
    unit: fc.constantFrom('가', '😀', '\n', ' ', 'İ', 'a'),
    maxLength: 900,
    size: 'max',
  });
  const property = fc.property(filler, filler, (before, after) => {
    const state = stateOf(0, 0, `${before}로더${after}`, { excerpts: [excerpt(`${before}Loader${after}`)] });
    const [, , guide, sentence, ...rest] = describeState(state).split('\n');
    expect(rest).toEqual([]);
    expect(guide).toMatch(/^Style guide: "(?=.*Loader).{1,142}"$/u);
    expect(sentence).toMatch(/^Draft sentence: "(?=.*로더).{1,162}"$/u);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
