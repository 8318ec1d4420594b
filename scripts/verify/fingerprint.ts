// What a fix must never change, read with remark and github-slugger alone: nothing here comes from src.
import Slugger from 'github-slugger';
import remarkDirective from 'remark-directive';
import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified } from 'unified';

interface Node {
  readonly type: string;
  readonly position?: { readonly start: { offset?: number }; readonly end: { offset?: number } };
  readonly value?: string;
  readonly children?: readonly Node[];
}

const markdown = unified()
  .use(remarkParse)
  .use(remarkGfm)
  .use(remarkFrontmatter, ['yaml', 'toml'])
  .use(remarkDirective);
const mdx = markdown().use(remarkMdx);

const EXPLICIT_ID = /\{:?\s*(?:#|id=)[^}]+\}|\{\/\*[^}]+\*\/\}|\[\[[\w-]+\]\]\s*$/;
const VERBATIM_HTML = /<!--.*?-->|<(code|pre|kbd|script|style)\b.*?<\/\1>|<h\d>.*?<\/h\d>|<\/?[a-z][^>]*>/gis;
const TEMPLATE_TAG = /\{\{.*?\}\}|\{%.*?%\}|\{#[^}]*\}/gs;
/** The words of a caption may change, like those of a paragraph. */
const CAPTION_NAME = /^(?:alt|caption|fig-alt|fig-cap|aria-label|label|title|header)$/;
const CAPTIONS = new RegExp(
  `(?<=[\\s{]${CAPTION_NAME.source.slice(1, -1)}\\s*=\\s*)(?:"[^"]*"|'[^']*')`,
  'g',
);
/**
 * Maths as kramdown and Pandoc find it. remark-math takes the words between two prices for a formula,
 * and runs past a closing `$$` that does not stand alone on its line.
 */
const FORMULA = /\\\$|\$\$(?:(?!\n\s*\n).)+?\$\$|\$[^\s$](?:[^$\n]*[^\s$])?\$(?!\d)/gs;

function textOf({ type, value, children }: Node): string {
  return type === 'html' ? '' : (value ?? children?.map(textOf).join('') ?? '');
}

function parsed(source: string, isMdx: boolean): Node {
  try {
    return (isMdx ? mdx : markdown).parse(source);
  } catch {
    // Sites extend MDX. The changed root type shows if only one side of a comparison ends up here.
    return { ...markdown.parse(source), type: 'notMdx' };
  }
}

/** One line for each node, with all that it holds except its words, for each heading's id, and for each formula. */
export function fingerprint(source: string, isMdx: boolean): string[] {
  const slugger = new Slugger();
  const lines = [`${source.split('\n').length} lines`];
  let outsideCode = '';
  let copied = 0;
  const visit = (node: Node, depth: number): void => {
    const { children = [], type, value = '', position } = node;
    const [start = 0, end = 0] = [position?.start.offset, position?.end.offset];
    const kept = type === 'text' ? TEMPLATE_TAG : type === 'html' ? VERBATIM_HTML : undefined;
    const own = { ...node, children: undefined, ...(kept && { value: value.match(kept) }) };
    const json = JSON.stringify(own, (key, each) => {
      const isCaption = type.startsWith('image')
        ? key === 'alt' || key === 'title'
        : CAPTION_NAME.test(each?.name);
      if (isCaption || key === 'position' || key === 'data') return undefined;
      return typeof each === 'string' ? each.replace(CAPTIONS, '') : each;
    });
    lines.push(`${depth} ${json}`);
    if (type === 'heading')
      lines.push(`id ${EXPLICIT_ID.exec(source.slice(start, end))?.[0] ?? slugger.slug(textOf(node))}`);
    if (/^(?:code|inlineCode|yaml|toml|mdxjsEsm|mdx\w+Expression)$/.test(type)) {
      outsideCode += `${source.slice(copied, start)}…`;
      copied = end;
    }
    for (const child of children) visit(child, depth + 1);
  };
  visit(parsed(source, isMdx), 0);
  return [...lines, ...((outsideCode + source.slice(copied)).match(FORMULA) ?? [])];
}
