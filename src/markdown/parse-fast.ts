import type { Root } from 'mdast';
import { markdownToMdast, mdxToJs, mdxToMdast } from 'satteri';
import { dialectParser, type MdxFault } from './parse-dialect.ts';
import { outlineOf } from './parse-outline.ts';
import { endOf, startOf, type TreeNode } from './tree.ts';
import type { Detail, Parse } from './types.ts';

/** satteri looks for an e-mail address from each `_` of a word, which in an endless one takes quadratic time. */
function tamed(source: string): string {
  return source.replace(/_(?<=[a-z\d]_)(?:[a-z\d]+_){200,}(?=[a-z\d])/gi, (run) => run.replaceAll('_', '-'));
}

function parseMdx(source: string, detail: Detail): Root | MdxFault {
  let firstLine = 1;
  try {
    const tree =
      detail !== 'full' ? outlineOf(tamed(source), 'mdx', detail) : (mdxToMdast(tamed(source)) as Root);
    // Only the compiler looks inside `import` and `export`.
    for (const node of tree.children) {
      if ((node as TreeNode).type !== 'mdxjsEsm') continue;
      firstLine = node.position?.start.line ?? 1;
      mdxToJs(source.slice(startOf(node), endOf(node)));
    }
    return tree;
  } catch (error) {
    const [, line = 1, cause = ''] =
      /^(?:(\d+):\d+: )?(.*?)(?: \([\w:-]+\))?$/m.exec((error as Error).message) ?? [];
    return { type: 'fault', line: firstLine + Number(line) - 1, cause };
  }
}

/** The command's parser. */
export const parseFast: Parse = dialectParser({
  markdown: (source, detail) =>
    detail !== 'full'
      ? outlineOf(tamed(source), 'markdown', detail)
      : (markdownToMdast(tamed(source)) as Root),
  mdx: parseMdx,
});
