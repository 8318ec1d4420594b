const FIRST_SYLLABLE = 0xac00;
export const SYLLABLE_COUNT = 11_172;
/** Stored weights are log-likelihood ratios in this many steps to the nat. */
export const STEPS_PER_NAT = 10;
/** Ordinary Korean words score lower, and all but a few loanwords higher. */
const LEAST_FOR_LOANWORD = -4;

export function syllableIndex(word: string, at: number): number {
  return word.charCodeAt(at) - FIRST_SYLLABLE;
}

/** How much likelier these syllables are in a loanword than in a Korean word, in nats. */
export function foreignness(weights: Int8Array, word: string): number {
  let sum = 0;
  for (let at = 0; at < word.length; at++) sum += weights[syllableIndex(word, at)] ?? -Infinity;
  return sum / STEPS_PER_NAT;
}

export function isSpeltLikeLoanword(weights: Int8Array, word: string): boolean {
  return word.length > 1 && foreignness(weights, word) >= LEAST_FOR_LOANWORD;
}
