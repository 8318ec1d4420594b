// Shows that the command's parser and the reference give the same prose for every file of the corpus.
// Arguments narrow the run to houses whose names contain one of them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { extractProse } from '../../src/prose/extract.ts';
import { parseFast } from '../../src/prose/parse-fast.ts';
import { parseReference } from '../../src/prose/parse-reference.ts';
import { syntaxOf } from '../../src/prose/syntax.ts';
import type { Parse, Syntax } from '../../src/prose/types.ts';
import { corpusHouses } from '../corpus/houses.ts';

/** A line for each block, with the place and lock of each of its words, and a line for each code span. */
function describe(parse: Parse, source: string, syntax: Syntax): string[] {
  const { blocks, code } = extractProse(parse(source, syntax), source, syntax);
  const described = blocks.map(({ kind, text, locate }) => {
    const words = [...text.matchAll(/[\p{L}\d]+/gu)];
    const places = words.map(({ 0: word, index }) => locate({ start: index, end: index + word.length }));
    return JSON.stringify([kind, text, places.map(Object.values)]);
  });
  return [...described, ...code];
}

const wanted = process.argv.slice(2);
const totals = { files: 0, mdxFiles: 0, blocksAndCodeSpans: 0, differingFiles: 0 };
for (const house of corpusHouses()) {
  if (wanted.length > 0 && !wanted.some((part) => house.name.includes(part))) continue;
  for (const path of [...house.posts, ...house.guides]) {
    const source = new TextDecoder().decode(readFileSync(join(house.root, path)));
    const syntax = syntaxOf(path);
    const fast = describe(parseFast, source, syntax);
    const reference = describe(parseReference, source, syntax);
    totals.files++;
    if (syntax === 'mdx') totals.mdxFiles++;
    totals.blocksAndCodeSpans += reference.length;
    const at = [...reference, undefined].findIndex((line, index) => line !== fast[index]);
    if (at < 0) continue;
    totals.differingFiles++;
    console.log(`${house.name}/${path}\n  fast       ${fast[at]}\n  reference  ${reference[at]}`);
  }
}
console.log(totals);
process.exitCode = totals.files > 0 && totals.differingFiles === 0 ? 0 : 1;
