import { matchEnd } from '../../base/match.ts';
import type { Page } from '../page.ts';
import { boundary, type Construct } from '../construct.ts';
import { readContainer, readDiagram, readTitle } from './containers.ts';

/** Whole lines that name things: includes, definitions, abbreviations and MyST targets. */
const NOT_PROSE =
  /<<< |-+8<-+|\*?\[(?!\^)[^[\]\r\n]+\]:[ \t]*\S+(?:[ \t]+["'(].*)?[ \t]*$|\*\[[^[\]\r\n]+\]:|!INCLUDE|@(?:include|import)\b|\(.+\)=[ \t]*$/my;
/** An opener that a title may follow: blocks, admonitions, tabs and callouts. */
const TITLED =
  /\/{3,}[ \t]*[^\s[{|]*(?:[ \t]*\|)?|(?:!!!|\?\?\?\+?)[ \t]+[^"\r\n]*|===\+?[ \t]+(?=")|\[![^[\]\r\n]+\][+-]?/y;
/** Task boxes, Dataview keys and webpack's `T>` tips. */
const PREFIX = /\[[ xX]\][ \t]|[^\s:]{1,40}::[ \t]|[TW?]>[ \t]/y;
const RAW_PREFIX = /(?:(?:[-*+]|\d{1,9}[.)])[ \t]+)+|(?=[\r\n])/y;
const RAW_HEADING = /#{1,6}[ \t]/y;
/** A directive, a role or a target. Only on such a page does `%` start a comment. */
const MYST = String.raw`(?:\x60{3}|:::)\{[a-z]|\{[a-z:]+\}\x60|\)=[ \t]*[\r\n]`;
const CODE_INDENT = 4;

/** Syntax that only counts at the start of a line, where it also starts a new block. */
export function readLineStart(page: Page, at: number): Construct | undefined {
  const { text } = page;
  const container = readDiagram(page, at) ?? readContainer(page, at);
  if (container) return container;
  if (matchEnd(NOT_PROSE, text, at) >= 0 || isMystAside(page, at)) return boundary(at, page.lineEnd(at));
  const titledEnd = matchEnd(TITLED, text, at);
  if (titledEnd >= 0) return readTitle(page, at, titledEnd);
  const prefixEnd = Math.max(matchEnd(PREFIX, text, at), page.leaf.raw ? matchEnd(RAW_PREFIX, text, at) : -1);
  if (prefixEnd >= 0) return boundary(at, prefixEnd);
  const headingStart = page.leaf.raw ? matchEnd(RAW_HEADING, text, at) : -1;
  if (headingStart < 0) return undefined;
  const until = (page.headingUntil = page.titleEnd = page.lineEnd(at));
  return { ...boundary(at, headingStart), locks: { lock: 'heading-id', until } };
}

/** A comment, or what may be indented code in the body of a directive. */
function isMystAside(page: Page, at: number): boolean {
  if (page.text[at] === '%') return page.text[at + 1] !== '%' && page.findEnd(MYST, 0) >= 0;
  const fence = page.proseFences.at(-1);
  if (!fence) return false;
  return page.columnOf(at) >= fence.column + CODE_INDENT && matchEnd(RAW_PREFIX, page.text, at) < 0;
}
