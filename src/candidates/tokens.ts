import { isSyllable } from '../hangul/letters.ts';
import { tailKind } from '../hangul/tail.ts';
import type { Lexicon } from '../lexicon/types.ts';
import { type Reading, readingOf } from './word.ts';

/** An unbroken run of syllables. */
export interface Token {
  readonly text: string;
  readonly length: number;
  readonly reading: Reading;
  readonly startsPhrase: boolean;
  /** Korean, and the start of no phrase. */
  readonly isPlain: boolean;
}

interface Entry extends Token {
  /** The first four syllables, two to a number, so that a short token is told without reading its text. */
  readonly first: number;
  readonly second: number;
  readonly next: Entry | undefined;
}

/** Reads the syllables of `text` from `start` on. */
export type ReadToken = (text: string, start?: number) => Token;

const BUCKETS = 1 << 16;
const SYLLABLE_BITS = 14;
const SYLLABLE_MASK = (1 << SYLLABLE_BITS) - 1;
/** Bounds the memory of a long-lived process, and the time that colliding tokens can cost. */
const LONGEST_CHAIN = 8;

const readers = new WeakMap<Lexicon, ReadToken>();

/** Analyses each distinct token once. Unlike a `Map`, this table needs no string cut out for every look-up. */
export function tokenReader(lexicon: Lexicon): ReadToken {
  const existing = readers.get(lexicon);
  if (existing) return existing;
  const buckets = Array<Entry | undefined>(BUCKETS).fill(undefined);
  const reader: ReadToken = (text, start = 0) => {
    let hash = 0;
    let first = 0;
    let second = 0;
    let end = start;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (!isSyllable(code)) break;
      hash = Math.imul(hash ^ code, 0x9e3779b1);
      if (end - start < 2) first = (first << SYLLABLE_BITS) | (code & SYLLABLE_MASK);
      else if (end - start < 4) second = (second << SYLLABLE_BITS) | (code & SYLLABLE_MASK);
    }
    const length = end - start;
    const bucket = hash >>> 16;
    let chain = 0;
    for (let entry = buckets[bucket]; entry; entry = entry.next, chain++)
      if (
        entry.first === first &&
        entry.second === second &&
        entry.length === length &&
        (length <= 4 || text.startsWith(entry.text, start))
      )
        return entry;
    const token = text.slice(start, end);
    const reading = readingOf(token, lexicon);
    const startsPhrase = lexicon.startsPhrase(token);
    return (buckets[bucket] = {
      text: token,
      length,
      reading,
      startsPhrase,
      isPlain: reading.kind === 'korean' && !startsPhrase,
      first,
      second,
      next: chain < LONGEST_CHAIN ? buckets[bucket] : undefined,
    });
  };
  readers.set(lexicon, reader);
  return reader;
}

/** Whether a token is only the tail of English, code, a number or a bracket: API를, `foo`로. */
export function hangsOnOtherText(text: string, start: number, token: string): boolean {
  if (start === 0 || text.charCodeAt(start - 1) <= 0x20) return false;
  return !'([“‘/,·'.includes(text.charAt(start - 1)) && tailKind(token) !== undefined;
}
