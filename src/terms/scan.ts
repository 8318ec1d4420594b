import { englishKey } from '../base/english-key.ts';
import { matchEnd } from '../base/match.ts';
import { HAS_HANGUL } from '../markdown/page.ts';
import { OPAQUE, type Prose, type ProseBlock } from '../markdown/types.ts';
import { guardAt } from './guards/guard.ts';
import { isAlphanumeric, isSyllable, syllablesAt } from './hangul/letters.ts';
import { tailKind } from './hangul/tail.ts';
import { isKoreanHere } from './homograph.ts';
import type { Lexicon } from './lexicon/types.ts';
import {
  FLAGS,
  flagsOf,
  FORM,
  guardIn,
  IS_LISTED,
  IS_PART,
  type Scanned,
  scriptIn,
  START,
  STARTS_SENTENCE,
  tailIn,
} from './occurrences.ts';
import { endsSentence } from './sentence.ts';
import { hangsOnOtherText, phraseAfter, type ReadToken, tokenReader } from './tokens.ts';
import type { Guard, Occurrence } from './types.ts';
import { type Mark, Tally } from './usage.ts';

/** Node.js, C++ and 3D are words. A bare number is none. */
const WORD = String.raw`[A-Za-zÀ-ÖØ-öø-ſ](?:[\dA-Za-zÀ-ÖØ-öø-ſ]|[-._'’&@](?=[\dA-Za-z]))*(?:\+\+|#)?`;
const RUN = new RegExp(String.raw`\d*${WORD}(?:\s${WORD})*`, 'y');
const IDENTIFIER = /^[@<#.$]?([A-Za-z]{2,30})(?:\(\)| ?\/?>)?$/;
const PREFIX = '리';
const DIGITS = /\d+/y;
/** A longer run is a title or a sentence in English, and a longer word a hash. */
const MOST_WORDS = 4;
const LONGEST_RUN = 80;
const NEAR = 16;
const NO_ROW = -1;
const [SPACE, COLON, OPAQUE_CODE] = [0x20, 0x3a, OPAQUE.charCodeAt(0)];

function hasHangulNear(text: string, start: number, end: number): boolean {
  return HAS_HANGUL.test(text.slice(Math.max(0, start - NEAR), end + NEAR));
}

/** The one pass over a post's text. */
class Scanner {
  readonly tally = new Tally();
  readonly rows: number[] = [];
  readonly #lexicon: Lexicon;
  readonly #read: ReadToken;
  #block!: ProseBlock;
  #blockNumber = 0;
  /** The row of the last whole word, which the next may pair with. */
  #previous = NO_ROW;
  /** Words that start before this index belong to a listed phrase. */
  #phraseEnd = 0;
  #isFirstWord = true;

  constructor(lexicon: Lexicon) {
    this.#lexicon = lexicon;
    this.#read = tokenReader(lexicon);
  }

  take(block: ProseBlock, blockNumber: number): void {
    this.#block = block;
    this.#blockNumber = blockNumber;
    this.#previous = NO_ROW;
    this.#phraseEnd = 0;
    this.#isFirstWord = true;
    const { text } = block;
    for (let index = 0; index < text.length;) {
      const code = text.charCodeAt(index);
      if (code === SPACE) index++;
      else if (isSyllable(code)) {
        index = this.#takeToken(index);
        this.#isFirstWord = false;
      } else if (isAlphanumeric(code)) index = this.#takeRun(index);
      else {
        // What follows a label's colon is capitalised as freely as a sentence.
        if (code === COLON || endsSentence(text, index)) this.#isFirstWord = true;
        else if (code === OPAQUE_CODE) this.#isFirstWord = false;
        index++;
      }
    }
  }

  /** Returns the new row. */
  #add(start: number, text: string, tail: number, script: Occurrence['script'], traits: number): number {
    // Most Korean words are only counted, and a proposal asks for its own guard.
    const isGuarded = script === 'english' || script === 'loanword';
    const guard = isGuarded
      ? guardAt(this.#block, { start, end: start + text.length }, this.#lexicon)
      : undefined;
    const flags = flagsOf(script, guard, tail) | traits;
    const form = this.tally.idOf(text);
    const mark = script === 'english' ? this.#markOfEnglish(start, text, guard, flags) : !guard && 'plain';
    if (mark) this.tally.count(form, mark);
    const row = this.rows.length;
    this.rows.push(form, this.#blockNumber, start, flags);
    return row;
  }

  #markOfEnglish(start: number, text: string, guard: Guard | undefined, flags: number): Mark | undefined {
    if (guard) return guard === 'literal' || guard === 'label' ? 'code' : undefined;
    if (
      flags & IS_PART ||
      (tailIn(flags) === 0 && !hasHangulNear(this.#block.text, start, start + text.length))
    )
      return 'phrase';
    return flags & STARTS_SENTENCE && /^[A-Z][^A-Z]*$/.test(text) ? 'start' : 'plain';
  }

  #endOf(row: number): number {
    return (
      (this.rows[row + START] as number) +
      (this.tally.forms[this.rows[row + FORM] as number] as string).length
    );
  }

  /** Two words with one space and no particle between them may be one term: 코드 리뷰, React 앱. */
  #pairWithPrevious(right: number): void {
    const { rows } = this;
    const left = this.#previous;
    if (left === NO_ROW) return;
    const first = rows[left + FLAGS] as number;
    const second = rows[right + FLAGS] as number;
    if (tailIn(first) > 0 || guardIn(first) || guardIn(second)) return;
    const { text } = this.#block;
    const gap = this.#endOf(left);
    if (gap + 1 !== rows[right + START] || text.charCodeAt(gap) !== SPACE) return;
    const isMixed = scriptIn(first) === 'english' || scriptIn(second) === 'english';
    const script = isMixed ? 'mixed' : scriptIn(first) === scriptIn(second) ? scriptIn(first) : 'korean';
    const start = rows[left + START] as number;
    this.#add(start, text.slice(start, this.#endOf(right)), tailIn(second), script, 0);
  }

  /** 리 is no word of its own, so it pairs with the next only where the two make a loanword: 리 렌더링. */
  #takePrefixed(start: number): void {
    const { text } = this.#block;
    const whole =
      text[start + 1] === ' ' ? this.#read(PREFIX + syllablesAt(text, start + 2)).stem : undefined;
    if (!whole?.loanword || whole.text.length < 3) return;
    this.#phraseEnd = start + whole.text.length + 1;
    this.#add(start, text.slice(start, this.#phraseEnd), whole.tail.length, 'loanword', IS_LISTED);
  }

  /** Returns where the token ends. */
  #takeToken(start: number): number {
    const { text } = this.#block;
    const { length, stem, startsPhrase } = this.#read(text, start);
    const end = start + length;
    if (hangsOnOtherText(text, start, length)) return end;
    const isNewPhrase = start >= this.#phraseEnd;
    const phrase =
      isNewPhrase && startsPhrase && phraseAfter(text.slice(start, end), text, end, this.#lexicon);
    if (phrase) {
      const { hangul, isName } = phrase.loanword;
      if (text.slice(start, phrase.end) === hangul)
        this.#add(start, hangul, phrase.tail.length, 'loanword', IS_LISTED);
      if (isName) return phrase.end + phrase.tail.length;
      this.#phraseEnd = phrase.end;
    } else if (length === 1 && text[start] === PREFIX) this.#takePrefixed(start);
    if (!stem) return end;

    const { tail, loanword, part } = stem;
    if (loanword?.isHomograph && isKoreanHere(text, start, start + stem.text.length)) return end;
    const traits = (loanword ? IS_LISTED : 0) | (start < this.#phraseEnd ? IS_PART : 0);
    const word = this.#add(start, stem.text, tail.length, stem.script, traits);
    if (part) {
      const ownTail = part.offset > 0 ? tail.length : 0;
      this.#add(start + part.offset, part.loanword.hangul, ownTail, 'loanword', IS_LISTED | IS_PART);
    }
    if (isNewPhrase) this.#pairWithPrevious(word);
    this.#previous = word;
    return end;
  }

  /** Returns where the run of English ends. */
  #takeRun(start: number): number {
    const { text } = this.#block;
    const end = matchEnd(RUN, text, start);
    if (end < 0) return Math.max(start + 1, matchEnd(DIGITS, text, start));
    const opening = this.#isFirstWord ? STARTS_SENTENCE : 0;
    this.#isFirstWord = false;
    if (end - start > LONGEST_RUN || end - start === 1) return end;
    const run = text.slice(start, end);
    const words = /\s/.test(run) ? run.split(/\s/) : undefined;
    if (words && words.length > MOST_WORDS) return end;

    const written = syllablesAt(text, end);
    const tail = tailKind(written) ? written.length : 0;
    // A phrase that a line break runs through cannot be replaced without joining the lines.
    const isWhole = !words || words.join(' ') === run;
    let first = isWhole ? this.#add(start, run, tail, 'english', opening) : NO_ROW;
    let last = first;
    // The words of a name are not terms of their own: Docker Compose.
    if (words && !(isWhole && this.#lexicon.nameOf(englishKey(run)))) {
      let at = start;
      for (const word of words) {
        const traits = IS_PART | (at === start ? opening : 0);
        last = this.#add(at, word, at + word.length === end ? tail : 0, 'english', traits);
        if (at === start) first = last;
        at += word.length + 1;
      }
    }
    this.#pairWithPrevious(first);
    this.#previous = last;
    return end;
  }
}

/** Every noun, loanword and run of English in the blocks, the pairs that they form, and how often each is written. */
export function scan({ blocks, code }: Pick<Prose, 'blocks' | 'code'>, lexicon: Lexicon): Scanned {
  const scanner = new Scanner(lexicon);
  blocks.forEach((block, number) => scanner.take(block, number));
  const { tally, rows } = scanner;
  for (const each of code) {
    const word = IDENTIFIER.exec(each)?.[1];
    if (word) tally.count(tally.idOf(word), 'code');
  }
  return { tokens: new Int32Array(rows), usage: tally.usage };
}
