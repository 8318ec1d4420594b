import { matchAt } from '../base/match.ts';
import type { Span } from '../base/span.ts';
import type { Renderer, RenderersOf, Syntax } from './types.ts';

/** What some dialect takes for an id, and so is no prose: `{#id}`, `{: .class #id}`, `{id="id"}` or a comment. */
const ANY_ID = /\\?\{(?:[:%]?[ \t]*(?:[^\s{}]+[ \t]+){0,9}(?:#|id=)[^{}]+|\/\*(?!gate-ignore)[^\s*]+\*\/)\}$/;
/** Outside `.mdx` files this is a wiki link, and part of the heading's text. */
const BRACKETED_ID = /\[\[[\w-]+\]\]$/;
const NEXT_LINE_LIST = /[ \t]*(?:\r\n?|\n)(\{:.*\})[ \t]*$/my;
/** No real heading is longer, and the patterns below stay cheap. */
const LONGEST = 1000;

const WORD = '[A-Za-z\\d가-힣]+';
/** Other punctuation may be read as emphasis or an emoji before it is read as an id. */
const NAME = `${WORD}(?::${WORD})?(?:(?:-+|[._])${WORD})*-*`;
const OTHER = '(?:\\.[\\w-]+|(?!id=)[\\w-]+="[^"{}]*")';
const listWith = (name: string): string => ` *(?:${OTHER} +)*(?:#${name}|id="${name}")(?: +${OTHER})* *`;
const LIST = listWith(NAME);

/** A heading at the start of its line, with no brace before its id. `\n=` stands for an underline. */
const ending = (id: string): string => `^[^{}\\n]*${id}(?:\\n=)?(?:\\n\\{.*)?$`;
const SPACED_ID = `[ \\t]\\{#(?!\\d)${NAME}\\}`;
const ATTRIBUTES = ending(`[\\p{L}\\p{N} \\t]\\{${LIST}\\}`);
const SLUG_COMMENT = '\\{/\\*[a-z\\d가-힣_-]+\\*/\\}$';

/** The headings whose id each renderer keeps when their text changes. `npm run verify:headings` asks the real ones. */
const KEPT_BY: Readonly<Record<Renderer, string | undefined>> = {
  hugo: ending(`(?<!\\\\)\\{${LIST}\\}`),
  mdbook: ending(`(?<!\\\\)\\{${LIST}\\}`),
  pandoc: ATTRIBUTES,
  vitepress: ATTRIBUTES,
  jekyll: `${ending(SPACED_ID)}|^[^{}]*\\n\\{:${listWith('[A-Za-z][\\w-]*')}\\}$`,
  mkdocs: ending(`[ \\t]\\{:?${LIST}\\}`),
  docusaurus: `^#[^{}]*\\{#${NAME}\\}$`,
  'docusaurus-3.10': `^#[^{}]*\\{#${NAME}\\}$|\\{/\\* ?#${NAME} ?\\*/\\}$`,
  markdoc: `^#[^{}]*\\{%${LIST}%\\}$`,
  'react.dev': SLUG_COMMENT,
  'doc-builder': BRACKETED_ID.source,
  plain: undefined,
  // With no renderer in sight: the one form that all of the above keep if they know `{#id}` at all.
  unknown: `^#[^{}]*${SPACED_ID}$`,
};

/** Each pattern is compiled when a site first needs it. */
const patterns = new Map<string, RegExp>();

function keeps(renderer: Renderer, heading: string, syntax: Syntax): boolean {
  // Plain Markdown would print such a comment, so only React's renderer can be meant. MDX would hide it.
  if (renderer === 'unknown' && syntax === 'markdown' && keeps('react.dev', heading, syntax)) return true;
  const pattern = KEPT_BY[renderer];
  if (pattern === undefined) return false;
  if (!patterns.has(pattern)) patterns.set(pattern, new RegExp(pattern, 'u'));
  return patterns.get(pattern)?.test(heading) ?? false;
}

/** The text of a heading without its `#`s, id or underline, and whether its address is sure to outlive an edit. */
export function headingOf(
  source: string,
  node: Span,
  syntax: Syntax,
  renderersOf: RenderersOf,
): Span & { readonly keepsId: boolean } {
  const whole = source.slice(node.start, node.end).trimEnd();
  const hashes = /^[ \t]*#{1,6}(?:[ \t]|$)/.exec(whole)?.[0].length;
  const closer = hashes === undefined ? /[\r\n][ \t>]*[=-]+$/ : /[ \t]#+$/;
  const text = whole.replace(closer, '').trimEnd();
  const start = node.start + (hashes ?? 0);
  if (text.length > LONGEST) return { start, end: node.start + text.length, keepsId: false };
  const id = ANY_ID.exec(text) ?? (syntax === 'mdx' ? BRACKETED_ID.exec(text) : null);
  const end = node.start + (id?.index ?? text.length);
  const list = matchAt(NEXT_LINE_LIST, source, node.start + whole.length)?.[1];
  if (!id && !list) return { start, end, keepsId: false };

  // Renderers differ on a heading in a list or a quote. A brace in front fails all but the comments and brackets.
  const nesting = node.start === 0 || '\r\n'.includes(source.charAt(node.start - 1)) ? '' : '{';
  const lines = [hashes === undefined ? `${text}\n=` : whole, ...(list ? [list] : [])];
  const heading =
    nesting +
    lines
      .join('\n')
      .replace(/`[^`]+`/g, '``')
      .normalize();
  return { start, end, keepsId: renderersOf().every((renderer) => keeps(renderer, heading, syntax)) };
}
