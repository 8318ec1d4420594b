import { extractProse } from '../markdown/extract.ts';
import { STYLE_SHEET } from '../markdown/ignore.ts';
import { syntaxOf } from '../markdown/parse-dialect.ts';
import type { Parse, Prose, RenderersOf } from '../markdown/types.ts';
import type { Lexicon } from './lexicon/types.ts';
import type { Scanned } from './occurrences.ts';
import { scan } from './scan.ts';

export interface Draft {
  /** Relative to the site, in NFC, with forward slashes. */
  readonly path: string;
  /** Without a BOM. */
  readonly source: string;
  readonly renderersOf?: RenderersOf;
}

/** Plain data, so that it can cross to another thread. */
export interface Post extends Scanned, Pick<Draft, 'path' | 'source'> {
  readonly prose: Prose;
}

/** Throws a `GateError` for text that cannot be parsed. */
export type ReadPost = (draft: Draft) => Post;

/** The tools that turn text into posts. They are the same in every site. */
export interface Reader {
  readonly parse: Parse;
  readonly lexicon: Lexicon;
  readonly readPost: ReadPost;
}

export function proseOf({ path, source, renderersOf }: Draft, parse: Parse): Prose {
  const syntax = syntaxOf(path);
  return extractProse(parse(source, syntax, 'outline'), source, syntax, renderersOf);
}

export function readerOf(parse: Parse, lexicon: Lexicon): Reader {
  const readPost: ReadPost = (draft) => {
    const { path, source } = draft;
    const prose = proseOf(draft, parse);
    const { tokens, usage } = scan(
      source.startsWith(STYLE_SHEET) ? { blocks: [], code: [] } : prose,
      lexicon,
    );
    return { path, source, prose, tokens, usage };
  };
  return { parse, lexicon, readPost };
}

/** A new post with one word, in a sentence that adds no evidence. No file has its name, so no habit is subtracted. */
export function loneWord(word: string): Draft {
  return { path: '\0.md', source: `여기 ${word} 있다.\n` };
}
