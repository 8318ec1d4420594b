import type { Span } from '../base/span.ts';
import type { Loanword } from './lexicon/types.ts';
import type { ProseBlock } from '../markdown/types.ts';

/** A word in a block. The span covers the stem alone and indexes the block's text. */
interface Word extends Span {
  readonly block: ProseBlock;
  readonly text: string;
  /** The particles and suffixes written onto the stem. */
  readonly tail: string;
  /** Half of a gloss, such as 피커(picker): neither a finding nor habit. */
  readonly isGloss: boolean;
}

export interface Candidate extends Word {
  readonly loanword: Loanword;
  /** The tail makes a verb or an adjective of it: 렌더링하다. */
  readonly isVerb: boolean;
}

/** A Hangul word that the lexicon lacks. It becomes a candidate if it sounds like the site's English. */
export interface UnknownWord extends Word {
  /** Each way to cut it into a possible loanword and a valid tail, longest stem first. `text` is the whole word. */
  readonly stems: readonly string[];
}

/** A whole run of English words in a Korean sentence: `loader`, `pull request`, `React Server Components`. */
export interface EnglishRun extends Word {
  /** Nothing makes it part of a longer expression, so it shows how the site writes this term. */
  readonly standsAlone: boolean;
  /** A capital letter here says nothing about the site's casing. */
  readonly startsSentence: boolean;
}

export interface Words {
  readonly candidates: readonly Candidate[];
  readonly unknown: readonly UnknownWord[];
  readonly english: readonly EnglishRun[];
}

/** What stands around a word that could make its replacement half a phrase, or someone else's words. */
export interface Surroundings {
  readonly isQuoted: boolean;
  /**
   * The loanword or English word joined to it or next to it on the left, with no particle between them.
   * Also whatever else is written solid with it: the 재 of 재렌더링, or inline code.
   */
  readonly before?: string;
  /** The same on the right, as a stem. */
  readonly after?: string;
}
