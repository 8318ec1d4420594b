import type { Root } from 'mdast';
import { createMdastHandle, createMdxMdastHandle, dropHandle, MdastReader, serializeHandle } from 'satteri';
import type { TreeNode } from './tree.ts';
import type { Detail } from './types.ts';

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
export function outlineOf(source: string, grammar: 'markdown' | 'mdx', detail: Detail): Root {
  const handle = (grammar === 'mdx' ? createMdxMdastHandle : createMdastHandle)(source);
  try {
    return nodeAt(new MdastReader(serializeHandle(handle)), 0, detail) as Root;
  } finally {
    dropHandle(handle);
  }
}
