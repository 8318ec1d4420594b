import type { Span } from '../base/span.ts';
import { HAS_HANGUL, HAS_LATIN, isLabel } from './page.ts';
import { lastAtMost } from '../base/sorted.ts';
import type { Construct } from './construct.ts';
import type { Lock, ProseBlock } from './types.ts';

/** A piece is a stretch of source behind a stretch of text. Unless their lengths agree, it is indivisible. */
const PIECE = 4;
const [INDEX, START, END, LOCK] = [0, 1, 2, 3];
const LOCKS: readonly (Lock | undefined)[] = [
  undefined,
  'heading-id',
  'front-matter',
  'link-target',
  'split-by-markup',
];
const ALL_CITED = [0];

/** A letter with whatever composes with it, or a run in which nothing does. */
const CLUSTER = /[^][\p{M}\u1160-\u11FF]+|(?:[^](?![\p{M}\u1160-\u11FF])){1,64}/gu;

/** Text without these is in NFC already, and asking ICU costs far more. */
const MAY_COMPOSE = /[^\t-\u02FF\u2010-\u2027가-힣]/;

/** Gathers one block's text, and where each part of it came from. */
export class BlockBuilder {
  #text = '';
  readonly #pieces: number[] = [];
  #code: Map<number, string> | undefined;
  #citations: number[] | undefined;

  get isEmpty(): boolean {
    return this.#text === '';
  }

  addLiteral(literal: string, start: number, lock: Lock | undefined): void {
    if (!MAY_COMPOSE.test(literal) || literal.normalize() === literal)
      return this.#add(literal, start, start + literal.length, lock);
    for (const { 0: cluster, index } of literal.matchAll(CLUSTER))
      this.#add(cluster.normalize(), start + index, start + index + cluster.length, lock);
  }

  addConstruct({ start, end, code }: Construct, reads: string, lock: Lock | undefined): void {
    this.#add(reads, start, end, lock ?? 'split-by-markup', code);
  }

  cite({ start, end }: Span): void {
    (this.#citations ??= []).push(start, end);
  }

  /** Undefined when there is no Hangul, unless it is a heading or a cell in English. */
  build(kind: ProseBlock['kind'], isQuoted: boolean, row: string | undefined): ProseBlock | undefined {
    if (!HAS_HANGUL.test(this.#text) && !(isLabel(kind) && HAS_LATIN.test(this.#text))) return undefined;
    this.#pieces.push(this.#text.length);
    const citations = isQuoted ? ALL_CITED : this.#citations;
    return { text: this.#text.trimEnd(), kind, pieces: this.#pieces, code: this.#code, citations, row };
  }

  #add(text: string, start: number, end: number, lock: Lock | undefined, code?: string): void {
    if (code !== undefined) (this.#code ??= new Map()).set(this.#text.length, code);
    this.#pieces.push(this.#text.length, start, end, LOCKS.indexOf(lock));
    this.#text += text;
  }
}

/** Text with no markup, that stands in no file. */
export function plainBlock(text: string): ProseBlock {
  return { text, kind: 'paragraph', pieces: [0, 0, text.length, 0, text.length] };
}

/** The inline code behind an `OPAQUE`, by its index in the text. */
export function codeAt({ code }: ProseBlock, index: number): string | undefined {
  return code?.get(index);
}

/** Where a span of a block's text stands in the source. */
export function locate({ pieces }: ProseBlock, span: Span): Span & { readonly lock?: Lock } {
  const pieceAt = (index: number): number =>
    Math.min(PIECE * lastAtMost(pieces, index, PIECE), pieces.length - 1 - PIECE);
  const offset = (piece: number, index: number): number =>
    index >= (pieces[piece + PIECE + INDEX] as number)
      ? (pieces[piece + END] as number)
      : (pieces[piece + START] as number) + index - (pieces[piece + INDEX] as number);
  // An empty span belongs to the text before it, as a particle does.
  const last = Math.max(0, pieceAt(span.end - 1));
  const first = Math.min(last, pieceAt(span.start));
  let lock: Lock | undefined;
  let isSplit = false;
  for (let piece = first; piece <= last; piece += PIECE) {
    lock ??= LOCKS[pieces[piece + LOCK] as number];
    isSplit ||= piece > first && pieces[piece + START] !== pieces[piece - PIECE + END];
  }
  if (isSplit) lock ??= 'split-by-markup';
  const located = { start: offset(first, span.start), end: offset(last, span.end) };
  return lock ? { ...located, lock } : located;
}

/** Whether an index of the text is quoted or struck out by markup, or in the text of a link to another site. */
export function isCited(block: ProseBlock, index: number): boolean {
  const { citations } = block;
  return (
    !!citations && lastAtMost(citations, locate(block, { start: index, end: index + 1 }).start) % 2 === 0
  );
}

type Stretch = Span & { readonly block: ProseBlock };

/** A test for whether a stretch of text overlaps one of these. */
export function coveredBy(stretches: readonly Stretch[]): (stretch: Stretch) => boolean {
  const marks = new Map<ProseBlock, Uint8Array>();
  for (const { block, start, end } of stretches)
    marks.set(block, (marks.get(block) ?? new Uint8Array(block.text.length)).fill(1, start, end));
  return ({ block, start, end }) => marks.get(block)?.subarray(start, end).includes(1) ?? false;
}
