import type { Root } from 'mdast';
import { createMdastHandle, createMdxMdastHandle, dropHandle, MdastReader, serializeHandle } from 'satteri';
import type { TreeNode } from './tree.ts';
import type { Syntax } from './types.ts';

/** Where satteri keeps a reference's type among the node's fields, and what the number means. */
const REFERENCE_FIELD = 16;
const REFERENCE_TYPES = ['shortcut', 'collapsed', 'full'];

/** mdast's name for each of satteri's tags, which names them `InlineCode` and so on. */
const types: string[] = [];

/** Every node has one shape, which keeps the code that walks the tree fast. */
function nodeAt(reader: MdastReader, id: number): TreeNode {
  const { type: tag, typeName, position, childrenCount } = reader.getNode(id);
  const type = (types[tag] ??= typeName.charAt(0).toLowerCase() + typeName.slice(1));
  let children: TreeNode[] | undefined;
  if (childrenCount > 0) {
    children = [];
    for (const child of reader.getChildIds(id)) children.push(nodeAt(reader, child));
  }
  const referenceType =
    type === 'linkReference' ? REFERENCE_TYPES[reader.fieldU8(id, REFERENCE_FIELD, 0)] : undefined;
  return { type, position, children, referenceType };
}

/** satteri's tree without its strings. Decoding them takes about as long as parsing. */
export function outlineOf(source: string, syntax: Syntax): Root {
  const handle = (syntax === 'mdx' ? createMdxMdastHandle : createMdastHandle)(source);
  try {
    return nodeAt(new MdastReader(serializeHandle(handle)), 0) as Root;
  } finally {
    dropHandle(handle);
  }
}
