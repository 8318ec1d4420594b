import { englishKey } from '../base/english-key.ts';
import { matchEnd } from '../base/match.ts';
import type { Span } from '../base/span.ts';
import { OPAQUE, type ProseBlock } from '../markdown/types.ts';
import { guardAt } from './guards/guard.ts';
import { isAlphanumeric, isSyllable, syllablesAt } from './hangul/letters.ts';
import { tailKind } from './hangul/tail.ts';
import { isKoreanHere } from './homograph.ts';
import type { Lexicon, Loanword } from './lexicon/types.ts';
import { phraseAfter } from './phrase.ts';
import { endsSentence } from './sentence.ts';
import { hangsOnOtherText, type ReadToken, tokenReader } from './tokens.ts';
import type { Occurrence } from './types.ts';

interface Scan {
  readonly block: ProseBlock;
  readonly lexicon: Lexicon;
  readonly read: ReadToken;
  readonly found: Occurrence[];
  /** The last whole word, which the next may pair with. */
  previous: Occurrence | undefined;
  /** Words that start before this index belong to a listed phrase. */
  phraseEnd: number;
  isFirstWord: boolean;
}

/** Node.js, C++ and 3D are words. A bare number is none. */
const WORD = String.raw`[A-Za-zÀ-ÖØ-öø-ſ](?:[\dA-Za-zÀ-ÖØ-öø-ſ]|[-._'’&@](?=[\dA-Za-z]))*(?:\+\+|#)?`;
const RUN = new RegExp(String.raw`\d*${WORD}(?:\s${WORD})*`, 'y');
const PREFIX = '리';
const DIGITS = /\d+/y;
/** A longer run is a title or a sentence in English, and a longer word a hash. */
const MOST_WORDS = 4;
const LONGEST_RUN = 80;
const [SPACE, COLON, OPAQUE_CODE] = [0x20, 0x3a, OPAQUE.charCodeAt(0)];

function add(
  scan: Scan,
  start: number,
  text: string,
  tail: string,
  script: Occurrence['script'],
  loanword: Loanword | undefined,
  isPart: boolean,
  startsSentence: boolean = false,
): Occurrence {
  const { block, lexicon } = scan;
  const span: Span = { start, end: start + text.length };
  // Most Korean words are only counted, and a proposal asks for its own guard.
  const guard = script === 'english' || script === 'loanword' ? guardAt(block, span, lexicon) : undefined;
  const occurrence = {
    block,
    start,
    end: span.end,
    text,
    tail,
    script,
    loanword,
    isPart,
    startsSentence,
    guard,
  };
  scan.found.push(occurrence);
  return occurrence;
}

/** Two words with one space and no particle between them may be one term: 코드 리뷰, React 앱. */
function pairWithPrevious(scan: Scan, right: Occurrence): void {
  const { previous: left, block } = scan;
  if (!left || left.tail !== '' || left.end + 1 !== right.start || block.text[left.end] !== ' ') return;
  if (left.guard || right.guard) return;
  const isMixed = left.script === 'english' || right.script === 'english';
  const script = isMixed ? 'mixed' : left.script === right.script ? left.script : 'korean';
  add(scan, left.start, `${left.text} ${right.text}`, right.tail, script, undefined, false);
}

/** 리 is no word of its own, so it pairs with the next only where the two make a loanword: 리 렌더링. */
function takePrefixed(scan: Scan, start: number): void {
  const { text } = scan.block;
  const whole = text[start + 1] === ' ' ? scan.read(PREFIX + syllablesAt(text, start + 2)).stem : undefined;
  if (!whole?.loanword || whole.text.length < 3) return;
  scan.phraseEnd = add(
    scan,
    start,
    `${PREFIX} ${whole.text.slice(1)}`,
    whole.tail,
    'loanword',
    whole.loanword,
    false,
  ).end;
}

/** Returns where the token ends. */
function takeToken(scan: Scan, start: number): number {
  const { block, lexicon } = scan;
  const { length, stem, startsPhrase } = scan.read(block.text, start);
  const end = start + length;
  if (hangsOnOtherText(block.text, start, length)) return end;
  const isNewPhrase = start >= scan.phraseEnd;
  const phrase =
    isNewPhrase && startsPhrase && phraseAfter(block.text.slice(start, end), block.text, end, lexicon);
  const written = phrase ? block.text.slice(start, phrase.end) : '';
  if (phrase) {
    if (written === phrase.loanword.hangul)
      add(scan, start, written, phrase.tail, 'loanword', phrase.loanword, false);
    if (phrase.loanword.isName) return phrase.end + phrase.tail.length;
    scan.phraseEnd = phrase.end;
  } else if (length === 1 && block.text[start] === PREFIX) takePrefixed(scan, start);
  if (!stem) return end;

  const { text, tail, loanword, part } = stem;
  if (loanword?.isHomograph && isKoreanHere(block.text, start, start + text.length)) return end;
  const word = add(scan, start, text, tail, stem.script, loanword, start < scan.phraseEnd);
  if (part) {
    const { hangul } = part.loanword;
    add(scan, start + part.offset, hangul, part.offset > 0 ? tail : '', 'loanword', part.loanword, true);
  }
  if (isNewPhrase) pairWithPrevious(scan, word);
  scan.previous = word;
  return end;
}

/** Returns where the run of English ends. */
function takeRun(scan: Scan, start: number): number {
  const { text } = scan.block;
  const end = matchEnd(RUN, text, start);
  if (end < 0) return Math.max(start + 1, matchEnd(DIGITS, text, start));
  const run = text.slice(start, end);
  const words = run.split(/\s/);
  const startsSentence = scan.isFirstWord;
  scan.isFirstWord = false;
  if (words.length > MOST_WORDS || run.length > LONGEST_RUN || run.length === 1) return end;

  const written = syllablesAt(text, end);
  const tail = tailKind(written) ? written : '';
  // A phrase that a line break runs through cannot be replaced without joining the lines.
  const whole =
    words.join(' ') === run && add(scan, start, run, tail, 'english', undefined, false, startsSentence);
  let [first, last] = [whole, whole];
  // The words of a name are not terms of their own: Docker Compose.
  if (words.length > 1 && !(whole && scan.lexicon.nameOf(englishKey(run)))) {
    let at = start;
    for (const word of words) {
      last = add(
        scan,
        at,
        word,
        at + word.length === end ? tail : '',
        'english',
        undefined,
        true,
        startsSentence && at === start,
      );
      if (at === start) first = last;
      at += word.length + 1;
    }
  }
  if (first) pairWithPrevious(scan, first);
  scan.previous = last || undefined;
  return end;
}

/** Every noun, loanword and run of English in the blocks, and the pairs that they form. */
export function scanOccurrences(blocks: readonly ProseBlock[], lexicon: Lexicon): Occurrence[] {
  const found: Occurrence[] = [];
  const read = tokenReader(lexicon);
  for (const block of blocks) {
    const scan: Scan = { block, lexicon, read, found, previous: undefined, phraseEnd: 0, isFirstWord: true };
    const { text } = block;
    for (let index = 0; index < text.length;) {
      const code = text.charCodeAt(index);
      if (code === SPACE) index++;
      else if (isSyllable(code)) {
        index = takeToken(scan, index);
        scan.isFirstWord = false;
      } else if (isAlphanumeric(code)) index = takeRun(scan, index);
      else {
        // What follows a label's colon is capitalised as freely as a sentence.
        if (code === COLON || endsSentence(text, index)) scan.isFirstWord = true;
        else if (code === OPAQUE_CODE) scan.isFirstWord = false;
        index++;
      }
    }
  }
  return found;
}
