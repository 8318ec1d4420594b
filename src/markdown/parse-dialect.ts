import type { Root } from 'mdast';
import { GateError } from '../base/message.ts';
import { checkNesting, checkSource, overwhelmsMdx, tooDeep } from './limits.ts';
import { endOf, isIndentedCode, startOf, type TreeNode } from './tree.ts';
import type { Detail, Parse, Syntax } from './types.ts';

export function syntaxOf(path: string): Syntax {
  if (/\.mdx$/i.test(path)) return 'mdx';
  if (/\.[qr]md$/i.test(path)) return 'pandoc';
  return /\.mdoc$/i.test(path) ? 'markdoc' : 'markdown';
}

/** A parser's two grammars, each with GFM and front matter. The other dialects are read from the source. */
export interface Grammars {
  readonly markdown: (source: string, detail: Detail) => Root;
  readonly mdx: (source: string, detail: Detail) => Root | MdxFault;
}

export interface MdxFault {
  readonly type: 'fault';
  readonly line: number;
  readonly cause: string;
}

/** The same at one level of detail, and within the limits. */
type Bounded = { readonly [Name in keyof Grammars]: (source: string) => ReturnType<Grammars[Name]> };

function bounded<Result extends Root | MdxFault>(
  grammar: (source: string, detail: Detail) => Result,
  detail: Detail,
): (source: string) => Result {
  return (source) => {
    try {
      const result = grammar(source, detail);
      checkNesting(result, source);
      return result;
    } catch (error) {
      throw error instanceof RangeError ? tooDeep(source) : error;
    }
  };
}

export function dialectParser({ markdown, mdx }: Grammars): Parse {
  return (given, syntax, detail = 'full') => {
    // Parsers drop a BOM and count from after it. A file can have a second one behind its own.
    const source = given.replace(/^\uFEFF/, ' ');
    checkSource(source);
    const limited = { markdown: bounded(markdown, detail), mdx: bounded(mdx, detail) };
    return syntax === 'mdx' ? parseMdxFile(limited, source) : parseMarkdownFile(limited, source);
  };
}

/** An extension only suggests a grammar: many sites write MDX in `.md` files. */
function parseMarkdownFile(grammars: Bounded, source: string): Root {
  const tree = grammars.markdown(source);
  if (!misreadsJsx(tree, source) || overwhelmsMdx(source)) return tree;
  const mdx = parseLooseMdx(grammars, source);
  return mdx.type === 'root' ? mdx : tree;
}

function parseMdxFile(grammars: Bounded, source: string): Root {
  if (overwhelmsMdx(source)) return grammars.markdown(source);
  const mdx = parseLooseMdx(grammars, source);
  if (mdx.type === 'root') return mdx;
  if (DOC_BUILDER.test(source)) return grammars.markdown(source);
  throw new GateError({
    en: `broken MDX at line ${mdx.line}: ${mdx.cause}`,
    ko: `${mdx.line}번째 줄의 MDX 문법이 잘못되었습니다: ${mdx.cause}`,
  });
}

/** Hugging Face's `.mdx` is Markdown with Svelte, known by its `[[id]]` headings, `{#if}` and `<Tag {name} />`. */
const DOC_BUILDER = /^#{1,6} .*\[\[[\w-]+\]\][ \t]*$|^\{#if |^<[A-Z]\w* \{\w+\} ?\/>/m;

/** What sites accept in MDX although MDX does not: heading ids, autolinks, unclosed void tags and maths. */
const TOLERATED =
  /<!--(?:(?!<!--)[^])*?-->|\{[ \t]*[#:.][^{}\n]*\}|<(?:https?:|mailto:)|<(?:br|hr|img)\b[^<>]*(?<!\/)>|\$\$[^$`]+\$\$|\$(?![\s{])[^$`\n]+(?<!\s)\$(?!\{)/g;

function parseLooseMdx(grammars: Bounded, source: string): Root | MdxFault {
  const strict = grammars.mdx(source);
  if (strict.type === 'root') return strict;
  // One punctuation mark for another keeps every offset and every emphasis.
  const masked = source.replace(TOLERATED, (found) => found.replace(/[<{}]/g, '%'));
  return masked === source ? strict : grammars.mdx(masked);
}

const COMPONENT_TAG = /<(\/?)[A-Z][a-z][\w.]*(?:\s[^<>]*)?(?<!\/)>/g;
const FENCE = /^[ \t]*(?:```|~~~)/gm;

/** Whether Markdown's grammar took a component's children for indented code, or half a code block for HTML. */
export function misreadsJsx(parent: TreeNode, source: string): boolean {
  let open = 0;
  for (const node of parent.children ?? []) {
    if (node.type === 'html') {
      const html = source.slice(startOf(node), endOf(node));
      for (const [, slash] of html.matchAll(COMPONENT_TAG)) open = Math.max(0, open + (slash ? -1 : 1));
      if ((html.match(FENCE)?.length ?? 0) % 2 === 1) return true;
    } else if (open > 0 && isIndentedCode(node, source)) return true;
    else if ((node.type === 'list' || node.type === 'listItem') && misreadsJsx(node, source)) return true;
  }
  return false;
}
