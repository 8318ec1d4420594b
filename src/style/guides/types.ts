export interface GuideFile {
  /** Relative to the site. */
  readonly path: string;
  readonly source: string;
}

/** A loanword as a guide might name it. */
export interface GuideQuery {
  readonly hangul: string;
  readonly english: string;
  /** Other Hangul spellings of the same English. */
  readonly variants: readonly string[];
  readonly isName: boolean;
}

export interface Excerpt {
  readonly path: string;
  readonly line: number;
  /** The sentence, bullet or table row. */
  readonly text: string;
  /** What it stands under, outermost first: heading, lead-in, parent bullet, table header. */
  readonly context: readonly string[];
  /** False for a general rule, such as 기술 용어는 영어로 쓴다. */
  readonly namesWord: boolean;
}

export const MAX_EXCERPTS = 4;

/** The excerpts that bear on a word, those that name it first, `MAX_EXCERPTS` at most. */
export type Guides = (query: GuideQuery) => readonly Excerpt[];
