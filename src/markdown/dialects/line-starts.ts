import { matchAt, matchEnd } from '../../base/match.ts';
import type { Page } from '../page.ts';
import { boundary, type Token } from '../token.ts';

const FENCE = /(?:`{3,}(?![^`\r\n]*`)|~{3,}(?![^~\r\n]*~))/y;
/** Whole lines that name things: includes, definitions, abbreviations, tables of contents. */
const NOT_PROSE =
  /<<< |-+8<-+|\*?\[(?!\^)[^[\]\r\n]+\]:[ \t]*\S+(?:[ \t]+["'(].*)?[ \t]*$|\*\[[^[\]\r\n]+\]:|!INCLUDE|@(?:include|import)\b/my;
/** An opener that a title may follow: containers, directives, admonitions, tabs and callouts. */
const TITLED =
  /(?::{3,}[ \t]*|::(?=\S)|\/{3,}[ \t]*)[^\s[{|]*(?:[ \t]*\|)?|(?:!!!|\?\?\?\+?)[ \t]+[^"\r\n]*|===\+?[ \t]+(?=")|\[![^[\]\r\n]+\][+-]?/y;
const CODE_CONTAINER = /(:{3,})[ \t]*\{?(?:math|mermaid|code|code-block|code-cell|raw)(?![\w-])/y;
/** Task boxes, Dataview keys and webpack's `T>` tips. */
const PREFIX = /\[[ xX]\][ \t]|[^\s:]{1,40}::[ \t]|[TW?]>[ \t]/y;
const RAW_PREFIX = /(?:[-*+]|\d{1,9}[.)])[ \t]|(?=[\r\n])/y;
const RAW_HEADING = /#{1,6}[ \t]/y;

/** Syntax that only counts at the start of a line, where it also starts a new block. */
export function readLineStart(page: Page, at: number): Token | undefined {
  const { text } = page;
  const fence = matchAt(FENCE, text, at)?.[0] ?? matchAt(CODE_CONTAINER, text, at)?.[1];
  if (fence !== undefined) {
    const close = page.findEnd(
      `[\\r\\n][ \\t>]*${fence.charAt(0)}{${fence.length},}[ \\t]*(?![^\\r\\n<])`,
      at,
    );
    return boundary(at, close < 0 ? page.leaf.end : close);
  }
  if (matchEnd(NOT_PROSE, text, at) >= 0) return boundary(at, page.lineEnd(at));
  const titledEnd = matchEnd(TITLED, text, at);
  if (titledEnd >= 0) return readTitle(page, at, titledEnd);
  const prefixEnd = Math.max(matchEnd(PREFIX, text, at), page.leaf.raw ? matchEnd(RAW_PREFIX, text, at) : -1);
  if (prefixEnd >= 0) return boundary(at, prefixEnd);
  const headingStart = page.leaf.raw ? matchEnd(RAW_HEADING, text, at) : -1;
  if (headingStart < 0) return undefined;
  const until = (page.headingUntil = page.titleEnd = page.lineEnd(at));
  return { ...boundary(at, headingStart), locks: { lock: 'heading-id', until } };
}

function readTitle(page: Page, at: number, nameEnd: number): Token {
  page.titleEnd = page.lineEnd(at);
  const opener = page.text[nameEnd];
  if (opener !== '[' && opener !== '"') return boundary(at, nameEnd);
  const close = page.text.slice(nameEnd + 1, page.titleEnd).lastIndexOf(opener === '[' ? ']' : '"');
  if (close >= 0) page.closerAt = nameEnd + 1 + close;
  return boundary(at, nameEnd + 1);
}
