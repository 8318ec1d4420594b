import { isSyllable } from './hangul/letters.ts';
import { tailKind } from './hangul/tail.ts';
import type { Lexicon } from './lexicon/types.ts';
import { type Stem, stemOf } from './stem.ts';
import { TokenTable } from './token-table.ts';
import { type Reading, readingOf } from './word.ts';

/** An unbroken run of syllables. */
export interface Token {
  readonly length: number;
  readonly reading: Reading;
  readonly startsPhrase: boolean;
  readonly stem: Stem | undefined;
}

/** Reads the syllables of `text` from `start` on. */
export type ReadToken = (text: string, start?: number) => Token;

const BEFORE_SYLLABLES = 0xabff;
const SYLLABLE_BITS = 14;
/** What fits the table's key. About one token in a hundred is longer. */
const SHORT_TOKEN = 6;
const MOST_LONG_TOKENS = 50_000;

const readers = new WeakMap<Lexicon, ReadToken>();

/** Analyses each distinct token once, and cuts no string out to look a short one up. */
export function tokenReader(lexicon: Lexicon): ReadToken {
  const existing = readers.get(lexicon);
  if (existing) return existing;
  const short = new TokenTable<Token>();
  const long = new Map<string, Token>();

  function analyse(text: string): Token {
    const reading = readingOf(text, lexicon);
    const stem = stemOf(text, reading, lexicon);
    return { length: text.length, reading, stem, startsPhrase: lexicon.startsPhrase(text) };
  }

  function longToken(text: string): Token {
    if (long.size >= MOST_LONG_TOKENS) long.clear();
    let token = long.get(text);
    if (token === undefined) long.set(text, (token = analyse(text)));
    return token;
  }

  const reader: ReadToken = (text, start = 0) => {
    let a = 0;
    let b = 0;
    let c = 0;
    let end = start;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (!isSyllable(code)) break;
      if (end - start < 2) a = (a << SYLLABLE_BITS) | (code - BEFORE_SYLLABLES);
      else if (end - start < 4) b = (b << SYLLABLE_BITS) | (code - BEFORE_SYLLABLES);
      else c = (c << SYLLABLE_BITS) | (code - BEFORE_SYLLABLES);
    }
    if (end - start > SHORT_TOKEN) return longToken(text.slice(start, end));
    let token = short.get(a, b, c);
    if (token === undefined) short.add(a, b, c, (token = analyse(text.slice(start, end))));
    return token;
  };
  readers.set(lexicon, reader);
  return reader;
}

/** Whether a token is only the tail of English, code, a number or a bracket: API를, `foo`로. */
export function hangsOnOtherText(text: string, start: number, length: number): boolean {
  if (start === 0 || text.charCodeAt(start - 1) <= 0x20) return false;
  return (
    !'([“‘/,·'.includes(text.charAt(start - 1)) && tailKind(text.slice(start, start + length)) !== undefined
  );
}
