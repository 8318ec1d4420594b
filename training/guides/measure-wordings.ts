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
  readonly group: string;
  /** `right` only if every direction is. A guide that says nothing is `backwards` if a rule is read into it. */
  readonly outcome: Outcome;
}

/** A wording that names no script can set any two forms against each other. */
const NAMES_A_SIDE =
  /\$[EHVNSTLM]|«|영[어문]|원[어문]|한글|한국어|음[차역]|english|korean|hangul|transliter/i;
const WITHIN_HANGUL: readonly Contrast[] = [
  ['hangul', 'korean'],
  ['korean', 'hangul'],
];

export function readWordings(split: Split, adviserOf: (guide: GuideFile) => Advise): WordingResult[] {
  const wordsFor = loadWords(split);
  return loadWordings(split).flatMap((wording, index) => {
    const { kind, template } = wording;
    const nth = (words: Word[], step: number): Word => words[(index + step) % words.length] as Word;
    const word = nth(wordsFor(kind), 0);
    const cast = [word, nth(wordsFor('pair'), 1), nth(wordsFor('pair'), 2)];
    const term = {
      english: word.english,
      hangul: [word.hangul],
      korean: [word.korean],
      isName: kind === 'names',
    };
    const read = (contrast: Contrast): Outcome => {
      const advice = adviserOf({
        path: template.startsWith('{') ? 'guide.json' : 'guide.md',
        source: render(template, cast, contrast),
      })(term);
      if (kind === 'silent' || kind === 'part') return outcomeOf(advice, [], []);
      const wanted = template.includes('$N') ? word.korean : word[contrast[0]];
      return outcomeOf(advice, [wanted], [word[contrast[1]]]);
    };
    const result = (group: string, contrasts: readonly Contrast[]): WordingResult => {
      const outcomes = contrasts.map(read);
      return {
        wording,
        group,
        outcome: (['backwards', 'missed'] as const).find((one) => outcomes.includes(one)) ?? 'right',
      };
    };
    if (kind === 'silent' || kind === 'part') return [result('no rule', [FOR_ENGLISH, FOR_HANGUL])];
    const sides =
      kind === 'english' ? [FOR_ENGLISH] : kind === 'hangul' ? [FOR_HANGUL] : [FOR_ENGLISH, FOR_HANGUL];
    const hasBothForms =
      !/\$[WX][23]/.test(template) &&
      /\$W\b/.test(template) &&
      /\$X\b/.test(template) &&
      !NAMES_A_SIDE.test(template);
    return [
      result('English or Hangul', sides),
      ...(hasBothForms ? [result('two Korean forms', WITHIN_HANGUL)] : []),
    ];
  });
}
