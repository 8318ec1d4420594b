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

const FLOW_JSX = /^mdx(?:JsxFlowElement|FlowExpression)$/;
const PHRASING =
  /^(?:text|emphasis|strong|delete|inlineCode|link|image|footnoteReference|break|mdx(?:Jsx)?Text)/;

/** satteri takes apart a paragraph of nothing but JSX (`<b>값</b> <i>둘</i>`). This puts it back together. */
export function rejoinParagraphs(nodes: readonly TreeNode[], source: string): readonly TreeNode[] {
  if (!nodes.some(holdsPhrasing)) return nodes;
  const lines = runsOf(nodes, (left, right) => areApartBy(/^[ \t]*$/, left, right));
  const paragraphs = runsOf(
    lines,
    (upper, lower) =>
      upper.some(holdsPhrasing) &&
      lower.some(holdsPhrasing) &&
      areApartBy(/^[ \t]*(?:\r\n?|\n)[ \t>]*$/, upper.at(-1), lower[0]),
  );
  return paragraphs.flatMap((paragraph): TreeNode[] => {
    const children = paragraph.flat();
    const start = children[0]?.position?.start;
    const end = children.at(-1)?.position?.end;
    return start && end && children.some(holdsPhrasing)
      ? [{ type: 'paragraph', children, position: { start, end } }]
      : children;
  });

  function areApartBy(gap: RegExp, left?: TreeNode, right?: TreeNode): boolean {
    if (!left || !right || !FLOW_JSX.test(left.type) || !FLOW_JSX.test(right.type)) return false;
    return gap.test(source.slice(endOf(left), startOf(right)));
  }
}

function holdsPhrasing(node: TreeNode): boolean {
  return node.type === 'mdxJsxFlowElement' && PHRASING.test(node.children?.[0]?.type ?? '');
}

function runsOf<Item>(
  items: readonly Item[],
  belongTogether: (left: Item, right: Item) => boolean,
): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const previous = runs.at(-1)?.at(-1);
    if (previous !== undefined && belongTogether(previous, item)) runs.at(-1)?.push(item);
    else runs.push([item]);
  }
  return runs;
}
