import type { ProseBlock } from '../markdown/types.ts';
import type { Advice } from '../style/guides/types.ts';
import type { Count } from '../style/habit/counts.ts';
import { type Kind, KINDS } from '../terms/kinds.ts';
import type { Standing } from '../terms/lexicon/types.ts';
import type { KeyedForm, Script, Surroundings, Term } from '../terms/types.ts';

/** Raise it when a state's fields, or what they count, change: every threshold is then void. */
export const STATE_FORMAT = 3;

/** What says that two forms are one term. `letters`: they differ only in case or spacing. `error`: the lexicon mends one to the other. */
export type Link = 'listed' | 'loose' | 'letters' | 'maker' | 'error' | 'sound' | 'typo' | 'guide';

/**
 * What has thresholds of its own: each kind of drift from the habit; a word that a guide has `named`, or wants
 * `translated`; one that only a `general` rule reaches; and a `rule` on a form with other meanings, of which only the sense is asked.
 */
export const STRATA = [...KINDS, 'named', 'translated', 'general', 'rule'] as const;
export type Stratum = (typeof STRATA)[number];

/** A form that could stand in a written one's place. It covers every casing and spacing of its key. */
export interface Alternative extends KeyedForm {
  readonly link: Link;
}

/** One thing that a written form may mean, with the other ways to write that. */
export interface Meaning {
  readonly term: Term;
  readonly alternatives: readonly Alternative[];
  readonly advice: readonly Advice[];
}

/** What the site as a whole says of a written form. It does not depend on the post. */
export interface Prospects {
  readonly written: KeyedForm;
  readonly readings: readonly string[] | undefined;
  readonly meanings: readonly Meaning[];
  /** The form, or the part of it, that the lexicon mends. */
  readonly error: string | undefined;
  /** The keys whose counts bear on it. */
  readonly keys: readonly string[];
  /** The form's own uses in sentences. */
  readonly uses: number;
  /** The most uses that could speak against it. Infinite where a maker or a guide may do so without any. */
  readonly against: number;
}

/** All that speaks for and against one change of form in one post. The places in that post share one object. */
export interface Evidence {
  /** The term's English name, or the wanted form where it has none. */
  readonly term: string;
  readonly isName: boolean;
  readonly kind: Kind;
  readonly stratum: Stratum;
  readonly link: Link;
  readonly scripts: { readonly written: Script; readonly wanted: Script };
  readonly written: Count;
  readonly wanted: Count;
  /** The term's other forms that the site writes, the commonest first. */
  readonly others: readonly Count[];
  /** For a change of script, all forms in the written script and in the wanted one. Otherwise the two forms alone. */
  readonly sides: { readonly written: Count; readonly wanted: Count };
  readonly english: {
    /** Uses of the term's English that are no habit. */
    readonly inPhrases: number;
    readonly inCode: Count;
    /** In this post's code blocks, addresses and markup. Counted only where one of the two forms is English. */
    readonly outsideProse: number;
    /** Of the post's loanwords and English words, the share in English. */
    readonly shareOfPost: number;
  };
  readonly field: {
    /** How many sites' worth of other writers choose each side. */
    readonly written: number;
    readonly wanted: number;
    readonly standing?: Standing;
    /** How much more English this site writes than they do. It is 0 unless the change is to or from English. */
    readonly leaning: number;
    /** The same for this post. */
    readonly leaningOfPost: number;
  };
  /** The post's other terms that depart from a settled habit, those of this kind among them, and all its terms. */
  readonly drift: { readonly others: number; readonly alike: number; readonly terms: number };
  /** The written form may be right as it stands, or a slip for another word, so it is never fixed. */
  readonly isDoubtful: boolean;
  /** Whether each form is the spelling or the translation that the lexicon puts first. */
  readonly isStandard: { readonly written: boolean; readonly wanted: boolean };
  /** The wanted form also stands for another term, so some of its uses may be of that. */
  readonly hasOtherMeaning: boolean;
  /** How many terms the written form may stand for, and this one's place among them, from 0. */
  readonly readings: { readonly count: number; readonly rank: number };
  /** One of the two forms is also a Korean word of another meaning: 배치. */
  readonly isHomograph: boolean;
  /** The share of the written form's uses in the field that are of this term. */
  readonly usualSense: number;
  /** For a compound that the lexicon does not list: the most posts that write one of its words so, and how many of them have settled. */
  readonly parts?: { readonly posts: number; readonly settled: number } | undefined;
  /** The post glosses the written form, or has it in a title or heading. */
  readonly isGlossed: boolean;
  readonly isInTitle: boolean;
  readonly advice: readonly Advice[];
}

/** Where in its post the word stands. */
export interface Place extends Surroundings {
  readonly sentence: string;
  /** Where the word starts in the sentence. */
  readonly at: number;
  readonly block: ProseBlock['kind'];
  readonly tail: string;
  readonly isPart: boolean;
  readonly isCited: boolean;
  readonly markup?: 'link' | 'emphasis' | undefined;
  readonly startsSentence: boolean;
  /** How often the site's other posts put the word beside these neighbours, in the written form and in the wanted one. */
  readonly pairs: { readonly written: number; readonly wanted: number };
}

/** What every decision model is given: one form proposed for one occurrence. */
export interface State {
  readonly evidence: Evidence;
  readonly place: Place;
}

/** What a threshold belongs to. It is void when any part changes. */
export interface ModelIdentity {
  /** The embedded model's hash, or a server's origin and model name. */
  readonly model: string;
  /** Who answered, where a server says so. Known only after scoring. */
  readonly version?: string;
  /** A server's answers to a few fixed questions, which tell weights apart where `version` does not. */
  readonly fingerprint?: readonly number[];
  readonly question: string;
  readonly stateFormat: number;
}

export interface ModelCost {
  readonly requests: number;
  readonly cached: number;
  /** Summed over requests. */
  readonly milliseconds: number;
  readonly inputTokens: number;
  readonly outputTokens: number;
}

export interface DecisionModel {
  readonly name: string;
  readonly identity: () => ModelIdentity;
  /** For each state, the probability that the wanted form should be written there. Rejects with a `GateError`. */
  readonly score: (states: readonly State[]) => Promise<number[]>;
  /** What a server has spent so far. */
  readonly cost?: () => ModelCost;
  /** For a server behind the embedded model: how many of the open cases so far went to it. */
  readonly escalation?: () => { readonly sent: number; readonly open: number };
}

/** The `model` key of `.gate.yml`. */
export interface ServerConfig {
  readonly url: string;
  readonly name: string;
  readonly question: 'noul' | 'choice';
  /** `unsure` asks only what the embedded model cannot settle. */
  readonly when?: 'always' | 'unsure';
}
