import type { Passage } from '../passages.ts';

export interface Row {
  readonly line: number;
  /** The items of a list stand on lines of their own. */
  readonly cells: readonly string[];
}

/** Every format is brought into this shape. */
export interface Table {
  readonly header: Row;
  readonly rows: readonly Row[];
  /** The headings above it. */
  readonly context: readonly string[];
}

/** One rule of a glossary. */
export interface Entry {
  readonly passage: Passage;
  /** The term's English names, whether or not they are wanted. */
  readonly english: readonly string[];
  /** The preferred one first. */
  readonly wanted: readonly [string, ...string[]];
  /** Words, or `/patterns/`. */
  readonly unwanted: readonly string[];
  readonly note: string;
  readonly reads?: string;
  /** It holds in some places only, or gives a verb: no ground for an edit. */
  readonly isLoose: boolean;
}
