import type { Root } from 'mdast';
import type { VFile } from 'vfile';
import type { Lexicon, Loanword } from './lexicon/types.ts';
import { extractProse } from '../markdown/extract.ts';
import { syntaxOf } from '../markdown/syntax.ts';
import type { Prose, RenderersOf } from '../markdown/types.ts';
import { scanOccurrences } from './scan.ts';
import type { Occurrence } from './types.ts';

export interface Extraction {
  readonly prose: Prose;
  readonly occurrences: readonly Occurrence[];
}

/** A loanword that the lexicon lists. */
export type Candidate = Occurrence & { readonly loanword: Loanword };

/** The occurrences that other plugins ask about most, in reading order. */
export interface Words {
  readonly candidates: readonly Candidate[];
  readonly english: readonly Occurrence[];
}

export function wordsAmong(occurrences: readonly Occurrence[]): Words {
  let last: Occurrence | undefined;
  const whole = occurrences.filter((word) => {
    const isWanted = word.script === 'english' || word.loanword !== undefined;
    if (!isWanted || (last?.block === word.block && word.start < last.end)) return false;
    last = word;
    return true;
  });
  return {
    candidates: whole.filter((word): word is Candidate => word.loanword !== undefined),
    english: whole.filter(({ script }) => script === 'english'),
  };
}

declare module 'vfile' {
  interface DataMap {
    loanwords: Extraction & { readonly words: Words };
    renderersOf: RenderersOf | undefined;
  }
}

/** The remark plugin behind every check: it leaves a file's prose and candidates in `file.data.loanwords`. */
export function remarkCandidates({ lexicon }: { lexicon: Lexicon }): (tree: Root, file: VFile) => undefined {
  return (tree, file) => {
    const prose = extractProse(tree, String(file), syntaxOf(file.path ?? ''), file.data.renderersOf);
    const occurrences = scanOccurrences(prose.blocks, lexicon);
    file.data.loanwords = {
      prose,
      occurrences,
      get words() {
        return wordsAmong(occurrences);
      },
    };
  };
}
