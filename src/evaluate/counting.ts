import type { OperatingPoint } from '../decide/threshold/operating-point.ts';
import { type DecisionModel, type Evidence, STATE_FORMAT } from '../decide/types.ts';
import type { Decider } from '../project/open-model.ts';

function shareOf({ sides: { wanted, written } }: Evidence): number {
  const [backing, against] = [wanted.uses + wanted.inPost, written.uses + written.inPost];
  return (backing + 0.5) / (backing + against + 1);
}

/** The baseline: the wanted side's smoothed share of uses, the post's own included. It reads no sentence. */
export const countingModel: DecisionModel = {
  name: 'counting',
  identity: () => ({ model: 'counting', question: 'form', stateFormat: STATE_FORMAT }),
  score: (states) => Promise.resolve(states.map(({ evidence }) => shareOf(evidence))),
};

/** Counting fixes from nine uses in ten and reports from three in four, and leaves the same kinds alone as a model. */
export function countingAt({ reportedKinds }: OperatingPoint): Decider {
  return {
    model: countingModel,
    operatingPoint: () => ({ temperature: 1, fix: 0.9, report: 0.75, reportedKinds }),
  };
}
