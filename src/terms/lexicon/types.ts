export interface Loanword {
  /** NFC. A phrase has single spaces: 풀 리퀘스트. */
  readonly hangul: string;
  /** Its English readings, the commonest in technical writing first, cased as a dictionary or the maker does. */
  readonly english: readonly [string, ...string[]];
  /** The name of a product, company or language. */
  readonly isName: boolean;
  /** Technical writing also uses this spelling as a Korean word: 배치, 풀. */
  readonly isHomograph: boolean;
}

/** The English words that `groupBySound` files under a sound. */
export type WordsBySound = (sound: string) => readonly string[];

export interface Lexicon {
  readonly lookup: (hangul: string) => Loanword | undefined;
  /** Whether a phrase in the lexicon starts with this word. */
  readonly startsPhrase: (hangul: string) => boolean;
  /** Every entry with a reading of this `englishKey`. */
  readonly spellingsOf: (key: string) => readonly Loanword[];
  /** Whether a stem or an inflected form is a native or Sino-Korean word. */
  readonly isKorean: (hangul: string) => boolean;
  /** Whether a stem that the lexicon lacks is spelt like a loanword and is not Korean. */
  readonly mayBeLoanword: (hangul: string) => boolean;
  /** Indexes English words, and returns the search for the one that a Hangul stem surely spells. */
  readonly soundMatcher: (
    english: Iterable<string> | WordsBySound,
  ) => (hangul: string) => SoundMatch | undefined;
}

export interface SoundMatch {
  readonly english: string;
  /** Higher is closer; comparable between matchers. */
  readonly score: number;
}
