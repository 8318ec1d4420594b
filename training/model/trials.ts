import { isFix, judge, type Pass } from '../../src/check.ts';
import type { DecisionModel } from '../../src/decide/types.ts';
import { countingModel } from '../../src/evaluate/evaluation.ts';
import { inSourceOrder } from '../../src/findings/edits/apply.ts';
import type { Finding } from '../../src/findings/types.ts';
import { lineIndex } from '../../src/markdown/lines.ts';
import type { CheckedFile } from '../../src/project/check-files.ts';
import { occurrencesIn } from '../../src/terms/occurrences.ts';
import type { CorpusSite } from '../corpus.ts';
import type { HeldOutRow } from './held-out-table.ts';
import { idOf, lotOf, type Spot, spotOf } from './places.ts';
import { type Item, itemWriter } from './sheet.ts';
import { fixSite, gateOf, knowledgeOf, postsOf, reader } from './sites.ts';

/** A place that was drawn for judging. */
export type Draw = Omit<HeldOutRow, 'label' | 'why' | 'samples'> & {
  readonly item: Item;
  readonly sample: string;
};

export interface SiteTrials {
  readonly draws: readonly Draw[];
  /** The distinct loanword and English forms that the site writes, and that nothing flags. */
  readonly siteForms: number;
  readonly posts: number;
  /** For each threshold, the distinct words flagged in each post, summed. */
  readonly flaggedWords: readonly number[];
}

interface Found {
  readonly spot: Spot;
  readonly pass: Pass;
  readonly finding: Finding;
}

/** Where an offset stood before these rounds of fixes. */
function offsetBefore(offset: number, rounds: readonly Pass[]): number {
  return rounds.reduceRight((after, { findings }) => {
    let growth = 0;
    for (const { start, end, text } of inSourceOrder(findings.filter(isFix).flatMap(({ edits }) => edits)))
      if (start + growth + text.length <= after) growth += text.length - (end - start);
    return after - growth;
  }, offset);
}

/** Every fix of every round, and the reports that are left, each at its place in the post as published. */
function foundIn(site: string, checked: CheckedFile): Found[] {
  const { pointAt } = lineIndex(checked.original.source);
  return [...checked.fixes, checked].flatMap((pass, round) =>
    pass.findings
      .filter((finding) => pass === checked || isFix(finding))
      .map((finding) => {
        const { line, column } = pointAt(offsetBefore(finding.start, checked.fixes.slice(0, round)));
        const { text, replacement } = finding;
        return { pass, finding, spot: { site, path: checked.file.path, line, column, text, replacement } };
      }),
  );
}

/** One place for each term: a fix if it has any, and otherwise a report. */
function drawn(found: readonly Found[]): Found[] {
  const lot = ({ spot, finding }: Found): number => lotOf(idOf(spot)) + Number(!isFix(finding));
  const byTerm = new Map<string, Found>();
  for (const each of found) {
    const rival = byTerm.get(each.finding.term);
    if (!rival || lot(each) < lot(rival)) byTerm.set(each.finding.term, each);
  }
  return [...byTerm.values()];
}

/** Runs `gate check --fix` on a site as published, at each threshold. */
export async function trySite(
  site: CorpusSite,
  model: DecisionModel,
  thresholds: readonly number[],
  report: number,
): Promise<SiteTrials> {
  const posts = postsOf(site);
  const knowledge = knowledgeOf(posts);
  const itemOf = itemWriter(posts, knowledge.habit);
  const examined = await judge(
    gateOf(knowledge, countingModel, { temperature: 1, fix: 0, report: 0 }),
    posts,
  );
  const counting = new Map(
    examined.flatMap(({ examination: { post }, decisions }) =>
      decisions.map(
        ({ proposal, probability }) => [idOf(spotOf(site.name, post, proposal)), probability] as const,
      ),
    ),
  );

  const draws: Draw[] = [];
  const flaggedWords = [] as number[];
  const flagged = new Set<string>();
  for (const fix of thresholds) {
    const files = await fixSite(gateOf(knowledge, model, { temperature: 1, fix, report }), posts);
    const words = files.map(
      (checked) => new Set((checked.fixes[0] ?? checked).findings.map(({ text }) => text)),
    );
    flaggedWords.push(words.reduce((sum, { size }) => sum + size, 0));
    for (const text of words.flatMap((each) => [...each])) flagged.add(text);
    for (const { spot, pass, finding } of drawn(files.flatMap((checked) => foundIn(site.name, checked)))) {
      const post = reader.readPost({ path: spot.path, source: pass.source });
      const word = occurrencesIn(post, reader.lexicon).find(
        (each) => each.text === finding.text && each.block.locate(each).start === finding.start,
      );
      if (!word) throw new Error(`No occurrence at ${idOf(spot)}`);
      const { kind, term, probability } = finding;
      const sample = `${isFix(finding) ? 'fix' : 'warning'}@${fix}`;
      draws.push({
        ...spot,
        kind,
        term,
        sample,
        probability: probability ?? 1,
        counting: counting.get(idOf(spot)) ?? 0,
        item: itemOf(post, word, spot),
      });
    }
  }
  const words = posts.flatMap((post) =>
    occurrencesIn(post, reader.lexicon).filter(
      ({ guard, isPart, loanword, script, tail }) =>
        !guard && !isPart && (loanword || (script === 'english' && tail)),
    ),
  );
  return {
    draws,
    flaggedWords,
    posts: posts.length,
    siteForms: new Set(words.map(({ text }) => text).filter((text) => !flagged.has(text))).size,
  };
}
