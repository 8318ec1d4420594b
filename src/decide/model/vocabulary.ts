import { tailKind } from '../../terms/hangul/tail.ts';
import { rowFinder } from '../../terms/lexicon/rows.ts';
import type { Lexicon } from '../../terms/lexicon/types.ts';
import { tokenReader } from '../../terms/tokens.ts';

/** A word that the model has a vector for. */
export interface Known {
  /** Its row in the model. Row 0 is no word. */
  readonly id: number;
  /** The share of the training sites that write it. */
  readonly spread: number;
}

export type Vocabulary = (word: string) => Known | undefined;

export interface SentenceWord {
  readonly word: string;
  readonly start: number;
  readonly end: number;
}

const TOKEN = /[가-힣]+|[A-Za-z][A-Za-z\d]+/g;

/** Rows of a word, its id and its spread. */
export function vocabularyOf(read: () => string): Vocabulary {
  return rowFinder(read, (row) => {
    const [id, spread] = row.split('\t');
    return { id: Number(id), spread: Number(spread) };
  });
}

/** `POST` is not `post`, while `Post` may be. */
export function wordOf(text: string): string {
  return /[a-z]/.test(text) ? text.toLowerCase() : text;
}

/** A sentence as the model reads it: nouns without their particles, and the first two syllables of other words. */
export function wordsIn(sentence: string, lexicon: Lexicon): SentenceWord[] {
  const read = tokenReader(lexicon);
  const words: SentenceWord[] = [];
  for (const { 0: token, index: start } of sentence.matchAll(TOKEN)) {
    const end = start + token.length;
    if (token.charCodeAt(0) < 0x80) words.push({ word: wordOf(token), start, end });
    else if (start === 0 || sentence[start - 1] === ' ' || !tailKind(token))
      words.push({ word: read(token).stem?.text ?? token.slice(0, 2), start, end });
  }
  return words;
}
