import { memoize, memoizeWeakly } from '../base/memo.ts';
import { isSpace, isSyllable, runEnd, syllablesAt } from './hangul/letters.ts';
import { tailKind } from './hangul/tail.ts';
import type { Lexicon, Loanword } from './lexicon/types.ts';
import { type Stem, stemOf } from './stem.ts';
import { type Reading, readingOf, stemsOf } from './word.ts';

/** An unbroken run of syllables. */
export interface Token {
  readonly length: number;
  readonly reading: Reading;
  readonly startsPhrase: boolean;
  readonly stem: Stem | undefined;
}

/** Reads the syllables of `text` from `start` on. */
export type ReadToken = (text: string, start?: number) => Token;

const MEMO_LIMIT = 200_000;

/** Analyses each distinct token once. */
export const tokenReader = memoizeWeakly((lexicon: Lexicon): ReadToken => {
  const analyse = memoize((text: string): Token => {
    const reading = readingOf(text, lexicon);
    const stem = stemOf(text, reading, lexicon);
    return { length: text.length, reading, stem, startsPhrase: lexicon.startsPhrase(text) };
  }, MEMO_LIMIT);
  return (text, start = 0) => {
    let end = start;
    while (end < text.length && isSyllable(text.charCodeAt(end))) end++;
    return analyse(text.slice(start, end));
  };
});

/** Whether a token is only the tail of English, code, a number or a bracket: API를, `foo`로. */
export function hangsOnOtherText(text: string, start: number, length: number): boolean {
  if (start === 0 || text.charCodeAt(start - 1) <= 0x20) return false;
  return (
    !'([“‘/,·'.includes(text.charAt(start - 1)) && tailKind(text.slice(start, start + length)) !== undefined
  );
}

export interface Phrase {
  readonly loanword: Loanword;
  /** Where its last stem ends. */
  readonly end: number;
  readonly tail: string;
}

const MOST_WORDS = 4;

/** The longest listed phrase whose first word is `first`, which ends at `index`. */
export function phraseAfter(
  first: string,
  text: string,
  index: number,
  lexicon: Lexicon,
): Phrase | undefined {
  let phrase: Phrase | undefined;
  let head = first;
  let end = index;
  for (let words = 1; words < MOST_WORDS; words++) {
    const start = runEnd(text, end, isSpace);
    const token = start > end ? syllablesAt(text, start) : '';
    if (token === '') break;
    const own = tokenReader(lexicon)(token).reading;
    // 웹 로그인 is not 웹 로그 with a tail.
    const shortest = own.kind === 'known' ? own.loanword.hangul.length : 1;
    for (const stem of own.kind === 'known' && shortest === token.length ? [token] : stemsOf(token)) {
      const loanword = stem.length >= shortest ? lexicon.lookup(`${head} ${stem}`) : undefined;
      if (!loanword) continue;
      phrase = { loanword, end: start + stem.length, tail: token.slice(stem.length) };
      break;
    }
    if (own.kind === 'known' && own.tail !== '') break;
    head = `${head} ${token}`;
    end = start + token.length;
  }
  return phrase;
}
