// Scores the certifying sites: do it once, when the model and every check are frozen. Takes a folder outside the
// repository. The first run leaves sheets there to be judged; after `npm run labels`, a second renews
// the certificate: both tables, the threshold and the stored results.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { judge } from '../../src/check.ts';
import { HELD_OUT_FILE } from '../../src/evaluate/judged.ts';
import { currentBasis } from '../../src/evaluate/replay.ts';
import { assetPath, readAsset } from '../../src/host.ts';
import { embeddedModel } from '../../src/runtime/embedded.ts';
import { certifyingSites } from '../corpus.ts';
import { type Development, DEVELOPMENT_FILE } from './development.ts';
import { FIVE_POSTS_FILE, fivePostsTable } from './five-posts-table.ts';
import { formatHeldOut, type HeldOutRow } from './held-out-table.ts';
import { idOf, readJudged } from './places.ts';
import { writeResults, writeThreshold } from './results.ts';
import { senseSites } from './senses.ts';
import { writeSheets } from './sheet.ts';
import { gateOf, knowledgeOf } from './sites.ts';
import { type SiteTrials, trySite } from './trials.ts';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Give a folder for the sheets.');

const embedded = embeddedModel(process.env);
const basis = await currentBasis();
const { developed, report, trials } = JSON.parse(readAsset(DEVELOPMENT_FILE)) as Development;

async function triedSites(file: string): Promise<SiteTrials[]> {
  if (existsSync(file)) return JSON.parse(readFileSync(file, 'utf8')) as SiteTrials[];
  const thresholds = trials.map(({ threshold }) => threshold);
  const tried: SiteTrials[] = [];
  for (const site of certifyingSites()) tried.push(await trySite(site, embedded, thresholds, report));
  writeFileSync(file, JSON.stringify(tried));
  return tried;
}

/** How many of the held-out words' sentences are fixed, in the site's sense and in another. */
async function sensesFixed(fix: number): Promise<Record<'same' | 'other', [number, number]>> {
  const counts: Record<'same' | 'other', [number, number]> = { same: [0, 0], other: [0, 0] };
  for (const { hangul, posts, drafts } of senseSites('held-out')) {
    const gate = gateOf(knowledgeOf(posts), embedded, { temperature: 1, fix, report });
    for (const { post, isSameSense } of drafts) {
      const [{ findings = [] } = {}] = await judge(gate, [post]);
      const count = counts[isSameSense ? 'same' : 'other'];
      count[0] += Number(findings.some(({ text, action }) => text === hangul && action === 'fix'));
      count[1]++;
    }
  }
  return counts;
}

mkdirSync(folder, { recursive: true });
const sites = await triedSites(join(folder, `${Object.values(basis).join('-')}.trials`));
const draws = sites.flatMap((site) => site.draws);
const judged = readJudged();
const unjudged = new Map(
  draws.filter((draw) => !judged.has(idOf(draw))).map((draw) => [idOf(draw), draw.item]),
);
const sum = (of: (site: SiteTrials) => number): number => sites.reduce((total, site) => total + of(site), 0);

if (unjudged.size > 0) {
  writeSheets(folder, [...unjudged.values()]);
  console.error(`Not renewed: ${unjudged.size} proposals in ${folder} have no label yet.`);
  process.exitCode = 1;
} else {
  const rows = new Map<string, HeldOutRow>();
  for (const { sample, item: _, ...draw } of draws) {
    const { label = 'wrong', why = '' } = judged.get(idOf(draw)) ?? {};
    rows.set(idOf(draw), {
      ...draw,
      label,
      why,
      samples: [...(rows.get(idOf(draw))?.samples ?? []), sample],
    });
  }
  const drawn = (sample: string): number => draws.filter((draw) => draw.sample === sample).length;
  const measured = [];
  for (const [index, trial] of trials.entries()) {
    measured.push({
      ...trial,
      fixed: drawn(`fix@${trial.threshold}`),
      reported: drawn(`warning@${trial.threshold}`),
      wordsPerPost: Number(
        (sum(({ flaggedWords }) => flaggedWords[index] ?? 0) / sum(({ posts }) => posts)).toFixed(2),
      ),
      senses: await sensesFixed(trial.threshold),
    });
  }
  const siteForms = sum((site) => site.siteForms);
  writeFileSync(
    assetPath(HELD_OUT_FILE),
    formatHeldOut({ basis, developed, report, siteForms, trials: measured, rows: [...rows.values()] }),
  );
  writeThreshold();
  writeFileSync(assetPath(FIVE_POSTS_FILE), await fivePostsTable(certifyingSites()));
  writeResults();
}
