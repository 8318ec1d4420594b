import type { Root } from 'mdast';
import type { VFile } from 'vfile';
import { memoize } from '../base/memo.ts';
import type { Span } from '../base/span.ts';
import { locate } from '../markdown/block.ts';
import { parseReference } from '../markdown/parse-reference.ts';
import type { Lock, ProseBlock as Block } from '../markdown/types.ts';
import { readerWith } from '../project/reading.ts';
import type { Loanword } from '../terms/lexicon/types.ts';
import { occurrencesIn } from '../terms/occurrences.ts';
import type { Post } from '../terms/post.ts';
import type { Occurrence as Word } from '../terms/types.ts';
import { parserGiven } from './given-tree.ts';
import { nameOf, sourceOf } from './source.ts';

export interface ProseBlock extends Pick<Block, 'text' | 'kind'> {
  /** Where a span of `text` stands in the source. */
  readonly locate: (span: Span) => Span & { readonly lock?: Lock };
}

export interface Prose extends Pick<Post['prose'], 'code'> {
  readonly blocks: readonly ProseBlock[];
}

export type Occurrence = Omit<Word, 'block'> & { readonly block: ProseBlock };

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
    const shown = memoize((block: Block): ProseBlock => ({
      text: block.text,
      kind: block.kind,
      locate: (span) => locate(block, span),
    }));
    const occurrences = occurrencesIn(post, lexicon).map((word) => ({ ...word, block: shown(word.block) }));
    const prose = { blocks: post.prose.blocks.map(shown), code: post.prose.code };
    file.data.loanwords = { prose, occurrences, words: wordsAmong(occurrences) };
  };
}
