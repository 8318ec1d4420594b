import { matchAt } from '../../base/match.ts';
import { boundary, type Construct } from '../construct.ts';
import type { Page } from '../page.ts';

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
