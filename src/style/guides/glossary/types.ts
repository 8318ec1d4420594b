import type { TermRule } from '../../rules/types.ts';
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
  /** A row of the sheet, above these, that may disown them. */
  readonly doubt?: Row;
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
  /** The preferred form with its 하다, which only another verb needs. */
  readonly verb?: string;
  readonly note: string;
  readonly reads?: string;
  /** It holds in some places only, or gives a verb: no ground for an edit. */
  readonly isLoose: boolean;
  /** It means just the forms that it lists, as a term of `.gate.yml` does. */
  readonly isExact?: boolean;
  /** A prh rule, which is enforced as it stands. */
  readonly term?: TermRule;
}
