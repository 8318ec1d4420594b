import { type DecisionModel, type Evidence, STATE_FORMAT } from '../decide/types.ts';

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
