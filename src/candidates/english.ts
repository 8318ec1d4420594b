import { englishKey } from '../base/english-key.ts';
import type { Span } from '../base/span.ts';
import { isAlphanumeric, isLatin, isSpace, isSyllable, runStart, syllablesAt } from '../hangul/letters.ts';
import { tailKind } from '../hangul/tail.ts';
import type { Lexicon } from '../lexicon/types.ts';
import type { ProseBlock } from '../prose/types.ts';
import { isCloser } from './brackets.ts';
import { isQuoted } from './quotes.ts';
import type { EnglishRun } from './types.ts';

/** A run of English words, before its sentence has been judged. */
export interface RawRun extends Span {
  readonly words: number;
  readonly startsSentence: boolean;
}

const JOINERS = "-._'’&@";

/** Reads on from the letter or digit at `start`, over Node.js, C++ and single spaces. */
export function readRun(text: string, start: number, startsSentence: boolean): RawRun {
  let end = start;
  let words = 1;
  for (;;) {
    while (isAlphanumeric(text.charCodeAt(end))) end++;
    if (text.startsWith('++', end)) end += 2;
    else if (text[end] === '#') end++;
    const next = text.charCodeAt(end + 1);
    if (isSpace(text.charCodeAt(end)) && isLatin(next)) words++;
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

/** In 상태(state) the English explains the Korean. It is not how the house writes the word. */
function explainsKorean(text: string, { start, end }: Span): boolean {
  const open = runStart(text, start, (code) => isSpace(code) || isCloser(code)) - 1;
  if (text[open] !== '(' && text[open] !== '（') return false;
  const lead = runStart(text, open, (code) => isSpace(code) || isCloser(code));
  return isSyllable(text.charCodeAt(lead - 1)) && ITEM_ENDS.test(text.slice(end, end + 4));
}

function isBound(text: string, { start, end }: Span): boolean {
  if (isSyllable(text.charCodeAt(start - 1))) return true;
  if (BINDS_LEFT.test(text.slice(Math.max(0, start - 6), start))) return true;
  return !isSyllable(text.charCodeAt(end)) && BINDS_RIGHT.test(text.slice(end, end + 24));
}

export interface RunContext {
  readonly isGloss: boolean;
  readonly isMostlyEnglish: boolean;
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
    !context.isMostlyEnglish &&
    !isIdentifier(text, lexicon) &&
    !isBound(block.text, raw) &&
    !explainsKorean(block.text, raw) &&
    !isQuoted(block, raw);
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
