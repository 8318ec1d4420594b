import type { Root } from 'mdast';
import type { Span } from '../base/span.ts';

export type Syntax = 'markdown' | 'mdx' | 'markdoc' | 'pandoc';

/** What turns a post into a page, as far as it bears on heading ids. A `plain` one has no syntax for them. */
export type Renderer =
  | 'hugo'
  | 'jekyll'
  | 'mkdocs'
  | 'mdbook'
  | 'vitepress'
  | 'docusaurus'
  | 'docusaurus-3.10'
  | 'pandoc'
  | 'markdoc'
  | 'react.dev'
  | 'doc-builder'
  | 'plain'
  | 'unknown';

/** Asked only about a post with an explicit id, since the answer takes a look at the site's files. */
export type RenderersOf = () => readonly Renderer[];

/** Short of `full`, a tree need have only what `TreeNode` lists, and an `outline` not even the targets of links. */
export type Detail = 'full' | 'targets' | 'outline';

/** Offsets in the tree index `source`. Throws a `GateError` on bad input. */
export type Parse = (source: string, syntax: Syntax, detail?: Detail) => Root;

/** Stands in a block's text for whatever is inline but not prose: code, maths, a URL, a template tag. */
export const OPAQUE = '\uFFFC';

/** Why text may be reported but never edited. */
export type Lock = 'heading-id' | 'front-matter' | 'link-target' | 'split-by-markup';

/** One run of text as a reader sees it. */
export interface ProseBlock {
  /** NFC, with markup removed and entities decoded. `<sup>`, `<sub>` and `<rt>` read as round brackets. */
  readonly text: string;
  readonly kind: 'paragraph' | 'heading' | 'cell' | 'front-matter';
  /** The map back to the source, which `locate` reads. */
  readonly pieces: readonly number[];
  /** The inline code behind each `OPAQUE` that has some, by its index in `text`. */
  readonly code?: ReadonlyMap<number, string> | undefined;
  /** The stretches of source that are somebody else's words, as ascending starts and ends in turn. */
  readonly citations?: readonly number[] | undefined;
  /** For a cell: the source of its table row, as far as it is near. */
  readonly row?: string | undefined;
}

export interface Prose {
  /** In source order. Of those without Hangul, only the headings and table cells of a Korean page are kept. */
  readonly blocks: readonly ProseBlock[];
  /** The value of every inline code span. */
  readonly code: readonly string[];
  /** Ascending offsets, from 0, at which the source can be cut into parts that each read the same alone. */
  readonly sections: readonly number[];
  /** The insides of comments. */
  readonly comments: readonly Span[];
}
