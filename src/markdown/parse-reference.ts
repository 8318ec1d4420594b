import type { Root } from 'mdast';
import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';
import { dialectParser } from './parse-dialect.ts';
import { startOf } from './tree.ts';
import type { Parse } from './types.ts';

const markdown = unified().use(remarkParse).use(remarkGfm).use(remarkFrontmatter, ['yaml', 'toml']);
const mdx = markdown().use(remarkMdx);

/** remark-gfm finds some bare addresses after parsing, and leaves them without a position. */
function withLinksPlaced(tree: Root, source: string): Root {
  let from = 0;
  visit(tree, (node) => {
    from = Math.max(from, startOf(node));
    const text = node.type === 'link' && !node.position ? node.children[0] : undefined;
    const start = text?.type === 'text' ? source.indexOf(text.value, from) : -1;
    if (start < 0 || text?.type !== 'text') return;
    from = start + text.value.length;
    // Only offsets are ever read.
    node.position = {
      start: { line: 1, column: 1, offset: start },
      end: { line: 1, column: 1, offset: from },
    };
  });
  return tree;
}

/** The reference, and the remark plugin's parser where the site's own tree does not fit. */
export const parseReference: Parse = dialectParser({
  markdown: (source) => withLinksPlaced(markdown.parse(source), source),
  mdx(source) {
    try {
      return withLinksPlaced(mdx.parse(source), source);
    } catch (error) {
      const { line, reason } = error as { line?: number; reason?: string };
      if (reason === undefined) throw error;
      // An element left open has its place in the reason only.
      return { type: 'fault', line: line ?? Number(/\((\d+):\d+/.exec(reason)?.[1] ?? 1), cause: reason };
    }
  },
});
