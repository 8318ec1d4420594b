// Scores the certifying sites: do it once, when the model and every check are frozen. Takes a folder outside the
// repository. The first run leaves sheets there to be judged; after `npm run labels`, a second writes the datasets.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { groupedBy } from '../../src/base/grouped.ts';
import { type Decider, isFix, judge } from '../../src/check.ts';
import { isByName } from '../../src/decide/stance.ts';
import { shippedPoint } from '../../src/decide/threshold/calibration.ts';
import { tempered } from '../../src/decide/threshold/operating-point.ts';
import { countingModel, type Recall, type RecallName, RECALLS } from '../../src/evaluate/evaluation.ts';
import { HELD_OUT_FILE, idOf } from '../../src/evaluate/judged.ts';
import { mean } from '../../src/evaluate/metrics.ts';
import { currentBasis } from '../../src/evaluate/replay.ts';
import { assetPath, readAsset } from '../../src/host.ts';
import { locate } from '../../src/markdown/block.ts';
import { DEFAULT_ERROR_BUDGET } from '../../src/project/config/config.ts';
import { embeddedModel } from '../../src/runtime/embedded.ts';
import { occurrencesIn } from '../../src/terms/occurrences.ts';
import { certifyingSites, type CorpusSite } from '../corpus.ts';
import { type Measured, shippedThresholdOf } from './certification.ts';
import { type Development, DEVELOPMENT_FILE } from './development.ts';
import { writeDraftSheet } from './draft-sheet.ts';
import { guidedScene } from './drafts.ts';
import { FIVE_POSTS_FILE, fivePostsTable } from './five-posts-table.ts';
import { formatHeldOut, type HeldOut, type HeldOutRow } from './held-out-table.ts';
import { labelOf, labelSetOf } from './labels.ts';
import { draftRecall, rightWordsFlagged, strayRecall } from './recall.ts';
import { writeResults, writeThreshold } from './results.ts';
import { type Found, runScene } from './runs.ts';
import { byTerm, drawn, type Scene, scenesOf } from './scenes.ts';
import { senseSites } from './senses.ts';
import { type Item, itemWriter, writeSheets } from './sheet.ts';
import { gateOf, knowledgeOf, reader } from './sites.ts';

type Draw = Omit<HeldOutRow, 'label' | 'why'> & { readonly item?: Item };

/** The most terms of one stratum that are drawn from a site's published posts, in each scene. Its drafts are judged whole. */
const MOST = { fix: 15, report: 3, error: 6 };

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Give a folder for the sheets.');

const model = embeddedModel(process.env);
const basis = await currentBasis();
const { strata: developed } = JSON.parse(readAsset(DEVELOPMENT_FILE)) as Development;
const deciderAt = (strata: typeof developed): Decider => ({
  model,
  operatingPoint: () => ({ temperature: 1, fix: 0, report: 0, strata }),
});

/** The place in its sentence, as it stood in the round that found it. */
function itemOf(scene: Scene, write: ReturnType<typeof itemWriter>, { spot, pass, finding }: Found): Item {
  const post = reader.readPost({ path: spot.path, source: pass.source });
  for (const block of post.prose.blocks) {
    for (
      let start = block.text.indexOf(spot.text);
      start >= 0;
      start = block.text.indexOf(spot.text, start + 1)
    ) {
      const word = { block, start, end: start + spot.text.length, text: spot.text };
      if (locate(block, word).start === finding.start) return write(post, { spot, word });
    }
  }
  throw new Error(`No word at ${idOf(spot)} in ${scene.name}`);
}

async function drawsIn(scene: Scene): Promise<Draw[]> {
  const isRuled = labelSetOf(scene.name) === 'ruled';
  const found = (await runScene(scene, deciderAt(developed)))
    .flat()
    .filter(({ stratum }) => !isRuled || isByName(stratum));
  const isDraft = labelSetOf(scene.name) === 'drafts';
  const write = itemWriter(scene);
  const draws: Draw[] = [];
  for (const group of groupedBy(found, ({ stratum, finding }) => `${stratum} ${finding.action}`)) {
    const [{ stratum, finding: first }] = group;
    const action = isFix(first) ? 'fix' : 'report';
    const terms = byTerm(group, ({ finding }) => finding.term);
    const most = isDraft ? Infinity : MOST[stratum === 'error' && action === 'fix' ? stratum : action];
    const some = drawn(terms, most, ({ spot }) => `draw ${idOf(spot)}`);
    for (const each of some) {
      const { spot, finding, probability, state } = each;
      const [counting = 1] = state ? await countingModel.score([state]) : [];
      const weight = Number((terms.length / some.length).toFixed(2));
      const { kind, term } = finding;
      draws.push({
        ...spot,
        scene: scene.name,
        stratum,
        kind,
        term,
        action,
        probability: tempered(probability, 1),
        counting: tempered(counting, 1),
        weight,
        item: itemOf(scene, write, each),
      });
    }
  }
  return draws;
}

/** Published posts are run once, and kept for the second run. */
async function publishedDraws(file: string): Promise<Draw[]> {
  if (existsSync(file)) return JSON.parse(readFileSync(file, 'utf8')) as Draw[];
  const draws: Draw[] = [];
  for (const site of certifyingSites()) {
    const { drafts: _, ...scenes } = scenesOf(site);
    for (const scene of Object.values(scenes)) draws.push(...(await drawsIn(scene)));
  }
  writeFileSync(file, JSON.stringify(draws));
  return draws;
}

/** How many of the held-out words' sentences are fixed, in the site's sense and in another. */
async function sensesFixed(decider: Decider): Promise<HeldOut['senses']> {
  const counts: HeldOut['senses'] = { same: [0, 0], other: [0, 0] };
  for (const { hangul, posts, drafts } of senseSites('held-out')) {
    const gate = gateOf(knowledgeOf(posts), decider);
    for (const { post, isSameSense } of drafts) {
      const [{ findings = [] } = {}] = await judge(gate, [post]);
      const count = counts[isSameSense ? 'same' : 'other'];
      count[0] += Number(findings.some(({ text, action }) => text === hangul && action === 'fix'));
      count[1]++;
    }
  }
  return counts;
}

/** The distinct loanword and English forms that a site writes. */
function formsOf({ published }: ReturnType<typeof scenesOf>): number {
  const words = published.posts.flatMap((post) => occurrencesIn(post, reader.lexicon));
  const free = words.filter(
    ({ guard, isPart, loanword, script, tail }) =>
      !guard && !isPart && (loanword || (script === 'english' && tail)),
  );
  return new Set(free.map(({ text }) => text)).size;
}

/** What authors would see at the thresholds that ship. */
async function figuresOn(
  sites: readonly CorpusSite[],
  decider: Decider,
): Promise<Omit<HeldOut, keyof Measured>> {
  const recalls: Record<RecallName, Recall>[] = [];
  const [flagged, words] = [[] as number[], [] as number[]];
  for (const site of sites) {
    const { published, drafts } = scenesOf(site);
    const [plain, guided] = [await runScene(drafts, decider), await runScene(guidedScene(drafts), decider)];
    recalls.push({
      ...draftRecall(drafts, plain.flat(), guided.flat()),
      stray: await strayRecall(published, decider),
    });
    flagged.push(...guided.map(rightWordsFlagged));
    const judgements = await judge(gateOf(published.knowledge, decider), published.posts);
    words.push(...judgements.map(({ findings }) => new Set(findings.map(({ text }) => text)).size));
  }
  const sum = (name: RecallName, part: keyof Recall): number =>
    recalls.reduce((all, each) => all + each[name][part], 0);
  const recall = RECALLS.map((name) => [
    name,
    { places: sum(name, 'places'), fixed: sum(name, 'fixed'), found: sum(name, 'found') },
  ]);
  return {
    drafts: flagged.length,
    recall: Object.fromEntries(recall) as HeldOut['recall'],
    rightWordsFlagged: Number(mean(flagged).toFixed(2)),
    wordsPerPost: Number(mean(words).toFixed(2)),
    senses: await sensesFixed(decider),
  };
}

/** Writes sheets of the draws that have no label yet, and tells whether there were any. */
function leavesSheets(draws: readonly Draw[]): boolean {
  const unjudged = draws.filter((draw) => !labelOf(draw.scene, draw, draw.stratum));
  for (const own of groupedBy(unjudged, ({ scene }) => labelSetOf(scene)))
    writeSheets(join(folder as string, labelSetOf(own[0].scene)), [
      ...new Map(own.flatMap((draw) => (draw.item ? [[idOf(draw), draw.item]] : []))).values(),
    ]);
  return unjudged.length > 0;
}

mkdirSync(folder, { recursive: true });
const sites = certifyingSites();
const draws = await publishedDraws(join(folder, `${Object.values(basis).join('-')}.draws`));
const draftItems = sites
  .map(scenesOf)
  .reduce(
    (sum, { drafts, published }) => sum + writeDraftSheet(join(folder, 'drafts'), drafts, published),
    0,
  );
if (leavesSheets(draws) || draftItems > 0) process.exit();

for (const { drafts } of sites.map(scenesOf))
  for (const scene of [drafts, guidedScene(drafts)]) draws.push(...(await drawsIn(scene)));
// A later round of fixes may come to a change that no draft's sheet listed. Unjudged, it counts against the gate.
const rows = draws.map(({ item: _, ...draw }): HeldOutRow => ({
  ...draw,
  label: 'unwanted',
  why: 'unjudged',
  ...labelOf(draw.scene, draw, draw.stratum),
}));
const measured = {
  basis,
  developed,
  rows,
  siteForms: sites.map(scenesOf).reduce((sum, each) => sum + formsOf(each), 0),
};
const { strata = developed } = shippedPoint(shippedThresholdOf(measured), DEFAULT_ERROR_BUDGET);
writeFileSync(
  assetPath(HELD_OUT_FILE),
  formatHeldOut({ ...measured, ...(await figuresOn(sites, deciderAt(strata))) }),
);
// The table of five posts is made at the thresholds that ship.
writeThreshold();
writeFileSync(assetPath(FIVE_POSTS_FILE), await fivePostsTable(sites));
writeResults();
