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
  /** `typed`: in lower case it is often a command or a package. `exact`: its letter case is its meaning, as in MB. */
  readonly mark: 'typed' | 'word' | 'exact' | undefined;
}

export interface Spelling {
  /** An `accepted` form is not the National Institute's, but editors let it pass. A `doubtful` error may be another word. */
  readonly grade: 'standard' | 'accepted' | 'error' | 'doubtful';
  /** The word's standard and accepted forms, the usual one first. */
  readonly right: readonly string[];
}

export interface Spacing {
  /** Where writers cut it. */
  readonly spaced: string;
  /** The spaced form is an error. */
  readonly isSolid: boolean;
  /** It is one word, and is never split. */
  readonly isWhole: boolean;
  /** The spaced form often means something else. */
  readonly isApart: boolean;
}

/** How far an English term has become a Korean word: 마우스 is `everyday`, 서버 `settled` and 로더 neither. */
export type Standing = 'everyday' | 'settled' | undefined;

export interface Translation {
  readonly text: string;
  /** It often means something else. */
  readonly isLoose: boolean;
}

export interface Lexicon {
  /** Undefined for a word with one spelling. */
  readonly spellingOf: (key: string) => Spelling | undefined;
  readonly spacingOf: (key: string) => Spacing | undefined;
  readonly standingOf: (key: string) => Standing;
  /** For a Hangul form with quite different senses (사전, 인수): the share of its uses that are of each term, by key. */
  readonly sensesOf: (key: string) => ReadonlyMap<string, number> | undefined;
  /** For each exact form of a key, how many sites' worth of writers choose it over the term's other forms. */
  readonly votesFor: (key: string) => ReadonlyMap<string, number> | undefined;
  /** The keys of terms that the field writes both ways, each with how much more English than usual it is to write it. */
  readonly gauge: () => ReadonlyMap<string, number>;
  readonly nameOf: (key: string) => Name | undefined;
  /** The Korean words for an English key, and the English words for a Korean key. */
  readonly translationsOf: (key: string) => readonly Translation[];
  /** For a common Korean noun with several spellings the right ones, the usual one first, and otherwise none. Undefined for any other word. */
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
