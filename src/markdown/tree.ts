/** What is read of a node, whichever parser and syntax extension made it. */
export interface TreeNode {
  readonly type: string;
  readonly children?: readonly TreeNode[];
  readonly referenceType?: string;
  /** What a link, an image or a definition points to: either of these. */
  readonly url?: string;
  readonly identifier?: string;
  readonly position?:
    | {
        readonly start: { readonly offset?: number | undefined };
        readonly end: { readonly offset?: number | undefined };
      }
    | undefined;
}

export function startOf(node: TreeNode): number {
  return node.position?.start.offset ?? 0;
}

export function endOf(node: TreeNode): number {
  return node.position?.end.offset ?? 0;
}

/** A `code` node that has no fence. */
export function isIndentedCode(node: TreeNode, source: string): boolean {
  if (node.type !== 'code') return false;
  const start = startOf(node);
  return !source.startsWith('```', start) && !source.startsWith('~~~', start);
}
