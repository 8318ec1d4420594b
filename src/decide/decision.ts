import type { Occurrence } from '../terms/types.ts';
import type { Knowledge, Proposal } from './examine.ts';
import { type OperatingPoint, pointFor } from './threshold/operating-point.ts';
import { type Verdict, verdictOn } from './verdict.ts';

/** The form that an occurrence gets, or the one that it was kept from. */
export interface Decision extends Verdict {
  readonly proposal: Proposal;
}

/** Tells apart the places where one change is proposed in one sentence. */
export function sentenceKey({ evidence, place }: Proposal): string {
  return `${evidence.written.text}\n${evidence.wanted.text}\n${place.sentence}`;
}

/** A word's uses in one sentence mean one thing, and stand or fall together. */
function pooled(proposals: readonly Proposal[], scores: readonly number[]): number[] {
  const keys = proposals.map(sentenceKey);
  const sums = new Map<string, { sum: number; count: number }>();
  keys.forEach((key, index) => {
    const { sum, count } = sums.get(key) ?? { sum: 0, count: 0 };
    sums.set(key, { sum: sum + (scores[index] ?? 0), count: count + 1 });
  });
  return keys.map((key) => {
    const { sum = 0, count = 1 } = sums.get(key) ?? {};
    return sum / count;
  });
}

/**
 * A finding beats a kept word, and a kept loanword shows its English. A guide's choice beats the habit's. An error is
 * mended as such, unless the word is to be fixed to another form anyway.
 */
function rankOf({ isKept, doubt, stance, probability, proposal }: Decision): number {
  if (isKept) return proposal.evidence.kind === 'to-english' ? probability : -1;
  if (proposal.isSure) return 5;
  return (doubt ? 2 : 6) + (stance?.isFor ? 1 : 0) + probability;
}

/** A phrase goes before its words if all of them change. Otherwise the likelier edit does, and leaves the rest to the next round. */
function precedence(decision: Decision): number {
  const { occurrence, evidence } = decision.proposal;
  const wanted = evidence.wanted.text.split(' ');
  const isWhole =
    evidence.kind !== 'spacing' && !occurrence.text.split(' ').some((word) => wanted.includes(word));
  // An error is mended in any case, also inside a phrase that is only reported.
  const rank = decision.isKept ? 0 : decision.proposal.isSure ? 2000 : 1000;
  return rank + (isWhole ? occurrence.text.length : 0) + decision.probability;
}

function withoutOverlaps(decisions: readonly Decision[]): Decision[] {
  const taken = new Map<Occurrence['block'], Uint8Array>();
  return decisions
    .toSorted((a, b) => precedence(b) - precedence(a))
    .filter(({ proposal }) => {
      const { block, start, end } = proposal.occurrence;
      const marks = taken.get(block) ?? new Uint8Array(block.text.length);
      if (marks.subarray(start, end).includes(1)) return false;
      taken.set(block, marks.fill(1, start, end));
      return true;
    });
}

/** One decision for each occurrence in a post, with none overlapping. With `all`, the loanwords that are kept too. */
export function decide(
  proposals: readonly Proposal[],
  scoreOf: (proposal: Proposal) => number,
  { point, checks, all }: { point: OperatingPoint; checks: Knowledge['checks']; all: boolean },
): Decision[] {
  const best = new Map<Occurrence, Decision>();
  const scored = proposals.filter(({ isSure }) => !isSure);
  const scores = pooled(scored, scored.map(scoreOf));
  [...scored, ...proposals.filter(({ isSure }) => isSure)].forEach((proposal, index) => {
    const verdict = verdictOn(proposal.evidence, scores[index], pointFor(proposal, point), checks);
    const decision = { ...verdict, proposal, isKept: verdict.isKept || !proposal.isOpen };
    if (decision.isKept && !(all && proposal.evidence.kind === 'to-english')) return;
    const rival = best.get(proposal.occurrence);
    if (!rival || rankOf(decision) > rankOf(rival)) best.set(proposal.occurrence, decision);
  });
  return withoutOverlaps([...best.values()]);
}
