import { endingOf } from './hangul/letters.ts';
import { agrees } from './hangul/particle.ts';
import { canFollow, startsTail, tailKind } from './hangul/tail.ts';
import type { Lexicon, Loanword } from './lexicon/types.ts';
import { compoundOf, joinedToKorean } from './compound.ts';

/** A known loanword in a token, which is an unbroken run of syllables. */
interface Known {
  readonly kind: 'known';
  readonly loanword: Loanword;
  /** The length of the Korean prefix or noun before it: 재렌더링. */
  readonly offset: number;
  /** Empty when a Korean noun follows instead: 데이터구조. */
  readonly tail: string;
}

interface Unknown {
  readonly kind: 'unknown';
  readonly stems: readonly string[];
}

export type Reading = Known | Unknown | { readonly kind: 'korean' };

const KOREAN: Reading = { kind: 'korean' };
export const LONGEST_TOKEN = 30;
/** Particles and verb endings, whole or cut short, that no loanword ends in. */
const KOREAN_ENDING =
  /(?:[을를은는의며요죠으에]|에서|부터|[가-힣]니다|[입합됩습꿉냅립뭅]니|더라도?|다시피|[어아워꿔와뀌][보봅볼봐].{0,2}|십시오|.들|[했았었겠꿨뀌바].?[다어고])$/;

function known(loanword: Loanword, tail: string, offset = 0): Known {
  return { kind: 'known', loanword, offset, tail };
}

/** Each stem that leaves a valid tail, longest first. */
export function stemsOf(token: string): string[] {
  const stems = [token];
  if (token.length > LONGEST_TOKEN) return stems;
  for (let length = token.length - 1; length > 0; length--) {
    if (!startsTail(token.charCodeAt(length))) continue;
    const tail = token.slice(length);
    if (tailKind(tail) && canFollow(token.slice(0, length), tail)) stems.push(token.slice(0, length));
  }
  return stems;
}

function firstKnown(
  token: string,
  stems: readonly string[],
  find: (stem: string) => Loanword | undefined,
): Known | undefined {
  let slip: Known | undefined;
  for (const stem of stems) {
    const loanword = find(stem);
    if (!loanword) continue;
    const reading = known(loanword, token.slice(stem.length));
    if (agrees(endingOf(stem), reading.tail)) return reading;
    slip ??= reading;
  }
  return slip;
}

function firstJoined(token: string, stems: readonly string[], lexicon: Lexicon): Known | undefined {
  for (const stem of stems) {
    const joined = joinedToKorean(stem, lexicon);
    if (joined)
      return known(joined.loanword, joined.offset > 0 ? token.slice(stem.length) : '', joined.offset);
  }
  return undefined;
}

export function readingOf(token: string, lexicon: Lexicon): Reading {
  if (token.length > LONGEST_TOKEN) return KOREAN;
  // A particle set off by a space (`x` 로) is far commoner than a loanword of that spelling.
  if (token.length === 1 && tailKind(token) === 'particle') return KOREAN;
  const whole = lexicon.lookup(token);
  if (whole) return known(whole, '');
  if (lexicon.isKorean(token)) return KOREAN;

  const stems = stemsOf(token);
  const listed = firstKnown(token, stems, lexicon.lookup);
  const listedLength = listed?.loanword.hangul.length ?? 0;
  if (stems.some((stem) => stem.length > Math.max(listedLength, 1) && lexicon.isKorean(stem))) return KOREAN;
  const found =
    listed ??
    firstKnown(token, stems, (stem) => compoundOf(stem, lexicon)) ??
    firstJoined(token, stems, lexicon);
  if (found) return found;

  const shortest = stems.at(-1) ?? token;
  if (shortest.length === 1 && lexicon.isKorean(shortest)) return KOREAN;
  const possible = stems.filter((stem) => !KOREAN_ENDING.test(stem) && lexicon.mayBeLoanword(stem));
  return possible.length > 0 ? { kind: 'unknown', stems: possible } : KOREAN;
}
