import type { Span } from '../base/span.ts';
import { HAS_HANGUL, HAS_LATIN, isLabel } from './page.ts';
import { lastAtMost } from '../base/sorted.ts';
import type { Construct } from './construct.ts';
import type { Lock, ProseBlock } from './types.ts';

/** A stretch of source behind a stretch of text. Unless their lengths agree, it is indivisible. */
interface Piece extends Span {
  readonly lock: Lock | undefined;
  readonly code: string | undefined;
}

/** A letter with whatever composes with it, or a run in which nothing does. */
const CLUSTER = /[^][\p{M}\u1160-\u11FF]+|(?:[^](?![\p{M}\u1160-\u11FF])){1,64}/gu;

/** Text without these is in NFC already, and asking ICU costs far more. */
const MAY_COMPOSE = /[^\t-\u02FF\u2010-\u2027가-힣]/;

/** Gathers one block's text, and where each part of it came from. */
export class BlockBuilder {
  #text = '';
  readonly #indexes: number[] = [];
  readonly #pieces: Piece[] = [];
  /** The stretches of source that are cited, as ascending starts and ends in turn. */
  readonly #citations: number[] = [];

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
    this.#citations.push(start, end);
  }

  /** Undefined when there is no Hangul, unless it is a heading or a cell in English. */
  build(kind: ProseBlock['kind'], isQuoted: boolean): ProseBlock | undefined {
    if (!HAS_HANGUL.test(this.#text) && !(isLabel(kind) && HAS_LATIN.test(this.#text))) return undefined;
    return {
      text: this.#text.trimEnd(),
      kind,
      codeAt: (index) => this.#pieces[lastAtMost(this.#indexes, index)]?.code,
      isCited: (index) =>
        isQuoted ||
        lastAtMost(this.#citations, this.#locate({ start: index, end: index + 1 }).start) % 2 === 0,
      locate: (span) => this.#locate(span),
    };
  }

  #add(text: string, start: number, end: number, lock: Lock | undefined, code?: string): void {
    this.#indexes.push(this.#text.length);
    this.#pieces.push({ start, end, lock, code });
    this.#text += text;
  }

  #locate(span: Span): Span & { lock?: Lock } {
    // An empty span belongs to the text before it, as a particle does.
    const last = Math.max(0, lastAtMost(this.#indexes, span.end - 1));
    const first = Math.min(last, lastAtMost(this.#indexes, span.start));
    let lock: Lock | undefined;
    let split = false;
    for (let index = first; index <= last; index++) {
      lock ??= this.#pieces[index]?.lock;
      split ||= index > first && this.#pieces[index]?.start !== this.#pieces[index - 1]?.end;
    }
    if (split) lock ??= 'split-by-markup';
    const located = { start: this.#offset(first, span.start), end: this.#offset(last, span.end) };
    return lock ? { ...located, lock } : located;
  }

  #offset(piece: number, index: number): number {
    const { start = 0, end = 0 } = this.#pieces[piece] ?? {};
    const atEnd = index >= (this.#indexes[piece + 1] ?? this.#text.length);
    return atEnd ? end : start + index - (this.#indexes[piece] ?? 0);
  }
}
