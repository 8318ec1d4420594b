// What `gate check --fix` does in a scene, through the real fix loop.
import { type Checked, checkPosts, type Decider, isFix, type Pass } from '../../src/check.ts';
import type { State, Stratum } from '../../src/decide/types.ts';
import type { Spot } from '../../src/evaluate/judged.ts';
import { inSourceOrder } from '../../src/findings/edits/apply.ts';
import type { Finding } from '../../src/findings/types.ts';
import { lineIndex } from '../../src/markdown/lines.ts';
import type { Scene } from './scenes.ts';
import { gateOf } from './sites.ts';

/** A fix of any round, or a report that is left, at its place in the post as it was given. */
export interface Found {
  readonly spot: Spot;
  readonly pass: Pass;
  readonly finding: Finding;
  /** An `error` is one that the lexicon mends with no model. */
  readonly stratum: Stratum | 'error';
  readonly probability: number;
  readonly state: State | undefined;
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

export async function runScene(
  { site, knowledge, posts }: Scene,
  { model, operatingPoint }: Decider,
): Promise<Found[][]> {
  const asked = new Map<string, { state: State; score: number }>();
  async function score(states: readonly State[]): Promise<number[]> {
    const scores = await model.score(states);
    states.forEach((state, index) => {
      const { evidence, place } = state;
      asked.set([evidence.written.text, evidence.wanted.text, place.sentence].join('\t'), {
        state,
        score: scores[index] ?? 0,
      });
    });
    return scores;
  }
  const gate = gateOf(knowledge, { model: { ...model, score }, operatingPoint });
  const options = { all: false, fix: true, review: gate.review };

  function foundIn(checked: Checked, index: number): Found[] {
    const { path = '', source = '' } = posts[index] ?? {};
    const { pointAt } = lineIndex(source);
    return [...checked.fixes, checked].flatMap((pass, round) =>
      pass.findings
        .filter((finding) => pass === checked || isFix(finding))
        .map((finding) => {
          const { text, replacement, sentence } = finding;
          const { line, column } = pointAt(offsetBefore(finding.start, checked.fixes.slice(0, round)));
          const known = asked.get([text, replacement, sentence].join('\t'));
          const own =
            finding.source === 'model' || known?.state.evidence.stratum === 'rule' ? known : undefined;
          const probability = finding.probability ?? own?.score ?? 1;
          const stratum = own?.state.evidence.stratum ?? 'error';
          return {
            pass,
            finding,
            stratum,
            probability,
            state: own?.state,
            spot: { site, path, line, column, text, replacement },
          };
        }),
    );
  }
  return (
    await checkPosts(
      gate,
      posts.map((post) => ({ post })),
      options,
    )
  ).map(foundIn);
}
