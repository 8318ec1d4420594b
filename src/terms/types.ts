import type { Span } from '../base/span.ts';
import type { ProseBlock } from '../markdown/types.ts';
import type { Loanword } from './lexicon/types.ts';

/** `loanword` is English in Hangul (유저), and `korean` a word of Korean's own (사용자). */
export type Script = 'english' | 'loanword' | 'korean';

/** One way to write a term, exactly as it is written. */
export interface Form {
  readonly text: string;
  readonly script: Script;
  /** A translation that often means something else: 방법 for method. */
  readonly isLoose?: boolean;
}

/** A form with the key under which all its casings and spacings are counted. */
export interface KeyedForm extends Form {
  readonly key: string;
}

/** One meaning. The first form is its English, and the commonest spelling comes before the others. */
export interface Term {
  /** Its English name, cased as a dictionary or the maker does. */
  readonly id: string;
  readonly isName: boolean;
  readonly forms: readonly KeyedForm[];
}

/** Why a word is not the writer's free choice. A `label` or `quoted` word is reported, and the others are passed over. */
export type Guard = 'literal' | 'gloss' | 'mention' | 'label' | 'quoted';

/** A word, or a few that belong together, in either script. The span covers the stem and indexes the block's text. */
export interface Occurrence extends Span {
  readonly block: ProseBlock;
  readonly text: string;
  /** The particles and suffixes written onto the stem. */
  readonly tail: string;
  /** `mixed` is a pair of neighbours in two scripts, which is counted but never judged. */
  readonly script: Script | 'mixed';
  /** What the lexicon says of a loanword. It lacks some that are spelt like one. */
  readonly loanword: Loanword | undefined;
  /** One word of a longer English run, a listed phrase or a solid compound. */
  readonly isPart: boolean;
  /** A capital letter here says nothing about the site's casing. */
  readonly startsSentence: boolean;
  readonly guard: Guard | undefined;
}

/** What stands around a word that could make its replacement half a phrase. */
export interface Surroundings {
  /**
   * The loanword or English word joined to it or next to it on the left, with no particle between them.
   * Also whatever else is written solid with it: the 재 of 재렌더링, or inline code.
   */
  readonly before?: string;
  /** The same on the right, as a stem. */
  readonly after?: string;
}
