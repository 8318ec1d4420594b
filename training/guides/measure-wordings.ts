import type { Advise, GuideFile } from '../../src/style/guides/types.ts';
import { type Outcome, outcomeOf } from './outcome.ts';
import {
  type Contrast,
  FOR_ENGLISH,
  FOR_HANGUL,
  loadWordings,
  loadWords,
  render,
  type Split,
  type Word,
  type Wording,
} from './wordings.ts';

export interface WordingResult {
  readonly wording: Wording;
  /** `right` only if every direction is. A guide that says nothing is `backwards` if a rule is read into it. */
  readonly outcome: Outcome;
}

export function readWordings(split: Split, adviserOf: (guide: GuideFile) => Advise): WordingResult[] {
  const wordsFor = loadWords(split);
  return loadWordings(split).map((wording, index) => {
    const { kind, template } = wording;
    const nth = (words: Word[], step: number): Word => words[(index + step) % words.length] as Word;
    const word = nth(wordsFor(kind), 0);
    const cast = [word, nth(wordsFor('pair'), 1), nth(wordsFor('pair'), 2)];
    const term = { english: word.english, hangul: [word.hangul], korean: [], isName: kind === 'names' };
    const read = (contrast: Contrast): Outcome => {
      const advice = adviserOf({
        path: template.startsWith('{') ? 'guide.json' : 'guide.md',
        source: render(template, cast, contrast),
      })(term);
      if (kind === 'silent' || kind === 'part') return outcomeOf(advice, [], []);
      const wanted = template.includes('$N') ? word.korean : word[contrast[0]];
      return outcomeOf(advice, [wanted], [word[contrast[1]]]);
    };
    const outcomes = (
      kind === 'english' ? [FOR_ENGLISH] : kind === 'hangul' ? [FOR_HANGUL] : [FOR_ENGLISH, FOR_HANGUL]
    ).map(read);
    return {
      wording,
      outcome: (['backwards', 'missed'] as const).find((one) => outcomes.includes(one)) ?? 'right',
    };
  });
}
