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
  readonly sounds: () => string;
  readonly koreanHashes: Uint32Array;
  readonly syllableWeights: Int8Array;
}

export const NAME_MARK = 'n';
export const HOMOGRAPH_MARK = 'h';

const NONE: readonly Loanword[] = [];

export function createLexicon(data: LexiconData): Lexicon {
  const rowOf = rowFinder(data.loanwords, (row, hangul) => (row === '' ? null : parseRow(row, hangul)));
  const lookup = (hangul: string): Loanword | undefined => rowOf(hangul) ?? undefined;
  const spellingsOf = rowFinder(data.spellings, (row) =>
    row.split('\t').flatMap((hangul) => lookup(hangul) ?? []),
  );
  const model = spellingModel(data.sounds);
  const isKorean = (hangul: string): boolean =>
    lookup(hangul)?.isHomograph ?? hasWord(data.koreanHashes, hangul);

  return {
    lookup,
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
