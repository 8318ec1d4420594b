import { distance } from 'fastest-levenshtein';
import { memoize } from '../base/memo.ts';
import { tailKind } from './hangul/tail.ts';
import type { Lexicon } from './lexicon/types.ts';

/** A final consonant as the initial that the same key types, so that 스렏 is one key short of 스레드. */
const FINALS = 'ᆨᆩᆫᆮᆯᆷᆸᆺᆻᆼᆽᆾᆿᇀᇁᇂ';
const INITIALS = 'ᄀᄁᄂᄃᄅᄆᄇᄉᄊᄋᄌᄎᄏᄐᄑᄒ';

const CONSONANTS = 19;
const FIRST_VOWEL = 0x1161;

const keystrokesOf = memoize(
  (word: string) =>
    word.normalize('NFD').replace(/[\u11A8-\u11C2]/g, (final) => INITIALS[FINALS.indexOf(final)] ?? final),
  50_000,
);

export function jamoDistance(one: string, other: string): number {
  return distance(keystrokesOf(one), keystrokesOf(other));
}

function lacksOneSyllable(written: string, wanted: string): boolean {
  return written.length + 1 === wanted.length && distance(written, wanted) === 1;
}

/**
 * How many slips of the hand make one word of the other: a wrong, extra or missing key, two keys in each other's
 * place, or a syllable left out. The right word with more before or after it is a compound.
 */
export function keysBetween(written: string, wanted: string): number {
  const isFar = Math.abs(written.length - wanted.length) > 1 || distance(written, wanted) > 2;
  if (isFar || written.includes(wanted)) return Infinity;
  if (wanted.length > 2 && lacksOneSyllable(written, wanted)) return 1;
  const keys = jamoDistance(written, wanted);
  const sorted = (word: string): string => [...keystrokesOf(word)].sort().join('');
  return keys === 2 && sorted(written) === sorted(wanted) ? 1 : keys;
}

/** One or two jamo away, or short of a syllable. A short word is too near too many others for two. */
function mayBeTypoOf(written: string, wanted: string): boolean {
  // The right word with more after it is a compound: 우테코때.
  if (written.startsWith(wanted) || Math.abs(written.length - wanted.length) > 1) return false;
  if (wanted.length > 2 && lacksOneSyllable(written, wanted)) return true;
  return jamoDistance(written, wanted) <= (Math.min(written.length, wanted.length) > 2 ? 2 : 1);
}

/** One bit for each jamo of a word. Jamo that share a bit only let more words through. */
function jamoBits(word: string): number {
  let bits = 0;
  for (const jamo of keystrokesOf(word)) {
    const code = jamo.charCodeAt(0);
    bits |= 1 << (code < FIRST_VOWEL ? code : CONSONANTS + (code % (32 - CONSONANTS)));
  }
  return bits;
}

function withoutTwoBits(bits: number): number {
  const rest = bits & (bits - 1);
  return rest & (rest - 1);
}

/** The words that a written one may be a typo of. Most are ruled out by their jamo alone, of which a syllable has three. */
export function typoFinder(words: readonly string[]): (written: string) => string[] {
  const bits = Int32Array.from(words, jamoBits);
  return (written) => {
    const own = jamoBits(written);
    const near: string[] = [];
    for (let index = 0; index < bits.length; index++) {
      const other = bits[index] ?? 0;
      if (withoutTwoBits(own & ~other) !== 0) continue;
      const lacking = withoutTwoBits(other & ~own);
      const wanted = words[index] ?? '';
      if ((lacking & (lacking - 1)) === 0 && mayBeTypoOf(written, wanted)) near.push(wanted);
    }
    return near;
  };
}

const FIRST_SYLLABLE = 0xac00;
/** A syllable's initial, vowel and final: the step between two of each, and how many there are. */
const JAMO = [
  [588, 19],
  [28, 21],
  [1, 28],
] as const;

/** The rightly spelt loanwords that differ from this in one jamo. A short word is near too many. */
export function wordsOneKeyFrom(written: string, lexicon: Lexicon): string[] {
  const words: string[] = [];
  for (let at = 0; written.length > 2 && at < written.length; at++) {
    const code = written.charCodeAt(at);
    for (const [step, count] of JAMO) {
      const own = Math.floor((code - FIRST_SYLLABLE) / step) % count;
      for (let other = 0; other < count; other++) {
        const word =
          written.slice(0, at) + String.fromCharCode(code + (other - own) * step) + written.slice(at + 1);
        if (other !== own && lexicon.lookup(word) && lexicon.spellingOf(word)?.grade !== 'error')
          words.push(word);
      }
    }
  }
  return words;
}

/** Whether the syllable that differs may be the sentence's ending, after a word that lost its last: 엔드포인다. */
export function takesEnding(written: string, wanted: string): boolean {
  const kind = tailKind(written.slice(-1));
  return written.slice(0, -1) === wanted.slice(0, -1) && (kind === 'particle' || kind === 'copula');
}
