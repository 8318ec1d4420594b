/** Evidence on 로더 from `[uses, posts]` in each script. */
export function evidenceOf({ english = [0, 0], hangul = [0, 0], word = {}, ...rest } = {}) {
  const tally = ([uses, files]) => ({ uses, files });
  return {
    word: { hangul: '로더', english: 'loader', variants: [], isName: false, ...word },
    isGuessed: false,
    excerpts: [],
    habit: {
      english: tally(english),
      hangul: tally(hangul),
      relatedEnglish: 0,
      relatedHangul: 0,
      inPhrases: 0,
      inCode: 0,
    },
    englishInPost: 0,
    siteLean: { english: 20, hangul: 100 },
    ...rest,
  };
}

export const excerptOf = (text, namesWord = true) => ({
  path: 'guide.md',
  line: 1,
  text,
  context: [],
  namesWord,
});
