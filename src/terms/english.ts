import { englishKey } from '../base/english-key.ts';
import type { Span } from '../base/span.ts';
import {
  isAlphanumeric,
  isDigit,
  isLatin,
  isSpace,
  isSyllable,
  runStart,
  syllablesAt,
  unitAt,
} from './hangul/letters.ts';
import { tailKind } from './hangul/tail.ts';
import type { Lexicon } from './lexicon/types.ts';
import type { ProseBlock } from '../markdown/types.ts';
import { isCloser } from './guards/brackets.ts';
import type { EnglishRun } from './types.ts';

/** A run of English words, before its sentence has been judged. */
export interface RawRun extends Span {
  readonly words: number;
  readonly startsSentence: boolean;
}

const JOINERS = "-._'’&@";

/** Reads on from the letter or digit at `start`, over Node.js, C++ and single spaces. A bare number has no words. */
export function readRun(text: string, start: number, startsSentence: boolean): RawRun {
  let end = start;
  while (isDigit(unitAt(text, end))) end++;
  if (!isLatin(unitAt(text, end))) return { start, end, words: 0, startsSentence };
  let words = 1;
  for (;;) {
    while (isAlphanumeric(unitAt(text, end))) end++;
    if (text.startsWith('++', end)) end += 2;
    else if (unitAt(text, end) === 0x23) end++;
    const next = unitAt(text, end + 1);
    if (isSpace(unitAt(text, end)) && isLatin(next)) words++;
    else if (!isAlphanumeric(next) || !JOINERS.includes(text.charAt(end))) break;
    end++;
  }
  return { start, end, words, startsSentence };
}

const PLAIN_WORDS = /^(?:(?:[A-Z]?[a-zà-ÿ]+|[A-Z]+s?)(?:[\s-]|$))+$/;
const PASCAL_CASE = /^(?:[A-Z]+[a-z]+){2}[A-Z]*$|^[A-Za-z][a-z]*[A-Z]{2,}[a-z]*$/;

/** `useState` and `EventHandler` are code, while `JavaScript` and `Node.js` are names. */
function isIdentifier(words: string, lexicon: Lexicon): boolean {
  if (words.length === 1 || words.length > 80) return true;
  if (!/[^A-Za-z\s-]|[a-z][A-Z]|[A-Z]{2}[a-rt-z]/.test(words) || PLAIN_WORDS.test(words)) return false;
  const spellings = lexicon.spellingsOf(englishKey(words));
  if (spellings.length > 0)
    return !spellings.some(({ english, isName }) => isName || english.includes(words));
  return !words.split(/\s/).every((word) => /^[A-Za-z][a-z]*$|^[A-Z]+$/.test(word) || PASCAL_CASE.test(word));
}

/** A sigil, a path, an operator, or a number as in "404 error". */
const BINDS_LEFT =
  /(?:[@#$%&<{\\._=+^|\uFFFC-]|[^\s가-힣]\/|[A-Za-z\d][:[(]|(?:^|\s)\/|(?:[=+<^]|\w &|\s\d+) )$/;
/** A call, an index, an operator, or a version as in "React 18". A counted number (thread 2개) binds nothing. */
const BINDS_RIGHT =
  /^(?:[<>{}\\=+^@$%[\uFFFC]|_\w|\((?![^)]*[가-힣])|[/:][\w/]|-[^\s]| [=+<^&] | v?\d[\d.]*(?![\d.]|[개번가명회초분배줄]))/;
const ITEM_ENDS = /^[\s*_"'”’]*[),;）]/;

function isPadding(code: number): boolean {
  return isSpace(code) || isCloser(code);
}

/** In 상태(state) the English explains the Korean. It is not how the site writes the word. */
function explainsKorean(text: string, { start, end }: Span): boolean {
  const open = runStart(text, start, isPadding) - 1;
  if (open < 0 || !'(（'.includes(text.charAt(open))) return false;
  const lead = runStart(text, open, isPadding);
  return isSyllable(unitAt(text, lead - 1)) && ITEM_ENDS.test(text.slice(end, end + 4));
}

function isBound(text: string, { start, end }: Span): boolean {
  if (isSyllable(unitAt(text, start - 1))) return true;
  const followsKorean = unitAt(text, start - 1) === 0x20 && isSyllable(unitAt(text, start - 2));
  if (!followsKorean && BINDS_LEFT.test(text.slice(Math.max(0, start - 6), start))) return true;
  return !isSyllable(unitAt(text, end)) && BINDS_RIGHT.test(text.slice(end, end + 24));
}

export interface RunContext {
  readonly isGloss: boolean;
  /** In a quotation or a mostly English sentence, so not the writer's own choice of word. */
  readonly isBorrowed: boolean;
}

export function englishRun(
  block: ProseBlock,
  raw: RawRun,
  context: RunContext,
  lexicon: Lexicon,
): EnglishRun {
  const { start, end, startsSentence } = raw;
  const text = block.text.slice(start, end);
  const written = syllablesAt(block.text, end);
  const isGloss = context.isGloss;
  const standsAlone =
    !isGloss &&
    !context.isBorrowed &&
    !isIdentifier(text, lexicon) &&
    !isBound(block.text, raw) &&
    !explainsKorean(block.text, raw);
  const tail = tailKind(written) ? written : '';
  return {
    block,
    start,
    end,
    text: raw.words > 1 ? text.replace(/\s/g, ' ') : text,
    tail,
    isGloss,
    standsAlone,
    startsSentence,
  };
}
