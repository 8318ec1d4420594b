// What authors would see at the thresholds that ship.
import { type Decider, judge } from '../../src/check.ts';
import { type Recall, type RecallName, RECALLS } from '../../src/evaluate/evaluation.ts';
import { mean } from '../../src/evaluate/metrics.ts';
import type { Measured } from './certification.ts';
import { guidedScene } from './drafts.ts';
import type { HeldOut } from './held-out-table.ts';
import { draftRecall, rightWordsFlagged, strayRecall } from './recall.ts';
import { runScene } from './runs.ts';
import type { Scene } from './scenes.ts';
import { senseSites } from './senses.ts';
import { gateOf, knowledgeOf } from './sites.ts';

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

export async function figuresOn(
  sites: Iterable<Readonly<Record<'published' | 'drafts', Scene>>>,
  decider: Decider,
): Promise<Omit<HeldOut, keyof Measured>> {
  const recalls: Record<RecallName, Recall>[] = [];
  const [flagged, words] = [[] as number[], [] as number[]];
  for (const { published, drafts } of sites) {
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
