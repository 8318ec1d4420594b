import { matchAt, matchEnd } from '../../base/match.ts';
import type { Page } from '../page.ts';
import { boundary, inlineCode, literal, markup, opaque, readsAs, type Construct } from '../construct.ts';
import { bracesEnd } from './braces.ts';
import { keepsAsWritten, withCaptions } from './attributes.ts';
import { drawsDiagram } from './containers.ts';

const INLINE_CODE = /^(?:code|tt|samp|inlinecode)$/;
const NOT_PROSE =
  /^(?:pre|script|style|kbd|var|textarea|svg|math|xmp|rp|codeblock|syntaxhighlighter|highlight|katex|latex|tex|mathi|inlinemath|blockmath|filetree|terminalblock|consoleblock|consolelogline)$/;
const BLOCK =
  /^(?:address|article|aside|blockquote|body|button|caption|center|dd|details|dialog|div|dl|dt|fieldset|figcaption|figure|footer|form|h[1-6]|head|header|hr|html|label|legend|li|main|nav|ol|option|p|section|select|summary|table|tbody|td|template|tfoot|th|thead|title|tr|ul)$/;
const EMBEDDED = /^(?:img|input|iframe|video|audio|source|embed|object)$/;
/** Templates leave `lang="en"` on these, whatever the page is written in. */
const WHOLE_PAGE = /^(?:html|body)$/;
const ASIDE = /^(?:sup|sub|rt)$/;
const CITING =
  /<(?:(?:q|cite|(?:block)?quote|del|s|strike)[\s>]|a\s[^<>]{0,500}?href=["']?(?:https?:)?\/\/)/iy;

const TAG_NAME = /<(\/?)([A-Za-z][\w.:-]*(?=[\s/>{])|(?=>))/y;
const ANY_TAG = /<(\/?)([A-Za-z][\w.:-]*)(?:\s*>|([^<>]{0,1000}\/>))?/g;
const AUTOLINK = /<(?:[A-Za-z][\w+.-]{1,31}:|[^\s<>@]+@)[^\s<>]+>|<[!?][A-Za-z[][^<>]*>/y;
const ATTRIBUTE = /[\w:@#.$*()[\]-]+(?:\s*=\s*(?:(?=["'{])|[^\s<>]+))?|\/|\s+/y;
const QUOTE_PREFIX = /\s*[\r\n][ \t]*>[ \t>]*/y;
const HAS_VALUE = /\s+[\w:@-]+=/y;

/** HTML and JSX: tags are markup, and so is all that a code-like element holds. */
export function readAngle(page: Page, at: number): Construct | undefined {
  if (page.source.startsWith('<!--', at)) return readComment(page, at);
  const autolinkEnd = matchEnd(AUTOLINK, page.text, at);
  if (autolinkEnd >= 0) return opaque(at, autolinkEnd);
  const [opener, slash, name = ''] = matchAt(TAG_NAME, page.source, at) ?? [];
  const end = opener === undefined ? -1 : tagEnd(page, at + opener.length);
  if (end < 0) return undefined;
  if (slash) return closingTag(page, name, at, end);
  const tag = openingTag(page, name, at, end);
  if (tag.end > end) return tag;
  const citesUntil = matchEnd(CITING, page.source, at) < 0 ? -1 : elementEnd(page, name, at);
  return withCaptions(page, citesUntil < 0 ? tag : { ...tag, citesUntil });
}

function readComment(page: Page, at: number): Construct | undefined {
  const close = page.find('-->', at + 2);
  if (close < 0) return page.leaf.raw ? markup(at, page.leaf.end) : undefined;
  page.comments.push({ start: at + 4, end: close });
  return markup(at, close + 3);
}

function tagEnd(page: Page, nameEnd: number): number {
  const { source } = page;
  let at = nameEnd;
  while (at > 0 && source[at] !== '>') {
    const char = source.charAt(at);
    if (char === '"' || char === "'") at = page.find(char, at + 1) + 1;
    else if (char === '{') at = bracesEnd(page, source, at);
    else
      at = Math.max(
        page.leaf.quoted ? matchEnd(QUOTE_PREFIX, source, at) : -1,
        matchEnd(ATTRIBUTE, source, at),
      );
  }
  if (at > 0) return at + 1;
  page.hasLooseEnd = true;
  if (matchEnd(HAS_VALUE, source, nameEnd) < 0) return -1;
  // Browsers forgive a stray quote, so what follows one is still inside the tag.
  const close = page.find('>', nameEnd);
  return close < 0 ? page.leaf.end : Math.min(close + 1, page.leaf.end);
}

function openingTag(page: Page, name: string, at: number, end: number): Construct {
  const element = name.toLowerCase();
  if (element === 'br') return readsAs(at, end, '\n');
  if (page.source[end - 2] === '/' || EMBEDDED.test(element))
    return BLOCK.test(element) ? boundary(at, end) : opaque(at, end);
  const isCode = INLINE_CODE.test(element);
  if (isCode || NOT_PROSE.test(element) || drawsDiagram(page.source.slice(at, end))) {
    const close = elementEnd(page, element, at);
    if (close <= end) return opaque(at, page.leaf.raw ? page.leaf.end : end);
    if (element === 'rp') return markup(at, close);
    if (!isCode) return opaque(at, close);
    return inlineCode(at, close, page.source.slice(end, page.source.lastIndexOf('<', close - 1)));
  }
  if (end - at > name.length + 2 && !WHOLE_PAGE.test(element) && keepsAsWritten(page.source.slice(at, end))) {
    const close = balancedEnd(page, name, at);
    if (close <= end) return opaque(at, Math.max(end, page.leaf.end));
    return literal(at, close, page.source.slice(end, page.source.lastIndexOf('<', close - 1)));
  }
  if (/^h[1-6]$/.test(element)) return headingTag(page, at, end);
  return plainTag(page, name, readsAs(at, end, '('));
}

/** In the middle of a sentence, a tag that closes in another block is only being mentioned. */
function elementEnd(page: Page, element: string, at: number): number {
  const close = page.findEnd(`</${element}\\s*>`, at);
  return close <= page.leaf.end || mayRunOn(page, element, at) ? close : -1;
}

function mayRunOn(page: Page, element: string, at: number): boolean {
  const { raw, kind } = page.leaf;
  return raw || (kind === 'paragraph' && (element === 'pre' || page.startsLine(at)));
}

/** The same for an element that may hold others of its name. */
function balancedEnd(page: Page, name: string, at: number): number {
  if (page.unclosed.has(at)) return -1;
  const text = mayRunOn(page, name, at) ? page.source : page.text;
  const open: number[] = [];
  for (let tag = matchAt(ANY_TAG, text, at); tag; tag = ANY_TAG.exec(text)) {
    const [whole, slash, other = '', selfCloser] = tag;
    if (other.toLowerCase() !== name.toLowerCase() || selfCloser) continue;
    if (!slash) open.push(tag.index);
    else if (open.pop() === at) return tag.index + whole.length;
  }
  for (const start of open) page.unclosed.add(start);
  return -1;
}

function closingTag(page: Page, name: string, at: number, end: number): Construct {
  if (name.toLowerCase() === 'br') return readsAs(at, end, '\n');
  return plainTag(page, name, readsAs(at, end, ')'));
}

function plainTag(page: Page, name: string, bracket: Construct): Construct {
  const element = name.toLowerCase();
  const { start, end } = bracket;
  if (ASIDE.test(element)) return bracket;
  const standsAlone = page.startsLine(start) && matchEnd(/[ \t]*$/my, page.source, end) >= 0;
  const touchesTag = /^[A-Z]/.test(name) && page.source.startsWith('</', start) && page.source[end] === '<';
  return BLOCK.test(element) || standsAlone || touchesTag ? boundary(start, end) : markup(start, end);
}

function headingTag(page: Page, at: number, end: number): Construct {
  const close = elementEnd(page, 'h[1-6]', at);
  const until = close < 0 ? page.leaf.end : close;
  page.headingUntil = until;
  const hasId = /\sid\s*=\s*["']?[^\s"'>]/i.test(page.source.slice(at, end));
  return hasId ? boundary(at, end) : { ...boundary(at, end), locks: { lock: 'heading-id', until } };
}
