import { rowFinder } from './rows.ts';
import { soundMatcher } from './sound-matcher.ts';
import { spellingModel } from './spelling-model.ts';
import { isSpeltLikeLoanword } from './syllables.ts';
import type { Lexicon, Loanword } from './types.ts';
import { hasWord } from './word-set.ts';

/** The compiled data. Each table is read when it is first needed. */
export interface LexiconData {
  /** Rows of a Hangul spelling, its marks and its readings. The first word of a phrase also has a row, with a space after it. */
  readonly loanwords: () => string;
  /** Rows of an `englishKey` and its Hangul spellings. */
  readonly spellings: () => string;
  /** Rows of a key, a mark and the maker's spellings. */
  readonly names: () => string;
  /** Rows of a key and its translations, in both directions. */
  readonly translations: () => string;
  /** Rows of a Korean noun and its spellings. */
  readonly nouns: () => string;
  readonly sounds: () => string;
  readonly otherLoanwordHashes: () => Uint32Array;
  readonly koreanHashes: Uint32Array;
  readonly syllableWeights: Int8Array;
}

export const NAME_MARK = 'n';
export const HOMOGRAPH_MARK = 'h';

export const WORD_MARK = 'w';
export const LOOSE_MARK = '?';

const NONE: readonly never[] = [];

export function createLexicon(data: LexiconData): Lexicon {
  const rowOf = rowFinder(data.loanwords, (row, hangul) => (row === '' ? null : parseRow(row, hangul)));
  const lookup = (hangul: string): Loanword | undefined => rowOf(hangul) ?? undefined;
  const spellingsOf = rowFinder(data.spellings, (row) =>
    row.split('\t').flatMap((hangul) => lookup(hangul) ?? []),
  );
  const model = spellingModel(data.sounds);
  const isKorean = (hangul: string): boolean =>
    lookup(hangul)?.isHomograph ?? hasWord(data.koreanHashes, hangul);

  const translationsOf = rowFinder(data.translations, (row) =>
    row
      .split('\t')
      .map((cell) => ({ text: cell.replace(LOOSE_MARK, ''), isLoose: cell.endsWith(LOOSE_MARK) })),
  );

  return {
    lookup,
    nameOf: rowFinder(data.names, (row) => {
      const [mark, ...spellings] = row.split('\t');
      return { spellings, isAlsoWord: mark === WORD_MARK };
    }),
    translationsOf: (key) => translationsOf(key) ?? NONE,
    noun: rowFinder(data.nouns, (row): readonly string[] => (row === '' ? NONE : row.split('\t'))),
    isOtherLoanword: (hangul) => hasWord(data.otherLoanwordHashes(), hangul),
    isKorean,
    startsPhrase: (hangul) => rowOf(`${hangul} `) !== undefined,
    spellingsOf: (key) => spellingsOf(key) ?? NONE,
    mayBeLoanword: (hangul) => isSpeltLikeLoanword(data.syllableWeights, hangul) && !isKorean(hangul),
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
