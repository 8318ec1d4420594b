import { distance } from 'fastest-levenshtein';
import { memoize } from '../base/memo.ts';

/** A final consonant as the initial that the same key types, so that 스렏 is one key short of 스레드. */
const FINALS = 'ᆨᆩᆫᆮᆯᆷᆸᆺᆻᆼᆽᆾᆿᇀᇁᇂ';
const INITIALS = 'ᄀᄁᄂᄃᄅᄆᄇᄉᄊᄋᄌᄎᄏᄐᄑᄒ';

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

/** One or two jamo away, or short of a syllable. A short word is too near too many others for two. */
export function mayBeTypoOf(written: string, wanted: string): boolean {
  // The right word with more after it is a compound: 우테코때.
  if (written.startsWith(wanted) || Math.abs(written.length - wanted.length) > 1) return false;
  if (wanted.length > 2 && lacksOneSyllable(written, wanted)) return true;
  return jamoDistance(written, wanted) <= (Math.min(written.length, wanted.length) > 2 ? 2 : 1);
}
