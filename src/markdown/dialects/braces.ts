import { matchAt, matchEnd } from '../../base/match.ts';
import type { Page } from '../page.ts';
import { markup, opaque, type Construct } from '../construct.ts';
import { withCaptions } from './attributes.ts';
import { DIAGRAMS } from './containers.ts';

const JS_PART = /[{}]|(?<!\w)"(?:[^"\\\n]|\\.){0,999}"|(?<!\w)'(?:[^'\\\n]|\\.){0,999}'|`|\/\*/g;

/** The end of the JavaScript in braces at `at`, or -1 if `text` ends first. */
export function bracesEnd(page: Page, text: string, at: number): number {
  if (page.unclosed.has(at)) return -1;
  const open: number[] = [];
  for (let part = matchAt(JS_PART, text, at); part; part = JS_PART.exec(text)) {
    const [found] = part;
    if (found === '{') open.push(part.index);
    else if (found === '}') {
      open.pop();
      if (open.length === 0) return part.index + 1;
    } else if (found === '`' || found === '/*') {
      const closer = found === '`' ? found : '*/';
      const close = page.find(closer, JS_PART.lastIndex);
      if (close >= 0 && close < text.length) JS_PART.lastIndex = close + closer.length;
    }
  }
  page.hasLooseEnd ||= text.length === page.source.length;
  for (const brace of open) page.unclosed.add(brace);
  return -1;
}

const CODE_BODIES = `raw|verbatim|comment|highlight|code|codeblock|code-?block|sourcecode|${DIAGRAMS}|chart|katex|math|latex|tex|terminal|console|text|schema|javascript|stylesheet|style|script|filetree|rawhtml|tab(?=\\s[^{}]*codelang=)`;
/** A Liquid tag or a shortcode with one of these names. */
const opening = (names: string): RegExp => new RegExp(`\\{(?:%-?|\\{[<%])\\s*(${names})(?![\\w-])`, 'iy');
const CODE_OPENER = opening(CODE_BODIES);
const QUOTE_OPENER = opening('(?:block|pull)?quote|epigraph');
const COMMENT_OPENER = /\{\s*\/\*/y;
const ATTRIBUTE_LIST = /\{(?::|[ \t]*[#.]\S)|(?<=[\])])\{[\w-]+=/y;

/** Liquid, shortcodes, mustaches, attribute lists and MDX expressions: nothing in braces is prose. */
export function readBraces(page: Page, at: number): Construct | undefined {
  const comment = readComment(page, at);
  if (comment) return comment;
  const templateEnd = templateTagEnd(page, at);
  if (templateEnd >= 0) return templateTag(page, at, templateEnd);
  const end = bracesEnd(page, page.startsLine(at) ? page.source : page.text, at);
  if (end < 0) return undefined;
  return matchEnd(ATTRIBUTE_LIST, page.text, at) < 0 ? opaque(at, end) : withCaptions(page, markup(at, end));
}

function templateTag(page: Page, at: number, end: number): Construct {
  const codeEnd = bodyEnd(page, at, end, CODE_OPENER);
  if (codeEnd > end) return opaque(at, codeEnd);
  const citesUntil = bodyEnd(page, at, end, QUOTE_OPENER);
  return withCaptions(page, citesUntil < 0 ? opaque(at, end) : { ...opaque(at, end), citesUntil });
}

function readComment(page: Page, at: number): Construct | undefined {
  const start = matchEnd(COMMENT_OPENER, page.text, at);
  const end = start < 0 ? -1 : page.findEnd('\\*/\\s*\\}', start);
  if (end < 0) return undefined;
  page.comments.push({ start, end: page.find('*/', start) });
  return markup(at, end);
}

function templateTagEnd(page: Page, at: number): number {
  const opener = page.source.slice(at, at + 3);
  const closer = opener.startsWith('{%') ? '%}' : { '{{<': '>}}', '{{%': '%}}' }[opener];
  const close = closer === undefined ? -1 : page.find(closer, at + 2);
  return close < 0 ? -1 : close + (closer?.length ?? 0);
}

function bodyEnd(page: Page, at: number, tagEnd: number, opener: RegExp): number {
  const name = matchAt(opener, page.source, at)?.[1];
  if (!name) return -1;
  if (page.source[at + 1] === '%') return page.findEnd(`\\{%-?\\s*(?:end|/)${name}\\s*-?%\\}`, tagEnd);
  if (page.source[tagEnd - 4] === '/') return -1;
  return page.findEnd(`\\{\\{[<%]\\s*/\\s*${name}\\s*[>%]\\}\\}`, tagEnd);
}
