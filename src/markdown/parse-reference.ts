import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { dialectParser } from './parse-dialect.ts';
import type { Parse } from './types.ts';

const markdown = unified().use(remarkParse).use(remarkGfm).use(remarkFrontmatter, ['yaml', 'toml']);
const mdx = markdown().use(remarkMdx);

/** The reference, and the remark plugin's parser. */
export const parseReference: Parse = dialectParser({
  markdown: (source) => markdown.parse(source),
  mdx(source) {
    try {
      return mdx.parse(source);
    } catch (error) {
      const { line, reason } = error as { line?: number; reason?: string };
      if (reason === undefined) throw error;
      // An element left open has its place in the reason only.
      return { type: 'fault', line: line ?? Number(/\((\d+):\d+/.exec(reason)?.[1] ?? 1), cause: reason };
    }
  },
});
