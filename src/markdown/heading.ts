import { matchEnd } from '../base/match.ts';
import type { Span } from '../base/span.ts';
import type { Syntax } from './types.ts';

/** `{#id}`, `{: .class #id}`, `{id="id"}`, `{/*id*\/}` and `{/* #id *\/}`, perhaps before a comment. */
const ID =
  /\\?\{(?!%)(?::?[ \t]*(?:[^\s{}]+[ \t]+){0,9}(?:#|id=)[^{}]+|\/\*(?!gate-ignore)[^\s*]+\*\/|\/\* #[^\s*]+ \*\/)\}(?=[ \t]*(?:$|<!--|\{\/\*))/;
/** Outside `.mdx` files this is a wiki link, and part of the heading's text. */
const BRACKETED_ID = /\[\[[\w-]+\]\]$/;
const ID_ON_NEXT_LINE = /[ \t]*(?:\r\n?|\n)\{:[^{}#\r\n]*#[^{}\r\n]+\}/y;

/** The text of a heading without its `#`s or underline, and whether an explicit id fixes its address. */
export function headingOf(source: string, node: Span, syntax: Syntax): Span & { readonly hasId: boolean } {
  const whole = source.slice(node.start, node.end).trimEnd();
  const hashes = /^[ \t]*#{1,6}(?:[ \t]|$)/.exec(whole)?.[0].length;
  const closer = hashes === undefined ? /[\r\n][ \t>]*[=-]+$/ : /[ \t]#+$/;
  const text = whole.replace(closer, '').trimEnd();
  const id = ID.exec(text) ?? (syntax === 'mdx' ? BRACKETED_ID.exec(text) : null);
  const idEndsText = id !== null && id.index + id[0].length === text.length;
  return {
    start: node.start + (hashes ?? 0),
    end: node.start + (idEndsText ? id.index : text.length),
    hasId: id !== null || matchEnd(ID_ON_NEXT_LINE, source, node.end) >= 0,
  };
}
