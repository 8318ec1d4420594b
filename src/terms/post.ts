import { unified } from 'unified';
import { VFile } from 'vfile';
import type { Lexicon } from './lexicon/types.ts';
import { syntaxOf } from '../markdown/syntax.ts';
import type { Parse, RenderersOf } from '../markdown/types.ts';
import { type Extraction, remarkCandidates } from './remark-candidates.ts';

export interface Draft {
  /** Relative to the site, in NFC, with forward slashes. */
  readonly path: string;
  /** Without a BOM. */
  readonly source: string;
  readonly renderersOf?: RenderersOf;
}

export type Post = Draft & Extraction;

/** Throws a `GateError` for text that cannot be parsed. */
export type ReadPost = (draft: Draft) => Post;

export function postReader(parse: Parse, lexicon: Lexicon): ReadPost {
  const processor = unified().use(remarkCandidates, { lexicon }).freeze();
  return ({ path, source, renderersOf }) => {
    const file = new VFile({ path, value: source, data: { renderersOf } });
    processor.runSync(parse(source, syntaxOf(path), 'outline'), file);
    const { prose, occurrences } = file.data.loanwords as Extraction;
    return { path, source, prose, occurrences };
  };
}

/** A new post with one word, in a sentence that adds no evidence. No file has its name, so no habit is subtracted. */
export function loneWord(word: string): Draft {
  return { path: '\0.md', source: `여기 ${word} 있다.\n` };
}
