import { matchEnd } from '../base/match.ts';
import { checkFootnotes } from './limits.ts';

const STEP = 1000;
const WHOLE_STEP = new RegExp(`\\S{${STEP}}`, 'y');
const ENDLESS_WORD = new RegExp(`(?<!\\S)\\S{${2 * STEP}}\\S*`, 'g');
const ADDRESS_SIGN = /@|(?<=[a-z\d])_(?=[a-z\d])|(?<=www)\.|:(?=\/\/)/gi;

/**
 * satteri looks for the end of an address from each sign of one, which in an endless word takes quadratic time.
 * Addresses are read from the source anyway.
 */
function withTameWords(source: string): string {
  // Such a word covers a whole step, and looking only at the steps spares ordinary posts a search.
  for (let at = 0; at < source.length; at += STEP)
    if (matchEnd(WHOLE_STEP, source, at) >= 0)
      return source.replace(ENDLESS_WORD, (word) => word.replace(ADDRESS_SIGN, ';'));
  return source;
}

const MOST_FOOTNOTES = 500;
const FOOTNOTE = /\n( {0,3}\[\^[^\s\]]{1,200}\]:)[ \t]/g;

/**
 * At a footnote with no blank line before it, satteri counts the characters from the file's start again. Among very
 * many, each gives up the space after its colon for such a line, which moves none of its text. The others are counted.
 */
function withTameFootnotes(source: string): string {
  if (!source.includes('[^')) return source;
  const count = source.match(FOOTNOTE)?.length ?? 0;
  const parted = count > MOST_FOOTNOTES ? source.replace(FOOTNOTE, '\n\n$1') : source;
  checkFootnotes(parted);
  return parted;
}

/** The same prose at the same offsets, without what would take satteri quadratic time. */
export function tamed(source: string): string {
  return withTameFootnotes(withTameWords(source));
}
