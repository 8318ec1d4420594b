import type { Root } from 'mdast';
import { markdownToMdast, mdxToMdast } from 'satteri';
import { dialectParser } from './parse-dialect.ts';
import type { Parse } from './types.ts';

/** The command's parser. */
export const parseFast: Parse = dialectParser({
  markdown: (source) => markdownToMdast(source) as Root,
  mdx(source) {
    try {
      return mdxToMdast(source) as Root;
    } catch (error) {
      const [, line, cause] = /^(\d+):\d+: (.*?)(?: \([\w:-]+\))?$/m.exec((error as Error).message) ?? [];
      if (cause === undefined) throw error;
      return { type: 'fault', line: Number(line), cause };
    }
  },
});
