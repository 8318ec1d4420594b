import { isSpace, runEnd, syllablesAt } from './hangul/letters.ts';
import type { Lexicon, Loanword } from './lexicon/types.ts';
import { tokenReader } from './tokens.ts';
import { stemsOf } from './word.ts';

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
