import type { Root } from 'mdast';
import {
  createMdastHandle,
  createMdxMdastHandle,
  dropHandle,
  markdownToMdast,
  MdastReader,
  mdxToMdast,
  serializeHandle,
} from 'satteri';
import { visit } from 'unist-util-visit';
import { GateError } from '../base/message.ts';
import { lastAtMost } from '../base/sorted.ts';
import { TooMuchScript } from './javascript.ts';
import { lineIndex } from './lines.ts';
import { type Masked, maskScripts, type Suspect } from './mask-scripts.ts';
import { dialectParser, type MdxFault } from './parse-dialect.ts';
import { tamed } from './limits.ts';
import { endOf, startOf, type TreeNode } from './tree.ts';
import type { Detail, Parse } from './types.ts';

/** Where satteri keeps a node's address or label, and a reference's type. */
const TARGET_FIELD = 0;
const REFERENCE_FIELD = 16;
const REFERENCE_TYPES = ['shortcut', 'collapsed', 'full'];
const HAS_TARGET = /^(?:link|image|definition|footnote)/;

/** mdast's name for each of satteri's tags, which names them `InlineCode` and so on. */
const types: string[] = [];

/** Every node has one shape, which keeps the code that walks the tree fast. */
function nodeAt(reader: MdastReader, id: number, detail: Detail): TreeNode {
  const { type: tag, typeName, position, childrenCount } = reader.getNode(id);
  const type = (types[tag] ??= typeName.charAt(0).toLowerCase() + typeName.slice(1));
  const children: TreeNode[] = [];
  if (childrenCount > 0)
    for (const child of reader.getChildIds(id)) children.push(nodeAt(reader, child, detail));
  const referenceType =
    type === 'linkReference' ? REFERENCE_TYPES[reader.fieldU8(id, REFERENCE_FIELD, 0)] : undefined;
  const url =
    detail === 'targets' && HAS_TARGET.test(type) ? reader.fieldString(id, TARGET_FIELD) : undefined;
  return { type, position, children, referenceType, url };
}

/** satteri's tree without its text. Decoding them takes about as long as parsing. */
function outlineOf(source: string, grammar: 'markdown' | 'mdx', detail: Detail): Root {
  const handle = (grammar === 'mdx' ? createMdxMdastHandle : createMdastHandle)(source);
  try {
    return nodeAt(new MdastReader(serializeHandle(handle)), 0, detail) as Root;
  } finally {
    dropHandle(handle);
  }
}

function treeOf(source: string, grammar: 'markdown' | 'mdx', detail: Detail): Root {
  if (detail !== 'full') return outlineOf(tamed(source), grammar, detail);
  return (grammar === 'mdx' ? mdxToMdast : markdownToMdast)(tamed(source)) as Root;
}

/** The first suspect that stands where MDX looks for a script, as it does not in code or in a link's target. */
function firstBroken(tree: Root, source: string, suspects: readonly Suspect[]): Suspect | undefined {
  if (suspects.length === 0) return undefined;
  const paragraphs = new Set<number>();
  const textEdges: number[] = [];
  visit(tree, (node) => {
    if (node.type === 'paragraph') paragraphs.add(startOf(node));
    else if (node.type === 'text') textEdges.push(startOf(node), endOf(node));
  });
  return suspects.find(({ start }) =>
    source[start] === '{' ? lastAtMost(textEdges, start) % 2 === 0 : paragraphs.has(start),
  );
}

function parseMasked(source: string, { text, suspects }: Masked, detail: Detail): Root | MdxFault {
  const faultAt = (offset: number, cause: string): MdxFault => ({
    type: 'fault',
    line: lineIndex(source).pointAt(offset).line,
    cause,
  });
  let tree: Root;
  try {
    tree = treeOf(text, 'mdx', detail);
  } catch (error) {
    if (error instanceof RangeError || error instanceof GateError) throw error;
    const [, line = 1, column = 1, cause = ''] =
      /^(?:(\d+):(\d+): )?(.*?)(?: \([\w:-]+\))?$/m.exec((error as Error).message) ?? [];
    // A masked script is on one line, however many it had.
    const offset = lineIndex(tamed(text)).offsetAt(Number(line), Number(column));
    const earlier = suspects.find(({ start }) => start <= offset || source[start - 1] === '=');
    return faultAt(earlier?.start ?? offset, earlier?.cause ?? cause);
  }
  const broken = firstBroken(tree, source, suspects);
  return broken ? faultAt(broken.start, broken.cause) : tree;
}

function parseMdx(source: string, detail: Detail): Root | MdxFault {
  try {
    const result = parseMasked(source, maskScripts(source, true), detail);
    if (result.type === 'root' || !/```|~~~/.test(source)) return result;
    // A fence also ends with its list item or quote, which only the parser knows.
    const unfenced = parseMasked(source, maskScripts(source, false), detail);
    return unfenced.type === 'root' ? unfenced : result;
  } catch (error) {
    if (error instanceof TooMuchScript) return treeOf(source, 'markdown', detail);
    throw error;
  }
}

/** The command's parser. */
export const parseFast: Parse = dialectParser({
  markdown: (source, detail) => treeOf(source, 'markdown', detail),
  mdx: parseMdx,
});
