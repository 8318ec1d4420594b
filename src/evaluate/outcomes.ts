import type { DecisionModel, Score } from '../decide/types.ts';
import type { Evidence } from '../decide/types.ts';
import type { OperatingPoint } from '../decide/threshold/operating-point.ts';
import { verdictOn } from '../decide/threshold/verdict.ts';
import type { Prediction } from './metrics.ts';
import type { LabelledWord, Use } from './types.ts';

export interface ScoredWord {
  readonly word: LabelledWord;
  /** One for each use. */
  readonly scores: readonly Score[];
}

/** What `gate check` does to a word, over all its uses. */
export interface Outcome extends Prediction {
  readonly word: LabelledWord;
  readonly uses: number;
  readonly fixedUses: number;
  /** Some use became an error. For a keep word, that is harm. */
  readonly hasError: boolean;
  /** Some use was fixed or reported. */
  readonly isFlagged: boolean;
  /** The highest probability among the uses that a low enough threshold would make errors. */
  readonly risk: number;
}

export async function scoreWords(
  words: readonly LabelledWord[],
  model: Pick<DecisionModel, 'score'>,
): Promise<ScoredWord[]> {
  const states = words.flatMap((word) => word.uses.map((use) => use.state));
  const scores = states.length > 0 ? await model.score(states) : [];
  let next = 0;
  return words.map((word) => ({ word, scores: scores.slice(next, (next += word.uses.length)) }));
}

/** The highest threshold at which the evidence would allow an edit, or 0 if none would. */
export function editRisk(evidence: Evidence, score: Score, point: OperatingPoint): number {
  const { probability, isKept, doubt } = verdictOn(evidence, score, { ...point, fix: 0, report: 0 });
  return isKept || doubt !== undefined ? 0 : probability;
}

export function outcomeOf({ word, scores }: ScoredWord, point: OperatingPoint): Outcome {
  const outcome = {
    word,
    label: word.label,
    probability: 0,
    uses: 0,
    fixedUses: 0,
    hasError: false,
    isFlagged: false,
    risk: 0,
  };
  scores.forEach((score, index) => {
    const { state, ceiling, count } = word.uses[index] as Use;
    const { probability, isKept, doubt } = verdictOn(state.evidence, score, point);
    const isSure = !isKept && doubt === undefined;
    outcome.probability += count * probability;
    outcome.uses += count;
    if (isSure && ceiling === 'fix') outcome.fixedUses += count;
    if (isSure && ceiling !== 'warning') outcome.hasError = true;
    if (!isKept) outcome.isFlagged = true;
    if (ceiling !== 'warning') outcome.risk = Math.max(outcome.risk, editRisk(state.evidence, score, point));
  });
  return { ...outcome, probability: outcome.probability / outcome.uses };
}

export function keepRisks(outcomes: readonly Outcome[]): number[] {
  return outcomes.filter((outcome) => outcome.label === 'keep').map((outcome) => outcome.risk);
}

/** The posts that gave the habit have it in neither script. */
export function isUnseen({ uses }: LabelledWord): boolean {
  return uses.every(
    ({ state: { evidence } }) => evidence.habit.english.uses + evidence.habit.hangul.uses === 0,
  );
}
