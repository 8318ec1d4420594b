// Forces a fix of every candidate in a copy of the corpus, held in memory, and shows that nothing but words changed.
// Arguments narrow the run to sites whose names contain one of them. With --naive the same words are replaced
// wherever their letters stand, which must fail.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { DEFAULT_CONFIG } from '../../src/project/config/config.ts';
import { forcedFindings } from '../../src/findings/forced.ts';
import type { Finding } from '../../src/findings/types.ts';
import { openGate } from '../../src/project/open-gate.ts';
import { postFileAt } from '../../src/project/post-files.ts';
import { loadPosts, readerWith } from '../../src/project/reading.ts';
import { parseFast } from '../../src/markdown/parse-fast.ts';
import { examiner } from '../../src/decide/state/examine.ts';
import { corpusSites } from '../../training/corpus.ts';
import { fingerprint } from './fingerprint.ts';

function spliced(source: string, findings: readonly Finding[]): string {
  const edits = findings.flatMap((finding) => finding.edits).sort((a, b) => a.start - b.start);
  const pieces = edits.map(
    ({ start, text }, index) => source.slice(edits[index - 1]?.end ?? 0, start) + text,
  );
  return pieces.join('') + source.slice(edits.at(-1)?.end ?? 0);
}

function replacedEverywhere(source: string, findings: readonly Finding[]): string {
  return findings.reduce((text, finding) => text.replaceAll(finding.text, finding.replacement), source);
}

const { values, positionals } = parseArgs({
  options: { naive: { type: 'boolean' } },
  allowPositionals: true,
});
const reader = readerWith(parseFast);
const totals = { files: 0, unreadable: 0, candidates: 0, fixed: 0, damagedFiles: 0 };

for (const { name, root, posts } of corpusSites()) {
  if (positionals.length > 0 && !positionals.some((part) => name.includes(part))) continue;
  const site = { root, cwd: root, config: DEFAULT_CONFIG, hasConfig: false, isInGit: false };
  const files = posts.map((path) => postFileAt(site, join(root, path)));
  const options = { reader, env: process.env, allowedOrigins: [], notify() {}, habitFiles: () => files };
  const examine = examiner(await openGate(site, options));

  for (const { post } of loadPosts(reader, files, () => totals.unreadable++)) {
    // A warning keeps its edits, for a person to apply, so they are forced too.
    const findings = forcedFindings(examine(post), reader);
    totals.files++;
    totals.candidates += findings.length;
    totals.fixed += findings.filter(({ edits }) => edits.length > 0).length;
    const fixed = (values.naive ? replacedEverywhere : spliced)(post.source, findings);
    if (fixed === post.source) continue;
    const [before = [], after = []] = [post.source, fixed].map((text) =>
      fingerprint(text, post.path.endsWith('.mdx')),
    );
    const at = [...before, undefined].findIndex((line, index) => line !== after[index]);
    if (at < 0) continue;
    totals.damagedFiles++;
    const [was = '', is = ''] = [before[at], after[at]];
    const from = Math.max(0, was.split('').findIndex((unit, index) => unit !== is[index]) - 60);
    const shown = (line: string): string => line.slice(from, from + 140);
    console.log(`${name}/${post.path}  ${was.slice(0, 30)}\n  before  ${shown(was)}\n  after   ${shown(is)}`);
  }
}
console.log(totals);
process.exitCode = totals.fixed > 0 && totals.unreadable + totals.damagedFiles === 0 ? 0 : 1;
