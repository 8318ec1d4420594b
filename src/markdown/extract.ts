import { matchEnd } from '../base/match.ts';
import { locate } from './block.ts';
import type { Construct } from './construct.ts';
import { bracesEnd } from './dialects/braces.ts';
import { isCallout, opensProseFence } from './dialects/containers.ts';
import { frontMatterOf, slideMatterEnd } from './front-matter.ts';
import { headingOf } from './heading.ts';
import { LeafReader, type Trace } from './leaf-reader.ts';
import { collectMarks } from './marks.ts';
import { HAS_HANGUL, type Leaf, Page } from './page.ts';
import { endOf, isIndentedCode, rejoinParagraphs, startOf, type TreeNode } from './tree.ts';
import type { Lock, Prose, ProseBlock, RenderersOf, Syntax } from './types.ts';
import type { Root } from 'mdast';

const ESM =
  /import\s+(?:["']|(?:[^\s{},]+(?:, ?| )?)?(?:\{[^{}]*\}|\* as \S+)?\sfrom\s*["'])|export\s+(?:default\s(?![^(){}=\r\n]*[가-힣\u1160-\u11FF]\.(?!\S))|\*|\{|(?:const|let|var|function|class|async)\s)/y;
/** MkDocs indents the bodies of admonitions and tabs, which CommonMark takes for code. */
const ADMONITION = /^(?:(?:!!!|\?\?\?\+?) +\S|===\+? +")/m;
const OPENS_ADMONITION = new RegExp(ADMONITION.source.slice(1), 'y');
/** The `---` that opens a container's options, which CommonMark takes for the underline of a heading. */
const UNDERLINED_CONTAINER = /^[ \t>]*::.*[\r\n]+[ \t>]*-+[ \t]*$/m;
const AFTER_BLANK_LINE = /(?<=\n\r?\n)\S/y;
const INDENTED = /(?<= {4}|\t)/y;

export function extractProse(
  tree: Root,
  source: string,
  syntax: Syntax,
  renderersOf: RenderersOf = () => ['unknown'],
): Prose {
  const page = new Page(source, syntax);
  const reader = new LeafReader(page);
  readFile(tree, page, reader, renderersOf);
  const blocks = withCaptionsRead(reader, page);
  return {
    blocks: blocks.some(({ text }) => HAS_HANGUL.test(text)) ? blocks : [],
    code: reader.code,
    sections: page.sections,
    comments: page.comments,
  };
}

export function traceProse(tree: Root, source: string, syntax: Syntax): Trace {
  const page = new Page(source, syntax);
  const trace: Trace = { constructs: [], editable: [] };
  // A finding has its heading's lock from the prose already, so no renderer is asked again.
  const reader = new LeafReader(page, trace);
  readFile(tree, page, reader, () => []);
  withCaptionsRead(reader, page, trace);
  trace.editable.sort((a, b) => a.start - b.start);
  return trace;
}

/** The reader's blocks and one for each caption, read apart so that nothing opened in a caption runs on. */
function withCaptionsRead(
  { blocks, captions }: LeafReader,
  { source, syntax }: Page,
  trace?: Trace,
): ProseBlock[] {
  if (captions.length === 0) return blocks;
  const page = new Page(source, syntax);
  const reader = new LeafReader(page, trace);
  for (const { start, end, lock, isCited = false } of captions) {
    page.cursor = start;
    reader.read({ kind: 'paragraph', start, end, raw: true, quoted: false, isCited }, [], lock);
  }
  const startOfBlock = (block: ProseBlock): number => locate(block, { start: 0, end: 1 }).start;
  return [...blocks, ...reader.blocks].sort((a, b) => startOfBlock(a) - startOfBlock(b));
}

function readFile(tree: Root, page: Page, reader: LeafReader, renderersOf: RenderersOf): void {
  const { source, syntax } = page;
  let quoted = false;
  let isCited = false;

  function read(
    kind: Leaf['kind'],
    start: number,
    end: number,
    inline?: readonly TreeNode[],
    lock?: Lock,
  ): void {
    if (!reader.wants(kind, start, end)) return;
    const marks: Construct[] = [];
    if (inline) collectMarks(inline, page, marks);
    reader.read(
      {
        kind,
        start,
        end,
        raw: !inline || (kind === 'paragraph' && matchEnd(OPENS_ADMONITION, source, start) >= 0),
        quoted,
        isCited,
      },
      marks,
      lock,
    );
  }

  /** A `.md` file that needed MDX's grammar may still have indented code outside its components. */
  function isIndented(node: TreeNode, parent: TreeNode): boolean {
    if (node.type !== 'paragraph') return isIndentedCode(node, source);
    return syntax !== 'mdx' && parent.type === 'root' && matchEnd(INDENTED, source, startOf(node)) >= 0;
  }

  function holdsAdmonition(node: TreeNode): boolean {
    return node.type === 'paragraph' && ADMONITION.test(source.slice(startOf(node), endOf(node)));
  }

  /** Nothing that was opened before this top-level node reaches into it. */
  function startsSection(start: number): boolean {
    if (page.hasLooseEnd || Math.max(page.cursor, page.headingUntil) > start) return false;
    return matchEnd(AFTER_BLANK_LINE, source, start) >= 0;
  }

  function readChildren(parent: TreeNode): void {
    if (!parent.children?.length) return;
    let previous: TreeNode | undefined;
    for (const node of rejoinParagraphs(parent.children, source)) {
      const start = startOf(node);
      if (parent === tree && startsSection(start)) page.sections.push(start);
      if (previous?.type === 'thematicBreak' || previous?.type === 'heading')
        page.cursor = Math.max(page.cursor, slideMatterEnd(source, endOf(previous)));
      if (!isIndented(node, parent)) readNode(node, start, endOf(node));
      else if (syntax === 'markdoc' || (previous && holdsAdmonition(previous)))
        read('paragraph', start, endOf(node));
      previous = node;
    }
  }

  function readNode(node: TreeNode, start: number, end: number): void {
    switch (node.type) {
      case 'paragraph':
        if (matchEnd(ESM, source, start) >= 0) return skipModuleCode(page, start, end);
        return read('paragraph', start, end, node.children);
      case 'code':
        return opensProseFence(source, start) ? read('paragraph', start, end) : undefined;
      case 'heading': {
        if (UNDERLINED_CONTAINER.test(source.slice(start, end)))
          return read('paragraph', start, end, node.children);
        const text = headingOf(source, { start, end }, syntax, renderersOf);
        const isFree =
          text.keepsId && !(syntax === 'pandoc' && page.isTarget(source.slice(text.start, text.end)));
        return read('heading', text.start, text.end, node.children, isFree ? undefined : 'heading-id');
      }
      case 'tableCell': {
        const cell = source.slice(start, end).trimEnd();
        const closer = cell.endsWith('|') && !cell.endsWith('\\|') ? 1 : 0;
        return read(
          'cell',
          cell.startsWith('|') ? start + 1 : start,
          start + cell.length - closer,
          node.children,
        );
      }
      case 'html':
        return read('paragraph', start, end);
      case 'mdxFlowExpression':
        return read('paragraph', start, end, [node]);
      case 'mdxJsxFlowElement': {
        const first = node.children?.[0];
        if (first) read('paragraph', start, startOf(first), []);
        return readChildren(node);
      }
      case 'blockquote': {
        const outer = { quoted, isCited };
        quoted = true;
        isCited ||= !isCallout(source, start, end);
        readChildren(node);
        ({ quoted, isCited } = outer);
        return;
      }
      default:
        return readChildren(node);
    }
  }

  const matter = frontMatterOf(source);
  for (const { start, end } of matter.values) {
    read('front-matter', start, end, [], 'front-matter');
    page.cursor = end;
  }
  page.cursor = matter.end;
  readChildren(tree);
}

/** `import` and `export` in a file parsed as Markdown. An open brace carries them over blank lines. */
function skipModuleCode(page: Page, start: number, end: number): void {
  let at = Math.max(page.cursor, start);
  for (let brace = page.find('{', at); brace >= 0 && brace < end; brace = page.find('{', at))
    at = Math.max(brace + 1, bracesEnd(page, page.source, brace));
  page.cursor = Math.max(at, end);
}
