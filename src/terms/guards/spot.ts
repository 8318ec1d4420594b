import type { Span } from '../../base/span.ts';
import type { Kind } from '../kinds.ts';
import type { Lexicon } from '../lexicon/types.ts';

/** The emphasis, link or brackets that hold a word. */
export interface Marked {
  /** The few words before it, within it and after it, without marks of emphasis. */
  readonly before: string;
  readonly text: string;
  readonly after: string;
  /** Where a link points. */
  readonly target: string | undefined;
}

/** A word that something would change. Only such words pay for the guards that ask about a spot. */
export interface Spot extends Span {
  /** The text of its block, which the span indexes. */
  readonly text: string;
  readonly written: string;
  readonly use: string;
  readonly kind: Kind;
  /** Its line of the source on either side, with code, file names and addresses. */
  readonly lineBefore: string;
  readonly restOfLine: string;
  readonly marked: Marked | undefined;
  readonly lexicon: Lexicon;
}

const INSIDE = String.raw`[^*_<>[\]【】|]{0,100}`;
const OPENED = new RegExp(
  String.raw`(?<![\w가-힣*])(?:[*_[<【]|&lt;|\\[[<]|<(?:b|strong|em|i|u|mark|span|a)\b[^<>]*>)+(?![\s*_])(?<!<(?:b|strong|em|i|u|mark|span|a)\b[^<>]*)(${INSIDE})$`,
);
const CLOSED = new RegExp(String.raw`^(${INSIDE}?)(?:[*_]|</\w+>|&gt;|\\?\](?:\([^)]*\)?)?|\\?>|】)+`);
const EMPHASIS = /[*_]/g;

/** From the source on either side of a word, since a block's text has no markup. */
export function markedAround(lineBefore: string, written: string, restOfLine: string): Marked | undefined {
  const closed = CLOSED.exec(restOfLine);
  const opened = closed && OPENED.exec(lineBefore);
  if (!closed || !opened) return undefined;
  return {
    before: lineBefore.slice(0, opened.index).replace(EMPHASIS, ''),
    text: `${opened[1]}${written}${closed[1]}`,
    after: restOfLine.slice(closed[0].length).replace(EMPHASIS, ''),
    target: /\]\(([^\s)]*)/.exec(closed[0])?.[1],
  };
}
