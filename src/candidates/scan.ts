import { isAlphanumeric, isDigit, isSpace, isSyllable, runEnd, runStart } from '../hangul/letters.ts';
import { tailKind } from '../hangul/tail.ts';
import type { Lexicon, Loanword } from '../lexicon/types.ts';
import type { ProseBlock } from '../prose/types.ts';
import { isCloser } from './brackets.ts';
import { englishRun, type RawRun, readRun } from './english.ts';
import { glossesIn, lexiconMeanings } from './gloss.ts';
import { phraseAfter } from './phrase.ts';
import { endsSentence } from './sentence.ts';
import { touches } from './spans.ts';
import type { Candidate, EnglishRun, UnknownWord, Words } from './types.ts';
import { hangsOnOtherText, tokenReader } from './word.ts';

export { sentenceAt } from './sentence.ts';
export { surroundingsOf } from './surroundings.ts';

interface Found {
  readonly candidates: Candidate[];
  readonly unknown: UnknownWord[];
  readonly english: EnglishRun[];
}

function candidate(
  block: ProseBlock,
  start: number,
  end: number,
  tail: string,
  loanword: Loanword,
  isGloss: boolean,
): Candidate {
  const text = block.text.slice(start, end);
  return { block, start, end, text, tail, isGloss, loanword, isVerb: tailKind(tail) === 'verb' };
}

/** With no reading to compare, any English in brackets beside an unknown word is taken for its gloss. */
function isBesideEnglishBracket(text: string, start: number, end: number): boolean {
  const open = runEnd(text, runEnd(text, end, isCloser), isSpace);
  if (text[open] === '(') return /^[A-Za-z\uFFFC]/.test(text.charAt(open + 1));
  if (text[start - 1] !== '(') return false;
  return (
    /[A-Za-z\uFFFC]/.test(text.charAt(runStart(text, start - 1, isSpace) - 1)) &&
    /[),]/.test(text.charAt(end))
  );
}

function scanBlock(block: ProseBlock, lexicon: Lexicon, found: Found): void {
  const { text } = block;
  const read = tokenReader(lexicon);
  const glosses = text.includes('(') || text.includes('（') ? glossesIn(block, lexiconMeanings(lexicon)) : [];
  let runs: RawRun[] = [];
  let koreanWords = 0;
  let hasHangul = false;
  let isSentenceStart = true;

  /** Returns where scanning goes on. */
  const takeToken = (start: number, end: number): number => {
    const token = text.slice(start, end);
    hasHangul = true;
    if (hangsOnOtherText(text, start, token)) return end;
    koreanWords++;
    const phrase = lexicon.startsPhrase(token) ? phraseAfter(token, text, end, lexicon) : undefined;
    if (phrase) {
      const isGloss = touches(glosses, start, phrase.end);
      found.candidates.push(candidate(block, start, phrase.end, phrase.tail, phrase.loanword, isGloss));
      return phrase.end + phrase.tail.length;
    }
    const reading = read(token);
    if (reading.kind === 'known') {
      const { loanword, offset, tail } = reading;
      const stemEnd = start + offset + loanword.hangul.length;
      found.candidates.push(
        candidate(block, start + offset, stemEnd, tail, loanword, touches(glosses, start, end)),
      );
    } else if (reading.kind === 'unknown') {
      const isGloss = touches(glosses, start, end) || isBesideEnglishBracket(text, start, end);
      found.unknown.push({ block, start, end, text: token, tail: '', isGloss, stems: reading.stems });
    }
    return end;
  };

  const closeSentence = (): void => {
    if (runs.length > 0 && hasHangul) {
      const englishWords = runs.reduce((sum, run) => sum + run.words, 0);
      const isMostlyEnglish = englishWords > 2 * koreanWords + 2;
      for (const run of runs) {
        const isGloss = touches(glosses, run.start, run.end);
        found.english.push(englishRun(block, run, { isGloss, isMostlyEnglish }, lexicon));
      }
    }
    if (runs.length > 0) runs = [];
    koreanWords = 0;
    hasHangul = false;
    isSentenceStart = true;
  };

  for (let index = 0; index < text.length;) {
    const code = text.charCodeAt(index);
    if (isSyllable(code)) {
      let end = index + 1;
      while (end < text.length && isSyllable(text.charCodeAt(end))) end++;
      index = takeToken(index, end);
      isSentenceStart = false;
    } else if (code === 0x20) {
      index++;
    } else if (isAlphanumeric(code)) {
      let digitsEnd = index;
      while (isDigit(text.charCodeAt(digitsEnd))) digitsEnd++;
      if (isAlphanumeric(text.charCodeAt(digitsEnd))) {
        const run = readRun(text, index, isSentenceStart);
        runs.push(run);
        index = run.end;
        isSentenceStart = false;
      } else index = digitsEnd;
    } else {
      if (endsSentence(text, index)) closeSentence();
      // What follows a label's colon is capitalised as freely as a sentence.
      else if (code === 0x3a) isSentenceStart = true;
      else if (code === 0xfffc) isSentenceStart = false;
      index++;
    }
  }
  closeSentence();
}

/** Every loanword, possible loanword and run of English in the blocks, each list in reading order. */
export function scanWords(blocks: readonly ProseBlock[], lexicon: Lexicon): Words {
  const found: Found = { candidates: [], unknown: [], english: [] };
  for (const block of blocks) scanBlock(block, lexicon, found);
  return found;
}

/** Makes a candidate of an unknown word, one of whose `stems` sounds like `english`. */
export function candidateFromSound(unknown: UnknownWord, stem: string, english: string): Candidate {
  const { block, start, text, isGloss } = unknown;
  const loanword: Loanword = { hangul: stem, english: [english], isName: false, isHomograph: false };
  return candidate(block, start, start + stem.length, text.slice(stem.length), loanword, isGloss);
}
