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

/** How its maker writes a name or an acronym. */
export interface Name {
  /** The usual one first. */
  readonly spellings: readonly string[];
  /** In another letter case it is also an ordinary word or a command: Go, POST. */
  readonly isAlsoWord: boolean;
}

export interface Translation {
  readonly text: string;
  /** It often means something else. */
  readonly isLoose: boolean;
}

export interface Lexicon {
  readonly nameOf: (key: string) => Name | undefined;
  /** The Korean words for an English key, and the English words for a Korean key. */
  readonly translationsOf: (key: string) => readonly Translation[];
  /** For a common Korean noun with several spellings all of them, the standard one first, and otherwise none. Undefined for any other word. */
  readonly noun: (hangul: string) => readonly string[] | undefined;
  /** Whether a dictionary has this loanword, though the lexicon gives no English for it. */
  readonly isOtherLoanword: (hangul: string) => boolean;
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
