import type { Span } from '../base/span.ts';
import { codeAt } from '../markdown/block.ts';
import { OPAQUE, type ProseBlock } from '../markdown/types.ts';
import { isAlphanumeric, isSpace, isSyllable, runEnd, runStart, syllablesAt } from './hangul/letters.ts';
import { tailKind } from './hangul/tail.ts';
import type { Lexicon } from './lexicon/types.ts';
import { hangsOnOtherText, tokenReader } from './tokens.ts';
import type { Surroundings } from './types.ts';

const JOINERS = new Set('-‐‑–/._');
/** Before a noun these are Korean modifiers (빈 배열), though 스프링 빈 ends in a loanword. */
const MODIFIERS = new Set('빈온건든본인한큰긴난낸준산존새이그저두세네매타');

function english(word: string): string | undefined {
  return /[A-Za-z]/.test(word) ? word : undefined;
}

function loanwordBefore(text: string, end: number, lexicon: Lexicon): string | undefined {
  const start = runStart(text, end, isSyllable);
  const token = text.slice(start, end);
  if (MODIFIERS.has(token) || hangsOnOtherText(text, start, token.length)) return undefined;
  const { reading } = tokenReader(lexicon)(token);
  if (reading.kind === 'known')
    return token.endsWith(reading.loanword.hangul) && reading.tail === ''
      ? reading.loanword.hangul
      : undefined;
  // A word that could end in a particle is taken to, unless that leaves nothing like a loanword.
  return reading.kind === 'unknown' && reading.stems.at(-1) === token ? token : undefined;
}

function loanwordAfter(text: string, start: number, lexicon: Lexicon): string | undefined {
  const { reading } = tokenReader(lexicon)(syllablesAt(text, start));
  if (reading.kind === 'unknown') return reading.stems.at(-1);
  if (reading.kind === 'korean' || reading.offset > 0) return undefined;
  // 피커 배치하기 has the Korean verb.
  return reading.loanword.isHomograph && tailKind(reading.tail) === 'verb'
    ? undefined
    : reading.loanword.hangul;
}

function wordBefore(block: ProseBlock, start: number, lexicon: Lexicon): string | undefined {
  const { text } = block;
  if (text[start - 1] === OPAQUE) return codeAt(block, start - 1);
  if (isSyllable(text.charCodeAt(start - 1))) return text.slice(runStart(text, start, isSyllable), start);
  const end = JOINERS.has(text.charAt(start - 1)) ? start - 1 : runStart(text, start, isSpace);
  if (isSyllable(text.charCodeAt(end - 1))) return loanwordBefore(text, end, lexicon);
  const lettersEnd = runStart(text, end, (code) => code === 0x2b || code === 0x23);
  return english(text.slice(runStart(text, lettersEnd, isAlphanumeric), end));
}

function wordAfter(block: ProseBlock, end: number, lexicon: Lexicon): string | undefined {
  const { text } = block;
  if (text[end] === OPAQUE) return codeAt(block, end);
  const written = syllablesAt(text, end);
  if (written !== '') return tailKind(written) ? undefined : (loanwordAfter(text, end, lexicon) ?? written);
  const start = JOINERS.has(text.charAt(end)) ? end + 1 : runEnd(text, end, isSpace);
  if (isSyllable(text.charCodeAt(start))) return loanwordAfter(text, start, lexicon);
  return english(text.slice(start, runEnd(text, start, isAlphanumeric)));
}

/** For a stem in Hangul or in English. */
export function surroundingsOf(block: ProseBlock, span: Span, lexicon: Lexicon): Surroundings {
  const before = wordBefore(block, span.start, lexicon);
  const after = wordAfter(block, span.end, lexicon);
  return { ...(before && { before }), ...(after && { after }) };
}
