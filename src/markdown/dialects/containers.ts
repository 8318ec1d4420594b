import { matchAt, matchEnd } from '../../base/match.ts';
import { boundary, type Construct } from '../construct.ts';
import type { Page } from '../page.ts';
import { keepsAsWritten } from './attributes.ts';

/** What tags, classes and containers are called when they hold the source of a diagram. */
export const DIAGRAMS =
  'mermaid|plantuml|puml|uml|graphviz|digraph|goat|ditaa|d2|kroki|markmap|nomnoml|wavedrom|flowchart';

const DIAGRAM_TAG = new RegExp(
  String.raw`^<(?:${DIAGRAMS})[\s>]|\sclass(?:Name)?\s*=\s*(?:["'](?:[^"']{0,200}\s)?)?(?:language-)?(?:${DIAGRAMS})(?![\w-])`,
  'i',
);
const DELIMITED = /@start([a-z]+)\b|@flowstart\b|::uml::/y;

/** `<Mermaid>` or `<div class="mermaid">`. */
export function drawsDiagram(tag: string): boolean {
  return DIAGRAM_TAG.test(tag);
}

/** A diagram that plugins find by its first and last lines, such as `@startuml` and `@enduml`. */
export function readDiagram(page: Page, at: number): Construct | undefined {
  const [opener, name] = matchAt(DELIMITED, page.text, at) ?? [];
  if (opener === undefined) return undefined;
  const end = page.findEnd(name ? `@end${name}` : '@flowend|::end-uml::', at);
  return end < 0 ? undefined : boundary(at, end);
}

const FENCE = /`{3,}(?![^`\r\n]*`)|~{3,}(?![^~\r\n]*~)/y;
const COLONS = /:{3,}[ \t]*|::(?=\S|[ \t]*$)/my;
const MYST_NAME = /[ \t]*\{([a-z][\w:-]*)\}/iy;

/** MyST directives whose argument is a title. That of any other is a path, a language or a number. */
const TITLED =
  'admonition|attention|caution|danger|error|hint|important|note|seealso|tip|todo|warning|aside|margin|sidebar|topic|rubric|dropdown|toggle|card|grid-item-card|tab-item|table|list-table|exercise|prf:[a-z]+';
const HAS_TITLE = new RegExp(`^(?:${TITLED})$`);
/** Between backticks a body is code, unless the directive is one of these. */
const HAS_PROSE_BODY = new RegExp(
  `^(?:${TITLED}|figure|subfigure|epigraph|highlights|pull-quote|container|div|grid|grid-item|tab-set|card-carousel|only|solution|versionadded|versionchanged|deprecated)$`,
);
/** Between colons a body is prose, unless the container is one of these. */
const CODE_CONTAINER = new RegExp(
  String.raw`\{?\.?(?:math|${DIAGRAMS}|code|code-block|code-cell|raw)(?![\w-])|\{(?:toctree|glossary|index|eval-rst|sourcecode|literalinclude|include|csv-table|bibliography|tags|meta|auto[a-z]+|doctest|test[a-z]+|productionlist|parsed-literal)\}`,
  'y',
);

const NAME = /[^\s[{|]*(?:[ \t]*\|)?/y;
const NO_TITLE = /[ \t]*(?:\{.*\}[ \t]*)?$/my;
/** `:name: value`, with the deeper lines that carry a value on. */
const OPTION = /[\s>]*?^([ \t>]*):[\w-]+:(?![^\s]).*(?:(?:\r\n?|\n)\1[ \t]+\S.*)*/my;
const YAML_OPENER = /[\s>]*---+[ \t]*(?=[\r\n][\s>]*(?:#|---|["']?[^\s:]+:))/y;

/** Whether a fence at `at` opens a MyST directive that holds prose. */
export function opensProseFence(source: string, at: number): boolean {
  const fenceEnd = matchEnd(FENCE, source, at);
  return fenceEnd >= 0 && HAS_PROSE_BODY.test(matchAt(MYST_NAME, source, fenceEnd)?.[1] ?? '');
}

/** A line of backticks, tildes or colons, and all that belongs to it but a title and a body of prose. */
export function readContainer(page: Page, at: number): Construct | undefined {
  const { text } = page;
  if (at < page.optionsEnd) return boundary(at, page.optionsEnd);
  while ((page.proseFences.at(-1)?.end ?? Infinity) <= at) page.proseFences.pop();
  const fence = matchAt(FENCE, text, at)?.[0];
  const opener = fence ?? matchAt(COLONS, text, at)?.[0];
  if (opener === undefined) return undefined;
  const nameStart = at + opener.length;
  const lineEnd = page.lineEnd(at);
  if (lineEnd === page.proseFences.at(-1)?.end) return boundary(at, lineEnd);

  const holdsProse = fence
    ? opensProseFence(text, at)
    : matchEnd(CODE_CONTAINER, text, nameStart) < 0 && !keepsAsWritten(text.slice(nameStart, lineEnd));
  if (fence || !holdsProse) {
    const delimiter = opener.trimEnd();
    const close = page.findEnd(
      `[\\r\\n][ \\t>]*${delimiter.charAt(0)}{${delimiter.length},}[ \\t]*(?![^\\r\\n<])`,
      at,
    );
    const end = close < 0 ? page.leaf.end : close;
    if (!holdsProse) return boundary(at, end);
    page.proseFences.push({ end, column: page.columnOf(at) });
  }

  const [directive, mystName] = matchAt(MYST_NAME, text, nameStart) ?? [];
  const nameEnd = directive ? nameStart + directive.length : matchEnd(NAME, text, nameStart);
  const isCloser = nameEnd === nameStart && text.slice(nameStart, lineEnd).trim() === '';
  const end = isCloser ? lineEnd : optionsEnd(page, lineEnd, mystName !== undefined);
  if ((mystName && !HAS_TITLE.test(mystName)) || matchEnd(NO_TITLE, text, nameEnd) >= 0)
    return boundary(at, end);
  page.optionsEnd = end;
  return readTitle(page, at, nameEnd);
}

/** Under an opener, MDC and MyST take a block of YAML, and MyST also `:name: value` lines. */
function optionsEnd(page: Page, lineEnd: number, isMyst: boolean): number {
  const yamlStart = matchEnd(YAML_OPENER, page.source, lineEnd);
  if (yamlStart >= 0)
    return Math.max(lineEnd, page.findEnd('[\\r\\n][ \\t>]*---+[ \\t]*(?![^\\r\\n])', yamlStart));
  let end = lineEnd;
  if (isMyst) for (let next; (next = matchEnd(OPTION, page.source, end)) >= 0;) end = next;
  return end;
}

/** An opener, after which the rest of the line is a block of its own, perhaps in brackets or quotes. */
export function readTitle(page: Page, at: number, nameEnd: number): Construct {
  page.titleEnd = page.lineEnd(at);
  const opener = page.text[nameEnd];
  if (opener !== '[' && opener !== '"') return boundary(at, nameEnd);
  const close = page.text.slice(nameEnd + 1, page.titleEnd).lastIndexOf(opener === '[' ? ']' : '"');
  if (close >= 0) page.closerAt = nameEnd + 1 + close;
  return boundary(at, nameEnd + 1);
}

const NOTE = 'note|tip|info|warning|caution|important|danger|참고|주의|팁|노트|경고|알림|중요|역주';
const CALLOUT = new RegExp(
  String.raw`[\s>]*(?:\[!(?!quote|cite)|[^\s\w가-힣*_{[]{0,3} ?(?:[*_{[]{1,2}(?:${NOTE}):?[*_}\]]|(?:${NOTE}) ?:))`,
  'iy',
);
const NEAR = 60;
const CALLOUT_CLASS = /\{:\s*\.(?:prompt|notice|note|tip|warning|callout)/;

/** Whether a block quote is the writer's own aside: `> [!NOTE]`, `> **참고**`, or one with a theme's class for that. */
export function isCallout(source: string, start: number, end: number): boolean {
  const opening = source.slice(start, start + NEAR).normalize();
  return (
    matchEnd(CALLOUT, opening, 0) >= 0 || CALLOUT_CLASS.test(source.slice(Math.max(start, end - NEAR), end))
  );
}
