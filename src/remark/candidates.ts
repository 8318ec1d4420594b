import type { Root } from 'mdast';
import type { VFile } from 'vfile';
import { parseReference } from '../markdown/parse-reference.ts';
import type { Prose } from '../markdown/types.ts';
import { readerWith } from '../project/reading.ts';
import type { Loanword } from '../terms/lexicon/types.ts';
import { occurrencesIn } from '../terms/occurrences.ts';
import type { Occurrence } from '../terms/types.ts';
import { parserGiven } from './given-tree.ts';
import { nameOf, sourceOf } from './source.ts';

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

declare module 'vfile' {
  interface DataMap {
    loanwords: Extraction & { readonly words: Words };
  }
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

/** Leaves a file's prose, loanwords and English terms in `file.data.loanwords`. It reads no config and judges nothing. */
export function remarkCandidates(): (tree: Root, file: VFile) => undefined {
  return (tree, file) => {
    const { readPost, lexicon } = readerWith(parserGiven(tree, parseReference));
    const post = readPost({ path: nameOf(file, tree), source: sourceOf(file) });
    const occurrences = occurrencesIn(post, lexicon);
    file.data.loanwords = { prose: post.prose, occurrences, words: wordsAmong(occurrences) };
  };
}
