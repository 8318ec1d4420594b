import type { Span } from '../base/span.ts';
import { OPAQUE, type Lock } from './types.ts';

export interface Caption extends Span {
  readonly lock?: Lock | undefined;
  readonly isCited?: boolean;
}

/** A stretch of source that does not read as it is written. */
export interface Construct extends Span {
  /** What a reader sees in its place. Undefined where it ends one block and starts the next. */
  readonly reads: string | undefined;
  readonly code?: string;
  /** A path, file name or identifier. */
  readonly isName?: true;
  /** The text that follows, up to this offset, is quoted or struck out, or names a work or a page of another site. */
  readonly citesUntil?: number;
  /** Text within it that a reader sees apart from the sentence: alt text, a caption, the label of a tab. */
  readonly captions?: readonly Caption[];
  /** Locks the text that follows, up to an offset. */
  readonly locks?: { readonly lock: Lock; readonly until: number };
}

export function readsAs(start: number, end: number, reads: string): Construct {
  return { start, end, reads };
}

export function markup(start: number, end: number): Construct {
  return { start, end, reads: '' };
}

export function opaque(start: number, end: number): Construct {
  return { start, end, reads: OPAQUE };
}

export function boundary(start: number, end: number): Construct {
  return { start, end, reads: undefined };
}

export function inlineCode(start: number, end: number, content: string): Construct {
  const code = content.replace(/(?:\r\n?|\n)[ \t>]*/g, ' ').trim();
  return { start, end, reads: OPAQUE, code: code.normalize() };
}

/** Text that its writer wants kept as it is. A word or a phrase counts as code, so that a gloss is still seen. */
export function literal(start: number, end: number, content: string): Construct {
  return /^[^<\r\n]{1,100}$/.test(content) ? inlineCode(start, end, content) : opaque(start, end);
}

/** A code span, backticks included. */
export function codeSpan(source: string, start: number, end: number): Construct {
  let ticks = 1;
  while (source[start + ticks] === '`') ticks++;
  return inlineCode(start, end, source.slice(start + ticks, end - ticks));
}
