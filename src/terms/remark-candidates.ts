import type { Root } from 'mdast';
import type { VFile } from 'vfile';
import type { Lexicon } from './lexicon/types.ts';
import { extractProse } from '../markdown/extract.ts';
import { syntaxOf } from '../markdown/syntax.ts';
import type { Prose, RenderersOf } from '../markdown/types.ts';
import { scanWords } from './scan.ts';
import type { Words } from './types.ts';

export interface Extraction {
  readonly prose: Prose;
  readonly words: Words;
}

declare module 'vfile' {
  interface DataMap {
    loanwords: Extraction;
    renderersOf: RenderersOf | undefined;
  }
}

/** The remark plugin behind every check: it leaves a file's prose and candidates in `file.data.loanwords`. */
export function remarkCandidates({ lexicon }: { lexicon: Lexicon }): (tree: Root, file: VFile) => undefined {
  return (tree, file) => {
    const prose = extractProse(tree, String(file), syntaxOf(file.path ?? ''), file.data.renderersOf);
    file.data.loanwords = { prose, words: scanWords(prose.blocks, lexicon) };
  };
}
