import type { Excerpt, GuideQuery } from '../../style/guides/types.ts';
import type { Tally } from '../../style/habit/habit-index.ts';
import type { Lean } from '../../style/habit/lean.ts';

export type { Lean, Tally };

/** How the site's other posts write one word. */
export interface WordHabit {
  /** Standing alone in a Korean sentence. */
  readonly english: Tally;
  /** In any Hangul spelling. */
  readonly hangul: Tally;
  /** Words of the same family: load, loading, loader. */
  readonly relatedEnglish: number;
  readonly relatedHangul: number;
  /** Uses inside longer English phrases. */
  readonly inPhrases: number;
  /** Posts that have it in an inline code span. */
  readonly inCode: number;
}

/** All that is known about a word in one post. Its uses there share one object. */
export interface Evidence {
  /** `english` is cased as the site cases it. */
  readonly word: GuideQuery;
  /** The lexicon lacks it: its English comes from its sound, or from its parts. */
  readonly isGuessed: boolean;
  readonly excerpts: readonly Excerpt[];
  readonly habit: WordHabit;
  /** This post's own English uses of the word. */
  readonly englishInPost: number;
  /** Over names for a name, and over other terms for any other word. */
  readonly siteLean: Lean;
}

/** What every decision model is given. */
export interface State {
  readonly sentence: string;
  readonly evidence: Evidence;
}
