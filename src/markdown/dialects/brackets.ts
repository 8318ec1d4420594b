import { matchAt, matchEnd } from '../../base/match.ts';
import type { Page } from '../page.ts';
import { literal, markup, opaque, type Construct } from '../construct.ts';
import { image, keepingListEnd } from './attributes.ts';

const DESTINATION = String.raw`\((?:[^()\r\n]|\([^()\r\n]{0,200}\)){0,2000}\)`;
const LABEL = String.raw`\[(?:[^[\]]|\[[^[\]]{0,200}\]){0,1000}\]`;
const WIKI_LINK = /(!?)\[\[([^[\]|\r\n]+\|)?[^[\]\r\n]+\]\]/y;
const FOOTNOTE = /\[\^[^\s[\]]+\]|\[@[^[\]]+\]/y;
const IMAGE = new RegExp(`!${LABEL}(?:${DESTINATION}|${LABEL})`, 'y');
const LINK_LABEL = new RegExp(`${LABEL}(?=${DESTINATION})`, 'y');
const LINK_CLOSER = new RegExp(`\\]${DESTINATION}`, 'y');
const BRACKETED = /\[([^[\]]{1,1000})\]/y;
const REFERENCE = /(?<=\])\[[^[\]]+\]|\[[^[\]]+\]\[\]/y;

const TARGET = /\s*\](?:\(\s*(\S{0,9})|\[([^[\]]+)\])/y;

/** Whether the link whose text ends here points to another site, itself or through a definition. */
export function leavesSite(page: Page, labelEnd: number): boolean {
  const [, address, label] = matchAt(TARGET, page.source, labelEnd) ?? [];
  return /^<?(?:(?:https?:)?\/\/|www\.)/i.test(address ?? (label && page.addressOf(label)) ?? '');
}

/** Wiki links, embeds, and links that the parser did not see: in HTML, or with a template for a target. */
export function readBracket(page: Page, at: number): Construct | undefined {
  // A table cuts `[[target|alias]]` in two, so the search may leave the cell.
  const wiki = matchAt(WIKI_LINK, page.source, at);
  if (wiki) {
    const [whole, embed, target] = wiki;
    if (embed || !target) return opaque(at, at + whole.length);
    page.closerAt = at + whole.length - 2;
    return markup(at, at + 2 + target.length);
  }
  const { text } = page;
  const footnoteEnd = matchEnd(FOOTNOTE, text, at);
  if (footnoteEnd >= 0) return markup(at, footnoteEnd);
  const labelEnd = matchEnd(LINK_LABEL, text, at);
  if (labelEnd >= 0)
    return { ...markup(at, at + 1), ...(leavesSite(page, labelEnd - 1) && { citesUntil: labelEnd }) };
  const end = matchEnd(text[at] === '!' ? IMAGE : REFERENCE, text, at);
  if (end < 0) return readBracketed(page, at);
  return text[at] === '!' ? image(text, at, end) : opaque(at, end);
}

/** `[text]{lang=en}`, and a link by its label alone where the parser looked for none. */
function readBracketed(page: Page, at: number): Construct | undefined {
  const label = matchAt(BRACKETED, page.text, at)?.[1];
  if (label === undefined) return undefined;
  const until = at + label.length + 2;
  const listEnd = keepingListEnd(page.text, until);
  if (listEnd >= 0) return literal(at, listEnd, label);
  if (!(page.leaf.raw || page.syntax === 'pandoc') || !page.isTarget(label)) return undefined;
  page.closerAt = until - 1;
  return { ...markup(at, at + 1), locks: { lock: 'link-target', until } };
}

export function readClosingBracket(page: Page, at: number): Construct | undefined {
  if (at === page.closerAt) return markup(at, page.text[at + 1] === ']' ? at + 2 : at + 1);
  const end = matchEnd(LINK_CLOSER, page.text, at);
  return end < 0 ? undefined : markup(at, end);
}

const TEXT_DIRECTIVE = new RegExp(`:[A-Za-z][\\w-]*(?=(${LABEL})|\\{)|(?<!\\S):[a-z][\\w-]*`, 'y');
const CODE_ROLE = /^:(?:kbd|code|math|ref|doc|file|icon|cite)$/;
const EMOJI = /(?<![A-Za-z\d]):[a-z+][\w+-]*:/y;

/** `:name[label]{attributes}`, of which only the label is prose, a bare `:name`, and `:emoji:`. */
export function readDirective(page: Page, at: number): Construct | undefined {
  const emojiEnd = matchEnd(EMOJI, page.text, at);
  if (emojiEnd >= 0) return opaque(at, emojiEnd);
  const [name, label] = matchAt(TEXT_DIRECTIVE, page.text, at) ?? [];
  if (name === undefined) return undefined;
  const end = at + name.length;
  if (label === undefined || CODE_ROLE.test(name)) return opaque(at, end + (label?.length ?? 0));
  const listEnd = keepingListEnd(page.text, end + label.length);
  if (listEnd >= 0) return literal(at, listEnd, label.slice(1, -1));
  page.closerAt = end + label.length - 1;
  return markup(at, end + 1);
}
