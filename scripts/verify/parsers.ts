// Shows that the command's parser and the reference give the same prose, and allow the same edits, in every post of
// the corpus. Arguments narrow the run to sites whose names contain one of them.
import { parseFast } from '../../src/markdown/parse-fast.ts';
import { parseReference } from '../../src/markdown/parse-reference.ts';
import { corpusPosts, firstDifference } from './corpus-posts.ts';
import { type Reading, readingOf } from './forced-edits.ts';

const linesOf = ({ prose, safe }: Reading): string[] => [
  ...prose,
  ...safe.map((edit) => JSON.stringify(edit)),
];
const totals = { files: 0, mdxFiles: 0, edits: 0, differences: 0 };

for (const { name, source, syntax } of corpusPosts(process.argv.slice(2))) {
  const fast = readingOf(source, syntax, parseFast, true);
  const difference = firstDifference(
    linesOf(fast),
    linesOf(readingOf(source, syntax, parseReference, false)),
  );
  totals.files++;
  totals.edits += fast.safe.length;
  if (syntax === 'mdx') totals.mdxFiles++;
  if (difference === undefined) continue;
  totals.differences++;
  console.log(`${name}, fast and reference:\n${difference}`);
}
console.log(totals);
process.exitCode = totals.edits > 0 && totals.differences === 0 ? 0 : 1;
