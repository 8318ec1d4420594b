import { tailKind } from '../../terms/hangul/tail.ts';
import { rowFinder } from '../../terms/lexicon/tables.ts';
import type { Lexicon } from '../../terms/lexicon/types.ts';
import { tokenReader } from '../../terms/tokens.ts';
import { stemsOf } from '../../terms/word.ts';

/** A word that the model knows. */
export interface Known {
  /** Its row in the model. Row 0 stands for a word without a vector. */
  readonly id: number;
  /** The share of the training sites that write it. */
  readonly spread: number;
  /** It belongs to everyday life, and seldom to technical writing. */
  readonly isEveryday: boolean;
}

export type Vocabulary = (word: string) => Known | undefined;

export interface SentenceWord {
  readonly word: string;
  readonly start: number;
  readonly end: number;
}

const TOKEN = /[가-힣]+|[A-Za-z][A-Za-z\d]+/g;

/** Rows of a word, its id, its spread, and a mark if it is an everyday word. */
export function vocabularyOf(read: () => ArrayBuffer): Vocabulary {
  return rowFinder(read, (row) => {
    const [id, spread, mark] = row.split('\t');
    return { id: Number(id), spread: Number(spread), isEveryday: mark !== undefined };
  });
}

/** `POST` is not `post`, while `Post` may be. */
export function wordOf(text: string): string {
  return /[a-z]/.test(text) ? text.toLowerCase() : text;
}

/** A sentence as the model reads it: nouns without their particles, and the first two syllables of other words. */
export function wordsIn(
  sentence: string,
  lexicon: Lexicon,
  isListed: (word: string) => boolean,
): SentenceWord[] {
  const read = tokenReader(lexicon);
  const words: SentenceWord[] = [];
  for (const { 0: token, index: start } of sentence.matchAll(TOKEN)) {
    const end = start + token.length;
    if (token.charCodeAt(0) < 0x80) words.push({ word: wordOf(token), start, end });
    else if (start === 0 || sentence[start - 1] === ' ' || !tailKind(token))
      words.push({
        word: read(token).stem?.text ?? stemsOf(token).find(isListed) ?? token.slice(0, 2),
        start,
        end,
      });
  }
  return words;
}
