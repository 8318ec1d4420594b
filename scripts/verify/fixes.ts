// Edits every word of the corpus that the gate would let a fix touch, in memory, and shows that nothing but words
// changed. Arguments narrow the run to sites whose names contain one of them. With --naive every Hangul word is
// replaced wherever it stands, which must fail.
import { parseArgs } from 'node:util';
import { applyEdits } from '../../src/findings/edits/apply.ts';
import { parseFast } from '../../src/markdown/parse-fast.ts';
import { corpusPosts, firstDifference } from './corpus-posts.ts';
import { fingerprint } from './fingerprint.ts';
import { readingOf } from './forced-edits.ts';

const { values, positionals } = parseArgs({
  options: { naive: { type: 'boolean' } },
  allowPositionals: true,
});
const totals = { files: 0, words: 0, edited: 0, damagedFiles: 0 };

for (const { name, source, syntax } of corpusPosts(positionals)) {
  const { tried, safe } = readingOf(source, syntax, parseFast, true);
  const fixed = values.naive ? source.replace(/[가-힣]+/g, 'word') : applyEdits(source, safe);
  const difference = firstDifference(
    fingerprint(source, syntax === 'mdx'),
    fingerprint(fixed, syntax === 'mdx'),
  );
  totals.files++;
  totals.words += tried.length;
  totals.edited += safe.length;
  if (difference === undefined) continue;
  totals.damagedFiles++;
  console.log(`${name}, before and after:\n${difference}`);
}
console.log(totals);
process.exitCode = totals.edited > 0 && totals.damagedFiles === 0 ? 0 : 1;
