import type { Span } from '../base/span.ts';
import { isAlphanumeric, isSyllable } from './hangul/letters.ts';
import { tailKind } from './hangul/tail.ts';
import type { Lexicon, Loanword } from './lexicon/types.ts';
import type { ProseBlock } from '../markdown/types.ts';
import { englishRun, type RawRun, readRun } from './english.ts';
import { glossesIn, lexiconMeanings } from './guards/gloss.ts';
import { isKoreanHere } from './homograph.ts';
import { phraseAfter } from './phrase.ts';
import { quotationsIn } from './guards/quotes.ts';
import { endsSentence } from './sentence.ts';
import { touches } from './spans.ts';
import type { Candidate, EnglishRun, UnknownWord, Words } from './types.ts';
import { hangsOnOtherText, type ReadToken, type Token, tokenReader } from './tokens.ts';
import { isGlossedByEnglish, isGlossedByUnknown } from './guards/unknown-gloss.ts';

/** The scan of one block. */
interface Scan {
  readonly block: ProseBlock;
  readonly lexicon: Lexicon;
  readonly read: ReadToken;
  readonly glosses: readonly Span[];
  /** Found when English first needs them. */
  quotations: readonly Span[] | undefined;
  readonly found: { candidates: Candidate[]; unknown: UnknownWord[]; english: EnglishRun[] };
}

const SPACE = 0x20;
const COLON = 0x3a;
const OPAQUE_CODE = 0xfffc;

function candidate(
  block: ProseBlock,
  start: number,
  text: string,
  tail: string,
  loanword: Loanword,
  isGloss: boolean,
): Candidate {
  const end = start + text.length;
  return { block, start, end, text, tail, isGloss, loanword, isVerb: tailKind(tail) === 'verb' };
}

/** Returns where scanning goes on, which is past the token when it starts a phrase. */
function takeToken({ block, lexicon, glosses, found }: Scan, start: number, token: Token): number {
  const { text } = block;
  const { reading } = token;
  const end = start + token.length;
  const phrase = token.startsPhrase ? phraseAfter(text.slice(start, end), text, end, lexicon) : undefined;
  if (phrase) {
    const isGloss = touches(glosses, start, phrase.end);
    found.candidates.push(
      candidate(block, start, text.slice(start, phrase.end), phrase.tail, phrase.loanword, isGloss),
    );
    return phrase.end + phrase.tail.length;
  }
  if (reading.kind === 'known') {
    const { loanword, offset, tail } = reading;
    const stemEnd = start + offset + loanword.hangul.length;
    if (loanword.isHomograph && isKoreanHere(text, start, stemEnd)) return end;
    found.candidates.push(
      candidate(block, start + offset, loanword.hangul, tail, loanword, touches(glosses, start, end)),
    );
  } else if (reading.kind === 'unknown') {
    const isGloss = touches(glosses, start, end) || isGlossedByEnglish(text, { start, end });
    found.unknown.push({
      block,
      start,
      end,
      text: text.slice(start, end),
      tail: '',
      isGloss,
      stems: reading.stems,
    });
  }
  return end;
}

function takeRuns(scan: Scan, runs: readonly RawRun[], koreanWords: number): void {
  const { block, lexicon, glosses, found } = scan;
  const quotations = (scan.quotations ??= quotationsIn(block.text));
  const isMostlyEnglish = runs.reduce((sum, run) => sum + run.words, 0) > 2 * koreanWords + 2;
  for (const run of runs) {
    const isGloss = touches(glosses, run.start, run.end) || isGlossedByUnknown(block.text, run, scan.read);
    const isBorrowed = isMostlyEnglish || touches(quotations, run.start, run.end);
    found.english.push(englishRun(block, run, { isGloss, isBorrowed }, lexicon));
  }
}

/** Returns where the next sentence starts. */
function scanSentence(scan: Scan, start: number): number {
  const { text } = scan.block;
  const runs: RawRun[] = [];
  let koreanWords = 0;
  let hasHangul = false;
  let isFirstWord = true;
  let index = start;
  while (index < text.length) {
    const code = text.charCodeAt(index);
    if (code === SPACE) {
      index++;
    } else if (isSyllable(code)) {
      const token = scan.read(text, index);
      const hangs = hangsOnOtherText(text, index, token.length);
      index = hangs || token.isPlain ? index + token.length : takeToken(scan, index, token);
      if (!hangs) koreanWords++;
      hasHangul = true;
      isFirstWord = false;
    } else if (isAlphanumeric(code)) {
      const run = readRun(text, index, isFirstWord);
      index = run.end;
      if (run.words === 0) continue;
      runs.push(run);
      isFirstWord = false;
    } else {
      if (endsSentence(text, index++)) break;
      // What follows a label's colon is capitalised as freely as a sentence.
      if (code === COLON || code === OPAQUE_CODE) isFirstWord = code === COLON;
    }
  }
  if (hasHangul && runs.length > 0) takeRuns(scan, runs, koreanWords);
  return index;
}

/** Every loanword, possible loanword and run of English in the blocks, each list in reading order. */
export function scanWords(blocks: readonly ProseBlock[], lexicon: Lexicon): Words {
  const found: Scan['found'] = { candidates: [], unknown: [], english: [] };
  const read = tokenReader(lexicon);
  const meanings = lexiconMeanings(lexicon);
  for (const block of blocks) {
    const scan: Scan = {
      block,
      lexicon,
      read,
      found,
      glosses: glossesIn(block, meanings),
      quotations: undefined,
    };
    for (let index = 0; index < block.text.length;) index = scanSentence(scan, index);
  }
  return found;
}

/** Makes a candidate of an unknown word, one of whose `stems` sounds like `english`. */
export function candidateFromSound(unknown: UnknownWord, stem: string, english: string): Candidate {
  const { block, start, text, isGloss } = unknown;
  const loanword: Loanword = { hangul: stem, english: [english], isName: false, isHomograph: false };
  return candidate(block, start, stem, text.slice(stem.length), loanword, isGloss);
}
