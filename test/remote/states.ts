export const countOf = (text, uses, inPost = 0) => ({ text, uses, posts: Math.ceil(uses / 4), inPost });

/** 로더 → loader, which the site wrote `english` and `hangul` times. */
export function stateOf(english, hangul, sentence = '로더를 바꿨다.', evidence = {}) {
  const sides = { written: countOf('로더', hangul), wanted: countOf('loader', english) };
  return {
    place: { sentence, at: sentence.indexOf('로더') },
    evidence: {
      term: 'loader',
      kind: 'to-english',
      ...sides,
      sides,
      others: [],
      english: { inPhrases: 0, inCode: countOf('loader', 0) },
      advice: [],
      ...evidence,
    },
  };
}

/** An excerpt that names the term, and that the reader made nothing of. */
export const unread = (text, context = []) => ({
  excerpt: { path: 'secret/guide.md', line: 3, text, context, namesWord: true },
  wanted: [],
  unwanted: [],
});
