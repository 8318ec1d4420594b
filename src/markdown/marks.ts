import { matchEnd } from '../base/match.ts';
import { keepingListEnd } from './dialects/untranslated.ts';
import { codeSpan, markup, opaque, type Construct } from './construct.ts';
import { endOf, startOf, type TreeNode } from './tree.ts';

const TO_OTHER_SITE = /\s*\]\(\s*<?(?:https?:)?\/\//iy;

/** Appends the inline markup that the parser found, in source order. Text is whatever lies between. */
export function collectMarks(nodes: readonly TreeNode[], source: string, marks: Construct[]): void {
  for (const node of nodes) {
    if (node.type === 'text') continue;
    const start = startOf(node);
    const end = endOf(node);
    const children = node.children ?? [];
    if (children.length > 0 && keepingListEnd(source, end) >= 0) {
      marks.push(opaque(start, end));
      continue;
    }
    switch (node.type) {
      case 'inlineCode':
        marks.push(codeSpan(source, start, end));
        break;
      case 'emphasis':
      case 'strong':
      case 'delete': {
        // In Korean a single tilde marks a range (1~2개), and most renderers agree.
        const width = node.type === 'emphasis' ? 1 : source[start + 1] === source[start] ? 2 : 0;
        if (width > 0) marks.push(markup(start, start + width));
        collectMarks(children, source, marks);
        if (width > 0) marks.push(markup(end - width, end));
        break;
      }
      case 'link':
      case 'linkReference':
        if (source[start] === '[') collectLink(node, source, marks);
        break;
      case 'image':
      case 'imageReference':
        marks.push(opaque(start, end));
        break;
      case 'mdxTextExpression':
      case 'mdxFlowExpression':
        // A comment is left to the reader of braces, which keeps what it says.
        if (!/^\{\s*\/\*[^]*\*\/\s*\}$/.test(source.slice(start, end))) marks.push(opaque(start, end));
        break;
      default:
        collectMarks(children, source, marks);
    }
  }
}

function collectLink(link: TreeNode, source: string, marks: Construct[]): void {
  const start = startOf(link);
  const end = endOf(link);
  const children = link.children ?? [];
  const last = children.at(-1);
  const labelEnd = last ? endOf(last) : start + 1;
  const bracket = markup(start, start + 1);
  const opener = matchEnd(TO_OTHER_SITE, source, labelEnd) >= 0 ? { ...bracket, citesUntil: end } : bracket;
  const isTarget = link.type === 'linkReference' && link.referenceType !== 'full';
  marks.push(isTarget ? { ...opener, locks: { lock: 'link-target', until: end } } : opener);
  collectMarks(children, source, marks);
  marks.push(markup(labelEnd, end));
}
