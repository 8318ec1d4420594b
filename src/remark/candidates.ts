import type { Root } from 'mdast';
import type { VFile } from 'vfile';
import { parseReference } from '../markdown/parse-reference.ts';
import { postReader } from '../terms/post.ts';
import { wordsAmong } from '../terms/remark-candidates.ts';
import { loadLexicon } from '../terms/lexicon/load.ts';
import { parserGiven } from './given-tree.ts';
import { nameOf, sourceOf } from './source.ts';

/** Leaves a file's prose, loanwords and English terms in `file.data.loanwords`. It reads no config and judges nothing. */
export function remarkCandidates(): (tree: Root, file: VFile) => undefined {
  return (tree, file) => {
    const readPost = postReader(parserGiven(tree, parseReference), loadLexicon());
    const { prose, occurrences } = readPost({ path: nameOf(file, tree), source: sourceOf(file) });
    file.data.loanwords = { prose, occurrences, words: wordsAmong(occurrences) };
  };
}
