import { type OperatingPoint, thresholdsFor } from '../decide/threshold/operating-point.ts';
import type { DecisionModel, State } from '../decide/types.ts';

/** A word's uses in one sentence are pooled, so one model must score them all. */
function caseOf({ evidence, place }: State): string {
  return `${evidence.written.text}\n${place.sentence}`;
}

/** The embedded model knows a guide only through our reader, and so cannot be sure where that abstained. */
function hasUnreadRule({ evidence }: State): boolean {
  const naming = evidence.advice.filter(({ excerpt }) => excerpt.namesWord);
  return naming.length > 0 && naming.every(({ wanted, unwanted }) => wanted.length + unwanted.length === 0);
}

/**
 * Accept or escalate: `first` settles what it would fix and what it would not even report, and the server gets the
 * rest. `settled` goes into the pair's operating point, so that each answer meets its own model's threshold.
 */
export function escalating(
  first: DecisionModel,
  point: OperatingPoint,
  server: DecisionModel,
): { model: DecisionModel; settled: NonNullable<OperatingPoint['settled']> } {
  const escalated = new WeakSet<State>();
  const [open, sent] = [new Set<string>(), new Set<string>()];

  async function score(states: readonly State[]): Promise<number[]> {
    const scores = new Map((await first.score(states)).map((each, index) => [states[index], each]));
    // What is only listed, under --all, is no open case.
    const cases = states.filter((state) => !('isOpen' in state) || state.isOpen);
    const where = (test: (state: State) => boolean): Set<string> => new Set(cases.filter(test).map(caseOf));
    const reaching = (which: 'report' | 'fix'): Set<string> =>
      where(
        (state) => (scores.get(state) ?? 0) >= (thresholdsFor(state.evidence.stratum, point)[which] ?? 1),
      );
    const [unread, likely, sure] = [where(hasUnreadRule), reaching('report'), reaching('fix')];
    const hard = cases.filter((state) => {
      const key = caseOf(state);
      const isHard = unread.has(key) || (likely.has(key) && !sure.has(key));
      open.add(key);
      if (isHard) sent.add(key);
      return isHard;
    });
    (await server.score(hard)).forEach((answer, index) => scores.set(hard[index], answer));
    for (const state of hard) escalated.add(state);
    return states.map((state) => scores.get(state) ?? 0);
  }

  const model: DecisionModel = {
    name: `${first.name}+${server.name}`,
    identity: () => ({ ...server.identity(), model: `${first.identity().model}+${server.identity().model}` }),
    score,
    cost: server.cost,
    escalation: () => ({ sent: sent.size, open: open.size }),
  };
  return { model, settled: { point, has: (state) => !escalated.has(state) } };
}
