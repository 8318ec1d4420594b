import { endingOf } from '../hangul/letters.ts';
import { agrees } from '../hangul/particle.ts';
import { canFollow, tailKind } from '../hangul/tail.ts';
import type { Lexicon, Loanword } from '../lexicon/types.ts';
import { compoundOf } from './compound.ts';

/** A known loanword in a token, which is an unbroken run of syllables. */
export interface Known {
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
const LONGEST_TOKEN = 30;
const MEMO_LIMIT = 200_000;
const KOREAN_PREFIXES = '재비역미무초첫각새총';

function known(loanword: Loanword, tail: string, offset = 0): Known {
  return { kind: 'known', loanword, offset, tail };
}

/** Each stem that leaves a valid tail, longest first. */
export function stemsOf(token: string): string[] {
  const stems = [token];
  for (let length = token.length - 1; length > 0; length--) {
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

/** Short and doubtful words turn up inside other words by chance. */
function canBeJoined(loanword: Loanword | undefined): loanword is Loanword {
  return loanword !== undefined && loanword.hangul.length > 1 && !loanword.isHomograph;
}

function joinedToKorean(token: string, stems: readonly string[], lexicon: Lexicon): Known | undefined {
  const isNoun = (word: string): boolean => word.length > 1 && lexicon.isKorean(word);
  for (const stem of stems) {
    for (let cut = stem.length - 2; cut > 1; cut--) {
      const first = lexicon.lookup(stem.slice(0, cut));
      if (canBeJoined(first) && isNoun(stem.slice(cut))) return known(first, '');
    }
    for (let cut = 1; cut < stem.length - 1; cut++) {
      const last = lexicon.lookup(stem.slice(cut));
      if (!canBeJoined(last)) continue;
      const head = stem.slice(0, cut);
      if (KOREAN_PREFIXES.includes(head) === (cut === 1) && (cut === 1 || isNoun(head)))
        return known(last, token.slice(stem.length), cut);
    }
  }
  return undefined;
}

function analyse(token: string, lexicon: Lexicon): Reading {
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
    joinedToKorean(token, stems, lexicon);
  if (found) return found;

  const possible = stems.filter((stem) => lexicon.mayBeLoanword(stem));
  return possible.length > 0 ? { kind: 'unknown', stems: possible } : KOREAN;
}

export type ReadToken = (token: string) => Reading;

const readers = new WeakMap<Lexicon, ReadToken>();

/** Reads tokens, each distinct one only once for a lexicon. */
export function tokenReader(lexicon: Lexicon): ReadToken {
  let reader = readers.get(lexicon);
  if (reader) return reader;
  const memo = new Map<string, Reading>();
  reader = (token) => {
    if (token.length > LONGEST_TOKEN) return KOREAN;
    let reading = memo.get(token);
    if (reading) return reading;
    if (memo.size >= MEMO_LIMIT) memo.clear();
    memo.set(token, (reading = analyse(token, lexicon)));
    return reading;
  };
  readers.set(lexicon, reader);
  return reader;
}

/** Whether a token is only the tail of English, code, a number or a bracket: API를, `foo`로. */
export function hangsOnOtherText(text: string, start: number, token: string): boolean {
  if (start === 0 || text.charCodeAt(start - 1) <= 0x20) return false;
  return !'([“‘/,·'.includes(text.charAt(start - 1)) && tailKind(token) !== undefined;
}
