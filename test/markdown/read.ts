import { locate } from '../../src/markdown/block.ts';
import { extractProse } from '../../src/markdown/extract.ts';
import { parseFast } from '../../src/markdown/parse-fast.ts';
import { OPAQUE, type Parse, type Syntax } from '../../src/markdown/types.ts';

export function read(source: string, syntax: Syntax = 'markdown', parse: Parse = parseFast) {
  return extractProse(parse(source, syntax), source, syntax);
}

export function texts(source: string, syntax?: Syntax) {
  return read(source, syntax).blocks.map(({ text }) => text.replaceAll(OPAQUE, '□'));
}

/** Every match in the prose, with its place in the source. */
export function find(pattern: RegExp, source: string, syntax?: Syntax, parse?: Parse) {
  return read(source, syntax, parse).blocks.flatMap((block) =>
    [...block.text.matchAll(pattern)].map(({ 0: word, index }) => ({
      word,
      kind: block.kind,
      ...locate(block, { start: index, end: index + word.length }),
    })),
  );
}
