import {
  foreignness,
  STEPS_PER_NAT,
  SYLLABLE_COUNT,
  syllableIndex,
} from '../../src/terms/lexicon/syllables.ts';

const ROUNDS = 3;
const UNSEEN_COUNT = 0.05;

function logShares(words: readonly string[]): Float64Array {
  const counts = new Float64Array(SYLLABLE_COUNT).fill(UNSEEN_COUNT);
  for (const word of words) {
    for (let at = 0; at < word.length; at++) {
      const index = syllableIndex(word, at);
      counts[index] = (counts[index] ?? 0) + 1;
    }
  }
  const total = counts.reduce((sum, count) => sum + count);
  return counts.map((count) => Math.log(count / total));
}

/** The dictionary does not mark its loanwords, so each round drops those that the last round found. */
export function syllableWeights(
  loanwords: readonly string[],
  dictionary: readonly string[],
  foreignAbove: number,
): Int8Array {
  const foreign = logShares(loanwords);
  const unseen = Math.min(...foreign);
  let weights = new Int8Array(SYLLABLE_COUNT);
  for (let round = 0; round < ROUNDS; round++) {
    const korean = logShares(dictionary.filter((word) => foreignness(weights, word) <= foreignAbove));
    weights = Int8Array.from(foreign, (share, index) => {
      const ratio = share - (korean[index] ?? 0);
      // A syllable that neither kind of word has is no evidence of a loanword.
      const weight = share === unseen ? Math.min(ratio, -foreignAbove) : ratio;
      return Math.max(-127, Math.min(127, Math.round(weight * STEPS_PER_NAT)));
    });
  }
  return weights;
}
