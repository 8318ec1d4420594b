import type { Span } from '../../base/span.ts';
import { isLatin, isSpace, isSyllable, runEnd, runStart, unitAt } from '../hangul/letters.ts';
import { OPAQUE } from '../../markdown/types.ts';
import { isCloser } from './brackets.ts';
import type { ReadToken } from '../tokens.ts';

// A word that the lexicon lacks has no reading to compare, so any English across a bracket is taken for its gloss.

const OPEN = 0x28;
const CLOSE = 0x29;
const COMMA = 0x2c;

/** The index of the nearest character across the bracket that follows a word, or that the word fills. */
function acrossBracket(text: string, { start, end }: Span): number {
  const next = runEnd(text, runEnd(text, end, isCloser), isSpace);
  if (unitAt(text, next) === OPEN) return next + 1;
  const fills =
    unitAt(text, start - 1) === OPEN && (unitAt(text, end) === CLOSE || unitAt(text, end) === COMMA);
  return fills ? runStart(text, start - 1, isSpace) - 1 : -1;
}

export function isGlossedByEnglish(text: string, word: Span): boolean {
  const code = unitAt(text, acrossBracket(text, word));
  return isLatin(code) || code === OPAQUE.charCodeAt(0);
}

export function isGlossedByUnknown(text: string, run: Span, read: ReadToken): boolean {
  const index = acrossBracket(text, run);
  if (!isSyllable(unitAt(text, index))) return false;
  return read(text, runStart(text, index, isSyllable)).reading.kind === 'unknown';
}
