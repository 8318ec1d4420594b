import { matchEnd } from '../base/match.ts';
import type { Span } from '../base/span.ts';
import type { Syntax } from './types.ts';

/** For a character class: syllables, and the letters of decomposed ones. */
export const HANGUL = '가-힣\\u1100-\\u11FF';
export const HAS_HANGUL = new RegExp(`[${HANGUL}]`);
export const HAS_LATIN = /[A-Za-z]/;

/** A Korean page often has these in English, where a paragraph in English is a quotation or untranslated. */
export function isLabel(kind: Leaf['kind']): boolean {
  return kind === 'heading' || kind === 'cell';
}

/** A stretch of source whose inline content is read in one go. */
export interface Leaf extends Span {
  readonly kind: 'paragraph' | 'heading' | 'cell' | 'front-matter';
  /** The parser left its Markdown unread, as in an HTML block. */
  readonly raw: boolean;
  /** Inside a block quote, so `>` at the start of a line is no content. */
  readonly quoted: boolean;
  /** Someone else's words, as that quote is no callout. */
  readonly isCited: boolean;
}

/** What the dialects' readers share while one file is read from start to end. */
export class Page {
  readonly source: string;
  readonly syntax: Syntax;
  readonly hasHangul: boolean;
  /** The source up to the end of the current leaf, so that a search stops there. */
  text = '';
  leaf: Leaf = { start: 0, end: 0, kind: 'paragraph', raw: false, quoted: false, isCited: false };
  /** Everything before this offset is read. A construct may carry it past its own leaf. */
  cursor = 0;
  /** Where the next markup that the parser found begins, or else the leaf's end. */
  nextMark = 0;
  /** Text before this offset is known to hold no address. */
  plainUntil = 0;
  /** Text before this offset is in a heading that the parser did not see as one. */
  headingUntil = 0;
  /** Where the label of the wiki link, directive or emphasis being read will close. */
  closerAt = -1;
  /** The end of a line that is a block of its own, such as the title of an admonition. */
  titleEnd = -1;
  /** The end of the options under the title being read. */
  optionsEnd = 0;
  /** The open fences that hold prose, outermost first: where each ends, and how far it is indented. */
  readonly proseFences: { readonly end: number; readonly column: number }[] = [];
  /** A tag or a brace has found no end. One changed word anywhere after it could give it one. */
  hasLooseEnd = false;
  readonly sections = [0];
  /** The insides of comments. */
  readonly comments: Span[] = [];
  /** Opening braces and tags known never to close. */
  readonly unclosed = new Set<number>();
  readonly #searches = new Map<string, { from: number; found: number }>();
  #labels: Map<string, string> | undefined;

  constructor(source: string, syntax: Syntax) {
    this.syntax = syntax;
    this.source = source;
    this.hasHangul = HAS_HANGUL.test(source);
  }

  /** Like `indexOf`, but remembered, so that many openers without a closer cost one search. */
  find(closer: string, from: number): number {
    return this.#remembered(closer, from, () => this.source.indexOf(closer, from));
  }

  /** The end of the next match of a pattern in any letter case, or -1. */
  findEnd(pattern: string, from: number): number {
    return this.#remembered(pattern, from, () => matchEnd(new RegExp(pattern, 'gi'), this.source, from));
  }

  lineEnd(from: number): number {
    const end = this.findEnd('[\\r\\n]', from);
    return end < 0 ? this.source.length : end - 1;
  }

  /** From 0, with a tab as four. */
  columnOf(at: number): number {
    let column = 0;
    for (let before = at - 1; before >= 0 && !'\r\n'.includes(this.source.charAt(before)); before--)
      column += this.source[before] === '\t' ? 4 : 1;
    return column;
  }

  /** Whether a link can point to something in the file by this text alone. */
  isTarget(label: string): boolean {
    return this.addressOf(label) !== undefined;
  }

  /** The start of the address that the file defines for a link's label. */
  addressOf(label: string): string | undefined {
    this.#labels ??= linkLabels(this.source, this.syntax);
    return this.#labels.get(labelKey(label));
  }

  startsLine(at: number): boolean {
    let before = at - 1;
    while (before >= this.leaf.start && ' \t>'.includes(this.source.charAt(before))) before--;
    return before < this.leaf.start || '\r\n'.includes(this.source.charAt(before));
  }

  #remembered(key: string, from: number, search: () => number): number {
    const last = this.#searches.get(key);
    if (last && last.from <= from && (last.found < 0 || last.found > from)) return last.found;
    const found = search();
    this.#searches.set(key, { from, found });
    return found;
  }
}

const DEFINITION = /\[([^[\]\r\n]+)\]:(?=\s{0,9}(\S{0,9}))/g;
const BRACKETED = /\[([^[\]]+)\](?!\()/g;
const HEADING = /^#{1,6}[ \t]([^{\r\n]+)/gm;

function labelKey(label: string): string {
  return label.normalize().replace(/\s+/g, ' ').trim().toLowerCase();
}

/** The labels that definitions give, with how each address starts. Pandoc also links `[text]` to the heading that has this text. */
function linkLabels(source: string, syntax: Syntax): Map<string, string> {
  const labelsBy = (pattern: RegExp): [string, string][] =>
    Array.from(source.matchAll(pattern), ([, label = '', address = '']) => [labelKey(label), address]);
  if (syntax !== 'pandoc') return new Map(labelsBy(DEFINITION));
  const used = new Map(labelsBy(BRACKETED));
  return new Map([...labelsBy(HEADING).filter(([key]) => used.has(key)), ...labelsBy(DEFINITION)]);
}
