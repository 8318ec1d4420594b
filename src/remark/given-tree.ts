import type { Root } from 'mdast';
import { matchEnd } from '../base/match.ts';
import { frontMatterOf } from '../markdown/front-matter.ts';
import { MAX_NESTING } from '../markdown/limits.ts';
import { misreadsJsx } from '../markdown/parse-dialect.ts';
import { endOf, isIndentedCode, startOf, type TreeNode } from '../markdown/tree.ts';
import type { Parse } from '../markdown/types.ts';

type GivenNode = TreeNode & { readonly value?: string };

/** How each node of the gate's own grammars starts. Any other node comes from a syntax extension or a plugin. */
const FLOW: Readonly<Record<string, RegExp>> = {
  paragraph: /\S/y,
  heading: /\S/y,
  blockquote: />/y,
  list: /[-*+\d]/y,
  listItem: /[-*+\d]/y,
  code: /```|~~~|[ \t]/y,
  thematicBreak: /[-*_]/y,
  definition: /\[(?!\^)/y,
  footnoteDefinition: /\[\^/y,
  table: /\S/y,
  tableRow: /\S/y,
  tableCell: /[^]?/y,
  html: /[ \t]*</y,
  mdxjsEsm: /import|export/y,
  mdxFlowExpression: /\{/y,
  mdxJsxFlowElement: /</y,
};
const PHRASING: Readonly<Record<string, RegExp>> = {
  text: /[^]/y,
  emphasis: /[*_]/y,
  strong: /\*\*|__/y,
  delete: /~/y,
  inlineCode: /`/y,
  break: /[ \\]/y,
  link: /[[<\w.+-]/y,
  linkReference: /\[(?!\^)/y,
  image: /!/y,
  imageReference: /!/y,
  footnoteReference: /\[\^/y,
  html: /</y,
  mdxTextExpression: /\{/y,
  mdxJsxTextElement: /</y,
};
const HOLDS_FLOW = /^(?:root|blockquote|list|listItem|footnoteDefinition|table|tableRow|mdxJsxFlowElement)$/;
/** These have words in their own markup: a target, a label or a tag. */
const HAS_WORDY_MARKUP = /^(?:link|footnoteDefinition|mdxJsx)/;
/** Between nodes, these show that a plugin has taken one out. A task's box is no word. */
const WORDS = /(?!(?<=\[)[xX]\])\p{L}|[`<{]/u;
/** Left as text, these show that the site's parser lacks GFM, or MDX. */
const UNREAD_GFM = /~~|\[\^|(?:https?:\/\/|www\.)\S*[*_`[<{]|^[ \t>]*(?=.*-)[-:| \t]*[|:][-:| \t]*$/im;
const UNREAD_MDX = /(?<!\\)(?:\{|<(?!\s))|^(?:import|export) /;
const CODE_INDENT = 4;

class Misfit extends Error {}

const lettersOf = (text: string): string => text.replace(/\P{L}+/gu, '');

/** The tree with its offsets moved. Throws unless it is whole, and is what the gate's own grammar would give. */
function fitted(tree: Root, source: string, isMdx: boolean, shift: number): Root {
  const bodyStart = frontMatterOf(source).end;
  const columnOf = (at: number): number =>
    source.slice(source.lastIndexOf('\n', at - 1) + 1, at).replaceAll('\t', '    ').length;

  function childrenOf(parent: TreeNode, given: readonly GivenNode[], depth: number): TreeNode[] {
    const holdsFlow = HOLDS_FLOW.test(parent.type);
    const margin = depth === 0 || !holdsFlow || !given[0] ? 0 : columnOf(startOf(given[0]) + shift);
    let at = startOf(parent);
    const children = given.map((child, index) => {
      const node = copyOf(child, parent, depth + 1);
      const isMarkup = index === 0 && HAS_WORDY_MARKUP.test(parent.type);
      if (startOf(node) < at || (!isMarkup && WORDS.test(source.slice(at, startOf(node)))))
        throw new Misfit();
      // MDX's grammar takes indented code for prose.
      const isBlock = holdsFlow && node.type !== 'code' && node.type !== 'tableCell';
      if (!isMdx && isBlock && columnOf(startOf(node)) >= margin + CODE_INDENT) throw new Misfit();
      at = endOf(node);
      return node;
    });
    const rest = HAS_WORDY_MARKUP.test(parent.type) ? '' : source.slice(at, endOf(parent));
    if (at > endOf(parent) || WORDS.test(rest)) throw new Misfit();
    return children;
  }

  function copyOf(given: GivenNode, parent: TreeNode, depth: number): TreeNode {
    const { type, referenceType, children, value = '' } = given;
    const [start, end] = [startOf(given) + shift, endOf(given) + shift];
    // MDX lifts the phrasing of an element that fills its paragraph into the element itself.
    const lifted = parent.type === 'mdxJsxFlowElement' ? PHRASING[type] : undefined;
    const opener = HOLDS_FLOW.test(parent.type) ? (FLOW[type] ?? lifted) : PHRASING[type];
    if (!given.position || !opener || matchEnd(opener, source, start) < 0 || depth > MAX_NESTING)
      throw new Misfit();
    const node = {
      type,
      position: { start: { offset: start }, end: { offset: end } },
      ...(referenceType && { referenceType }),
    };
    const isMarkdownOnly = type === 'html' || isIndentedCode(node, source);
    if (isMdx ? isMarkdownOnly : type.startsWith('mdx')) throw new Misfit();
    if (type === 'text') {
      const written = source.slice(start, end);
      // The next character may be markup that GFM would have taken into an address.
      if (parent.type !== 'link' && UNREAD_GFM.test(source.slice(start, end + 1))) throw new Misfit();
      if (isMdx && UNREAD_MDX.test(written)) throw new Misfit();
      if (written !== value && lettersOf(written.replace(/&\w+;/g, '')) !== lettersOf(value))
        throw new Misfit();
    }
    return children ? { ...node, children: childrenOf(node, children, depth) } : node;
  }

  const root = { type: 'root', position: { start: { offset: bodyStart }, end: { offset: source.length } } };
  const body = tree.children.filter((node) => !node.position || endOf(node) + shift > bodyStart);
  const copy = { ...root, children: childrenOf(root, body, 0) };
  if (!isMdx && misreadsJsx(copy, source)) throw new Misfit();
  return copy as Root;
}

/** The site's own tree, if it fits the saved text: in place, or else after front matter that the site has cut off. */
export function fittingTree(tree: Root, source: string, isMdx: boolean): Root | undefined {
  const last = tree.children.at(-1);
  for (const shift of new Set([0, last ? source.trimEnd().length - endOf(last) : 0])) {
    try {
      return fitted(tree, source, isMdx, shift);
    } catch (error) {
      if (!(error instanceof Misfit)) throw error;
    }
  }
  return undefined;
}

/** For reading one post. It parses again only where plugins or another grammar have made the given tree unfit. */
export function parserGiven(tree: Root, parse: Parse): Parse {
  return (source, syntax, detail) =>
    (detail === 'outline' && fittingTree(tree, source, syntax === 'mdx')) || parse(source, syntax, detail);
}
