import type { Message } from '../base/message.ts';
import type { Priors } from '../decide/model/priors.ts';
import type { DecisionModel, ModelCost } from '../decide/types.ts';
import type { Evidence } from '../decide/types.ts';
import { memoize } from '../base/memo.ts';
import type { OperatingPoint } from '../decide/threshold/operating-point.ts';
import { baselineOutcome, baselinesFor } from './baselines.ts';
import { isRight, reliability, type ReliabilityBin, riskCoverage, type RiskPoint } from './metrics.ts';
import { isUnseen, type Outcome, outcomeOf, scoreWords } from './outcomes.ts';
import type { PublishedPost } from './published-posts.ts';
import { flawsOf, type Rate, rateOf, summarize, type Summary } from './summary.ts';
import type { Label, LabelledWord } from './types.ts';

export interface Mistake {
  readonly site: string;
  readonly label: Label;
  readonly probability: number;
  readonly isHarm: boolean;
  readonly evidence: Evidence;
  /** Empty where the data holds no sentences. */
  readonly sentence: string;
}

export interface ModelRun extends Summary, ReturnType<typeof flawsOf> {
  readonly name: string;
  readonly hasExcerpts: boolean;
  readonly point: OperatingPoint;
  /** Revert words that a training site really writes in Hangul. Nobody drifts from API to 에이피아이. */
  readonly tempting: { readonly recall: Rate; readonly revertFlagged: Rate };
  readonly reliability: readonly ReliabilityBin[];
  readonly curve: readonly RiskPoint[];
  readonly mistakes: readonly Mistake[];
  readonly cost: ModelCost;
}

export interface Evaluation {
  readonly data: string;
  readonly counts: Record<'sites' | 'revert' | 'keep' | 'unseenRevert' | 'unseenKeep' | 'sentences', number>;
  readonly runs: readonly ModelRun[];
  readonly baselines: readonly (Summary & { readonly name: Message; readonly curve: readonly RiskPoint[] })[];
  /** These two are measured on the embedded model. */
  readonly contrastPairs?: Rate;
  readonly published?: {
    readonly wronglyEdited: Rate;
    readonly edited: Rate;
    readonly warningsPerPost: number;
  };
}

export interface Contender {
  readonly model: DecisionModel;
  readonly operatingPoint: () => OperatingPoint;
}

const MISTAKES_SHOWN = 15;
const FREE: ModelCost = { requests: 0, cached: 0, milliseconds: 0, inputTokens: 0, outputTokens: 0 };

/** The worst of each class: harm first, then by how sure the model was. */
function worstMistakes(outcomes: readonly Outcome[]): Mistake[] {
  const badness = (word: Outcome): number =>
    word.label === 'keep' ? Number(word.hasError) + word.probability : -word.probability;
  return (['keep', 'revert'] as const).flatMap((label) =>
    outcomes
      .filter((word) => word.label === label && (!isRight(word) || (label === 'keep' && word.hasError)))
      .sort((a, b) => badness(b) - badness(a))
      .slice(0, MISTAKES_SHOWN)
      .flatMap(({ word, probability, hasError }) =>
        word.uses.slice(0, 1).map(({ state }) => ({
          site: word.site,
          label,
          probability,
          isHarm: label === 'keep' && hasError,
          ...state,
        })),
      ),
  );
}

function withoutExcerpts(words: readonly LabelledWord[]): LabelledWord[] {
  const bare = memoize((evidence: Evidence): Evidence => ({ ...evidence, excerpts: [] }));
  return words.map((word) => ({
    ...word,
    uses: word.uses.map((use) => ({ ...use, state: { ...use.state, evidence: bare(use.state.evidence) } })),
  }));
}

async function runOf(
  { model, operatingPoint }: Contender,
  words: readonly LabelledWord[],
  hasExcerpts: boolean,
  priors: Priors,
): Promise<ModelRun> {
  const [before, started] = [model.cost?.() ?? FREE, performance.now()];
  const scored = await scoreWords(hasExcerpts ? words : withoutExcerpts(words), model);
  const after = model.cost?.() ?? { ...FREE, milliseconds: performance.now() - started };
  const spent = (key: keyof ModelCost): number => after[key] - before[key];
  const point = operatingPoint();
  const outcomes = scored.map((word) => outcomeOf(word, point));
  const tempting = outcomes.filter(({ label, word }) => label === 'revert' && priors(word.key).hangul > 0);
  return {
    name: model.name,
    hasExcerpts,
    point,
    ...summarize(outcomes),
    ...flawsOf(outcomes),
    tempting: {
      recall: rateOf(tempting, (word) => word.fixedUses > 0),
      revertFlagged: rateOf(tempting, (word) => word.isFlagged),
    },
    reliability: reliability(outcomes),
    curve: riskCoverage(outcomes),
    mistakes: worstMistakes(outcomes),
    cost: {
      requests: spent('requests'),
      cached: spent('cached'),
      milliseconds: spent('milliseconds'),
      inputTokens: spent('inputTokens'),
      outputTokens: spent('outputTokens'),
    },
  };
}

export function summarizePublished(posts: readonly PublishedPost[]): Evaluation['published'] {
  return {
    wronglyEdited: rateOf(posts, (post) => post.isWronglyEdited),
    edited: rateOf(posts, (post) => post.isEdited),
    warningsPerPost: posts.reduce((sum, post) => sum + post.warnings, 0) / posts.length,
  };
}

/** Each model with and without the guides' excerpts, and each baseline, on the same words. */
export async function evaluate(
  data: string,
  words: readonly LabelledWord[],
  contenders: readonly Contender[],
  { banned, priors }: { banned: ReadonlySet<string>; priors: Priors },
): Promise<Evaluation> {
  const runs: ModelRun[] = [];
  for (const contender of contenders)
    for (const hasExcerpts of [true, false]) runs.push(await runOf(contender, words, hasExcerpts, priors));
  const count = (label: Label, among = words): number => among.filter((word) => word.label === label).length;
  const unseen = words.filter(isUnseen);
  return {
    data,
    counts: {
      sites: new Set(words.map((word) => word.site)).size,
      revert: count('revert'),
      keep: count('keep'),
      unseenRevert: count('revert', unseen),
      unseenKeep: count('keep', unseen),
      sentences: words.flatMap((word) => word.uses).reduce((sum, use) => sum + use.count, 0),
    },
    runs,
    baselines: baselinesFor(words, banned, priors).map((baseline) => {
      const outcomes = words.map((word) => baselineOutcome(word, baseline));
      return { name: baseline.name, ...summarize(outcomes), curve: riskCoverage(outcomes) };
    }),
  };
}
