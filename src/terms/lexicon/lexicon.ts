import { once } from '../../base/memo.ts';
import { soundMatcher } from './sound-matcher.ts';
import { spellingModel } from './spelling-model.ts';
import { isSpeltLikeLoanword } from './syllables.ts';
import { hasWord, rowFinder } from './tables.ts';
import type { Lexicon, Loanword, Name, Spelling, Standing } from './types.ts';

/**
 * The compiled tables:
 * - `loanwords`: a Hangul spelling, its marks and its readings. The first word of a phrase also has a row, with a space after it.
 * - `english`: an `englishKey` and its Hangul spellings.
 * - `names`: a key, a mark and the maker's spellings.
 * - `translations`: a key and its translations, in both directions.
 * - `nouns`: a Korean noun and its spellings.
 * - `grades`: a spelling, its grade and the word's right spellings. `spacing`: a key, its spaced form and its marks.
 * - `standing`: an English key and how far it has settled. `senses`: a Hangul key, and its terms each with its share.
 * - `field`: a key, and its forms each with its votes. The row `GAUGE` has the terms that show a site's leaning.
 * - `sounds` and `syllables`: the spelling model, and a weight for each syllable.
 * - `korean` and `others`: the hashes of Korean words, and of loanwords that only dictionaries know.
 */
export const TABLES = [
  'loanwords',
  'english',
  'names',
  'translations',
  'nouns',
  'grades',
  'spacing',
  'standing',
  'senses',
  'field',
  'sounds',
  'syllables',
  'korean',
  'others',
] as const;
export type Table = (typeof TABLES)[number];

export const NAME_MARK = 'n';
export const HOMOGRAPH_MARK = 'h';

export const LOOSE_MARK = '?';

export const GAUGE = '*';

const NONE: readonly never[] = [];

/** Each table is read when it is first needed. */
export function createLexicon(read: (table: Table) => ArrayBuffer): Lexicon {
  const korean = once(() => new Uint32Array(read('korean')));
  const others = once(() => new Uint32Array(read('others')));
  const syllables = once(() => new Int8Array(read('syllables')));
  const rowOf = rowFinder(
    () => read('loanwords'),
    (row, hangul) => (row === '' ? null : parseRow(row, hangul)),
  );
  const lookup = (hangul: string): Loanword | undefined => rowOf(hangul) ?? undefined;
  const spellingsOf = rowFinder(
    () => read('english'),
    (row) => row.split('\t').flatMap((hangul) => lookup(hangul) ?? []),
  );
  const model = spellingModel(() => read('sounds'));
  const isKorean = (hangul: string): boolean => lookup(hangul)?.isHomograph ?? hasWord(korean(), hangul);

  const translationsOf = rowFinder(
    () => read('translations'),
    (row) =>
      row
        .split('\t')
        .map((cell) => ({ text: cell.replace(LOOSE_MARK, ''), isLoose: cell.endsWith(LOOSE_MARK) })),
  );

  const votesFor = rowFinder(() => read('field'), parseNumbers);

  return {
    lookup,
    spellingOf: rowFinder(
      () => read('grades'),
      (row) => {
        const [grade, ...right] = row.split('\t');
        return { grade: grade as Spelling['grade'], right };
      },
    ),
    spacingOf: rowFinder(
      () => read('spacing'),
      (row) => {
        const [spaced = '', marks = ''] = row.split('\t');
        return {
          spaced,
          isSolid: marks === 'solid',
          isWhole: marks !== 'apart',
          isApart: marks.endsWith('apart'),
        };
      },
    ),
    standingOf: rowFinder(
      () => read('standing'),
      (row) => row as Standing,
    ),
    sensesOf: rowFinder(() => read('senses'), parseNumbers),
    votesFor,
    gauge: () => votesFor(GAUGE) ?? new Map(),
    nameOf: rowFinder(
      () => read('names'),
      (row) => {
        const [mark, ...spellings] = row.split('\t');
        return {
          spellings,
          isAlsoWord: mark === 'word' || mark === 'exact',
          mark: (mark || undefined) as Name['mark'],
        };
      },
    ),
    translationsOf: (key) => translationsOf(key) ?? NONE,
    noun: rowFinder(
      () => read('nouns'),
      (row): readonly string[] => (row === '' ? NONE : row.split('\t')),
    ),
    isOtherLoanword: (hangul) => hasWord(others(), hangul),
    isKorean,
    startsPhrase: (hangul) => rowOf(`${hangul} `) !== undefined,
    spellingsOf: (key) => spellingsOf(key) ?? NONE,
    mayBeLoanword: (hangul) => isSpeltLikeLoanword(syllables(), hangul) && !isKorean(hangul),
    soundMatcher: (english) => soundMatcher(model, english),
  };
}

function parseRow(row: string, hangul: string): Loanword {
  const [marks = '', first = '', ...others] = row.split('\t');
  return {
    hangul,
    english: [first, ...others],
    isName: marks.includes(NAME_MARK),
    isHomograph: marks.includes(HOMOGRAPH_MARK),
  };
}

/** Cells of `text|number`. */
function parseNumbers(row: string): ReadonlyMap<string, number> {
  return new Map(
    row
      .split('\t')
      .map((cell) => [cell.slice(0, cell.lastIndexOf('|')), Number(cell.slice(cell.lastIndexOf('|') + 1))]),
  );
}
