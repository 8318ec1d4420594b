// Shows that the command's parser and the reference give the same prose and findings for every file of the corpus.
// Arguments narrow the run to sites whose names contain one of them.
import { join } from 'node:path';
import { DEFAULT_CONFIG } from '../../src/project/config/config.ts';
import { openGate } from '../../src/project/open-gate.ts';
import { postFileAt } from '../../src/project/post-files.ts';
import { readerWith } from '../../src/project/reading.ts';
import { parseFast } from '../../src/markdown/parse-fast.ts';
import { syntaxOf } from '../../src/markdown/syntax.ts';
import { corpusSites } from '../../training/corpus.ts';
import { outcomesFrom, referenceOf } from './compare-parsers.ts';

const wanted = process.argv.slice(2);
const reader = readerWith(parseFast);
const totals = { files: 0, mdxFiles: 0, prose: 0, findings: 0, fixes: 0, differences: 0 };

for (const { name, root, posts, guides } of corpusSites()) {
  if (wanted.length > 0 && !wanted.some((part) => name.includes(part))) continue;
  const config = { ...DEFAULT_CONFIG, guides, extends: ['english-first'] };
  const site = { root, cwd: root, config, hasConfig: true, isInGit: false };
  const gate = await openGate(site, { reader, env: process.env, allowedOrigins: [], notify() {} });
  const [byFast, byReference] = [outcomesFrom(gate), outcomesFrom(referenceOf(gate))];

  for (const file of [...posts, ...guides].map((path) => postFileAt(site, join(root, path)))) {
    const draft = { path: file.path, source: file.read().source };
    const [fast, reference] = [await byFast(draft), await byReference(draft)];
    totals.files++;
    if (syntaxOf(file.path) === 'mdx') totals.mdxFiles++;
    for (const part of ['prose', 'findings', 'fixes'] as const) {
      totals[part] += reference[part].length;
      const at = [...reference[part], undefined].findIndex((line, index) => line !== fast[part][index]);
      if (at < 0) continue;
      totals.differences++;
      console.log(
        `${name}/${file.path}\n  fast       ${fast[part][at]}\n  reference  ${reference[part][at]}`,
      );
    }
  }
}
console.log(totals);
process.exitCode = totals.findings > 0 && totals.differences === 0 ? 0 : 1;
