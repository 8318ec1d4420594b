/** How a word ends when read aloud, which is all that a particle depends on. */
export type Ending = 'vowel' | 'rieul' | 'consonant';

const FIRST_SYLLABLE = 0xac00;
const LAST_SYLLABLE = 0xd7a3;
const FINALS = 28;
const RIEUL = 8;

/** -1 outside the text. A read past either end would make V8 throw away its optimised code. */
export function unitAt(text: string, index: number): number {
  return index >= 0 && index < text.length ? text.charCodeAt(index) : -1;
}

export function isSyllable(code: number): boolean {
  return code >= FIRST_SYLLABLE && code <= LAST_SYLLABLE;
}

/** With the accented letters of café and naïve. */
export function isLatin(code: number): boolean {
  if (code < 0xc0) return (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;
  return code <= 0x17f && code !== 0xd7 && code !== 0xf7;
}

export function isDigit(code: number): boolean {
  return code >= 0x30 && code <= 0x39;
}

export function isAlphanumeric(code: number): boolean {
  return isLatin(code) || isDigit(code);
}

/** A line break inside a block reads as a space. */
export function isSpace(code: number): boolean {
  return code === 0x20 || code === 0x0a || code === 0x0d || code === 0x09 || code === 0xa0;
}

/** Undefined unless the word ends in Hangul. */
export function endingOf(word: string): Ending | undefined {
  const code = word.charCodeAt(word.length - 1);
  if (!isSyllable(code)) return undefined;
  const final = (code - FIRST_SYLLABLE) % FINALS;
  if (final === 0) return 'vowel';
  return final === RIEUL ? 'rieul' : 'consonant';
}

type CharTest = (code: number) => boolean;

/** No word is longer. Looking around a word stops here, so one endless line stays linear. */
export const REACH = 64;

/** Where the run of such characters that starts at `index` ends. */
export function runEnd(text: string, index: number, belongs: CharTest): number {
  const limit = Math.min(text.length, index + REACH);
  let end = index;
  while (end < limit && belongs(text.charCodeAt(end))) end++;
  return end;
}

/** Where the run of such characters that ends at `index` starts. */
export function runStart(text: string, index: number, belongs: CharTest): number {
  const limit = Math.max(0, index - REACH);
  let start = index;
  while (start > limit && belongs(text.charCodeAt(start - 1))) start--;
  return start;
}

/** The syllables written from `index` on. */
export function syllablesAt(text: string, index: number): string {
  return text.slice(index, runEnd(text, index, isSyllable));
}
