import type { Span } from '../../base/span.ts';
import type { ProseBlock } from '../../markdown/types.ts';

/** What takes a match's place, given the match and then its groups. Undefined leaves it. */
export type Rewrite = (groups: readonly (string | undefined)[]) => string | undefined;

export interface TermRule {
  readonly use: string;
  /** Words, or `/patterns/`. */
  readonly not: readonly string[];
  readonly reason?: string;
  /** How `use` is read aloud, for the particle. */
  readonly reads?: string;
  /** A warning is reported, and never fixed. Left out: error. */
  readonly severity?: 'error' | 'warning';
  /** With this, `not` is one pattern that matches wherever it stands, inside a word too, as prh's do. */
  readonly rewrite?: Rewrite;
  /** Where it is written, as `file:line`, or the preset's name. */
  readonly origin: string;
}

export interface KeptWord {
  /** A word, or a `/pattern/`. */
  readonly word: string;
  readonly origin: string;
}

/** The rules of one file: `.gate.yml` or a preset. */
export interface RuleSet {
  readonly terms: readonly TermRule[];
  readonly keep: readonly KeptWord[];
}

/** The span covers the stem and indexes the block's text. */
interface Settled extends Span {
  readonly block: ProseBlock;
  readonly text: string;
}

export interface RuleViolation extends Settled {
  readonly kind: 'violation';
  readonly term: TermRule;
  /** Why this place is only a warning, whatever the term's severity. */
  readonly hold?: 'label' | 'quoted' | 'name' | 'half-phrase';
  /** The particle to rewrite with the word, or `unknown` when it depends on a reading that nothing supplies. */
  readonly particle?: (Span & { readonly text: string }) | 'unknown';
}

/** A word on a `keep` list, or the form that a term asks for. */
export interface RuleKeep extends Settled {
  readonly kind: 'keep';
  readonly origin: string;
}

export type RuleMatch = RuleViolation | RuleKeep;

/** Finds a block's matches, in order and without overlaps. Literals, glosses and mentions are left out. */
export type Rules = (block: ProseBlock) => readonly RuleMatch[];
