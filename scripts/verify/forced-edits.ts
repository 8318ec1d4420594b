import type { Edit } from '../../src/findings/edits/apply.ts';
import { unsafeFixes } from '../../src/findings/edits/unsafe.ts';
import { locate } from '../../src/markdown/block.ts';
import { extractProse } from '../../src/markdown/extract.ts';
import type { Parse, Syntax } from '../../src/markdown/types.ts';

export interface Reading {
  /** One line for each block, with the place and lock of each word, and one for each code span. */
  readonly prose: readonly string[];
  /** Every word that has no lock, put into the other script. */
  readonly tried: readonly Edit[];
  /** Those that the gate would write. */
  readonly safe: readonly Edit[];
}

const WORD = /[가-힣]+|[A-Za-z]+/g;

/** What would happen to a post if every word of it were a finding. `bySections` allows the command's short cut. */
export function readingOf(source: string, syntax: Syntax, parse: Parse, bySections: boolean): Reading {
  const { blocks, code, sections } = extractProse(parse(source, syntax, 'outline'), source, syntax);
  const words = blocks.map((block) =>
    Array.from(block.text.matchAll(WORD), ({ 0: word, index }) => ({
      ...locate(block, { start: index, end: index + word.length }),
      text: word < '가' ? '낱말' : 'word',
    })),
  );
  const tried = words.flat().filter(({ lock }) => !lock);
  const unsafe = unsafeFixes(
    source,
    syntax,
    tried.map((edit) => [edit]),
    parse,
    bySections ? sections : undefined,
  );
  return {
    prose: [...blocks.map(({ kind, text }, index) => JSON.stringify([kind, text, words[index]])), ...code],
    tried,
    safe: tried.filter((_, index) => !unsafe.has(index)),
  };
}
