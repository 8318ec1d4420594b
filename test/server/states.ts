/** A state for 로더, which the house wrote `english` and `hangul` times. */
export function stateOf(english, hangul, sentence = '로더를 바꿨다.', evidence = {}) {
  const tally = (uses) => ({ uses, files: Math.ceil(uses / 4) });
  return {
    sentence,
    evidence: {
      word: { hangul: '로더', english: 'loader', variants: [], isName: false },
      excerpts: [],
      habit: {
        english: tally(english),
        hangul: tally(hangul),
        relatedEnglish: 0,
        relatedHangul: 0,
        inPhrases: 0,
        inCode: 0,
      },
      isGuessed: false,
      englishInPost: 0,
      houseLean: { english: 0, hangul: 0 },
      ...evidence,
    },
  };
}
