// A post's occurrences are rows of integers. An object is made only for a place that somebody asks about.
import type { Prose, ProseBlock } from '../markdown/types.ts';
import { compoundOf } from './compound.ts';
import type { Lexicon, Loanword } from './lexicon/types.ts';
import type { Guard, Occurrence } from './types.ts';
import type { Usage } from './usage.ts';

export interface Scanned {
  /** A row for each occurrence, in reading order: its form's id, its block, its start and its flags. */
  readonly tokens: Int32Array;
  readonly usage: Usage;
}

type Words = Scanned & { readonly prose: Pick<Prose, 'blocks'> };

export const ROW = 4;
export const [FORM, BLOCK, START, FLAGS] = [0, 1, 2, 3];

// The flags, from the lowest bit: two for the script, three for the guard, three of their own, and the tail's length.
const SCRIPTS: readonly Occurrence['script'][] = ['korean', 'loanword', 'english', 'mixed'];
const GUARDS: readonly (Guard | undefined)[] = [undefined, 'literal', 'gloss', 'mention', 'label', 'quoted'];
export const [IS_PART, STARTS_SENTENCE, IS_LISTED] = [1 << 5, 1 << 6, 1 << 7];
const TAIL_SHIFT = 8;

export function flagsOf(script: Occurrence['script'], guard: Guard | undefined, tail: number): number {
  return SCRIPTS.indexOf(script) | (guard ? GUARDS.indexOf(guard) << 2 : 0) | (tail << TAIL_SHIFT);
}

export const scriptIn = (flags: number): Occurrence['script'] => SCRIPTS[flags & 3] as Occurrence['script'];
export const guardIn = (flags: number): Guard | undefined => GUARDS[(flags >> 2) & 7];
export const tailIn = (flags: number): number => flags >> TAIL_SHIFT;

/** For a form whose flags say that the lexicon lists it, whole or in parts. */
export function loanwordOf(text: string, lexicon: Lexicon): Loanword | undefined {
  const solid = text.replace(' ', '');
  return lexicon.lookup(text) ?? lexicon.lookup(solid) ?? compoundOf(solid, lexicon);
}

/** `row` is an offset in the tokens. */
export function occurrenceAt({ tokens, usage, prose }: Words, row: number, lexicon: Lexicon): Occurrence {
  const text = usage.forms[tokens[row + FORM] as number] as string;
  const block = prose.blocks[tokens[row + BLOCK] as number] as ProseBlock;
  const start = tokens[row + START] as number;
  const flags = tokens[row + FLAGS] as number;
  const end = start + text.length;
  return {
    block,
    start,
    end,
    text,
    tail: block.text.slice(end, end + tailIn(flags)),
    script: scriptIn(flags),
    loanword: flags & IS_LISTED ? loanwordOf(text, lexicon) : undefined,
    isPart: (flags & IS_PART) !== 0,
    startsSentence: (flags & STARTS_SENTENCE) !== 0,
    guard: guardIn(flags),
  };
}

/** All of a post's occurrences, or those of one exact form. */
export function occurrencesIn(post: Words, lexicon: Lexicon, text?: string): Occurrence[] {
  const form = text === undefined ? undefined : post.usage.forms.indexOf(text);
  const found: Occurrence[] = [];
  for (let row = 0; row < post.tokens.length; row += ROW)
    if (form === undefined || post.tokens[row + FORM] === form) found.push(occurrenceAt(post, row, lexicon));
  return found;
}
