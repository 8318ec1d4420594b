import type { Candidate, Surroundings } from '../terms/types.ts';
import { pairOf } from '../style/habit/usage.ts';
import type { WordDoubt } from './types.ts';

const HANGUL = /[가-힣]/;
const SURE_SOUND_SYLLABLES = 3;

export function meaningDoubt(
  candidate: Candidate,
  isBySound: boolean,
  rivalReadings: readonly string[],
): WordDoubt | undefined {
  if (rivalReadings.length > 0) return 'several-readings';
  if (candidate.loanword.isHomograph) return 'homograph';
  if (candidate.text.length === 1) return 'one-syllable';
  if (isBySound && candidate.text.length < SURE_SOUND_SYLLABLES) return 'by-sound';
  return candidate.isVerb ? 'verb' : undefined;
}

export function placeDoubt(
  { isQuoted, before, after }: Surroundings,
  change: { readonly text: string; readonly replacement: string },
  siteWritesPair: (pair: string) => boolean,
): WordDoubt | undefined {
  if (isQuoted) return 'quoted';
  const toHangul = HANGUL.test(change.replacement);
  // Respelling a word (쓰레드 풀), or putting it into its neighbour's Hangul (메인 thread), splits no phrase.
  if (toHangul === HANGUL.test(change.text)) return undefined;
  const splits = (neighbour: string, pair: string): boolean =>
    !(toHangul && HANGUL.test(neighbour)) && !siteWritesPair(pair);
  const isHalf =
    (before !== undefined && splits(before, pairOf(before, change.replacement))) ||
    (after !== undefined && splits(after, pairOf(change.replacement, after)));
  return isHalf ? 'half-phrase' : undefined;
}
