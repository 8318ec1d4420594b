import { leavesSite } from './dialects/brackets.ts';
import { image, keepingListEnd } from './dialects/attributes.ts';
import { codeSpan, markup, opaque, type Construct } from './construct.ts';
import type { Page } from './page.ts';
import { endOf, startOf, type TreeNode } from './tree.ts';

/** Appends the inline markup that the parser found, in source order. Text is whatever lies between. */
export function collectMarks(nodes: readonly TreeNode[], page: Page, marks: Construct[]): void {
  const { source } = page;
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
        const opener = markup(start, start + width);
        if (width > 0) marks.push(node.type === 'delete' ? { ...opener, citesUntil: end } : opener);
        collectMarks(children, page, marks);
        if (width > 0) marks.push(markup(end - width, end));
        break;
      }
      case 'link':
      case 'linkReference':
        if (source[start] === '[') collectLink(node, page, marks);
        break;
      case 'image':
      case 'imageReference':
        marks.push(image(source, start, end));
        break;
      case 'mdxTextExpression':
      case 'mdxFlowExpression':
        // A comment is left to the reader of braces, which keeps what it says.
        if (!/^\{\s*\/\*[^]*\*\/\s*\}$/.test(source.slice(start, end))) marks.push(opaque(start, end));
        break;
      default:
        collectMarks(children, page, marks);
    }
  }
}

function collectLink(link: TreeNode, page: Page, marks: Construct[]): void {
  const start = startOf(link);
  const end = endOf(link);
  const children = link.children ?? [];
  const last = children.at(-1);
  const labelEnd = last ? endOf(last) : start + 1;
  const bracket = markup(start, start + 1);
  const opener = leavesSite(page, labelEnd) ? { ...bracket, citesUntil: end } : bracket;
  const isTarget = link.type === 'linkReference' && link.referenceType !== 'full';
  marks.push(isTarget ? { ...opener, locks: { lock: 'link-target', until: end } } : opener);
  collectMarks(children, page, marks);
  marks.push(markup(labelEnd, end));
}
