import { FEATURES } from '../../src/decide/model/features.ts';
import type { Evidence } from '../../src/decide/state/types.ts';
import { isStrongHabit } from '../../src/decide/threshold/verdict.ts';
import type { StateExample } from './fit.ts';
import { fitNetwork, type Network } from './network.ts';

/** How far each kind of rule moves the logit toward itself, given the habit against it. */
export type GuidePulls = Readonly<
  Record<'namedEnglish' | 'namedHangul' | 'generalEnglish' | 'generalHangul', Network>
>;

/** Short of certainty: a guide alone is enough for a report, not for an edit. */
const OBEYED = { named: 0.9, general: 0.85 };
/** Against a strong habit, a rule that names the word is a toss-up, and a general one gives way. */
const OVERRULED = { named: 0.5, general: 0.01 };

function pull(
  examples: readonly StateExample[],
  asks: 'english' | 'hangul',
  reach: 'named' | 'general',
): Network {
  const against = asks === 'english' ? 'hangul' : 'english';
  const isRead = FEATURES.map(({ name }) => name === `${against} posts`);
  const obedience = ({ habit }: Evidence): number | undefined =>
    isStrongHabit(habit[against], habit[asks])
      ? OVERRULED[reach]
      : habit[against].files <= 1
        ? OBEYED[reach]
        : undefined;

  // One half of a minimal pair: the real state, labelled as the rule asks. The reversed rule gets the other half.
  const halves = examples.flatMap(({ state, inputs, weight }) => {
    const obeyed = obedience(state.evidence);
    if (obeyed === undefined) return [];
    const read = inputs.map((input, column) => (isRead[column] ? input : 0));
    return [{ inputs: read, weight, target: asks === 'english' ? obeyed : 1 - obeyed }];
  });
  const directions = FEATURES.map((feature) => feature.direction);
  return fitNetwork(halves, directions, { units: 0, steps: 1500, decay: 0 });
}

export function fitGuidePulls(examples: readonly StateExample[]): GuidePulls {
  return {
    namedEnglish: pull(examples, 'english', 'named'),
    namedHangul: pull(examples, 'hangul', 'named'),
    generalEnglish: pull(examples, 'english', 'general'),
    generalHangul: pull(examples, 'hangul', 'general'),
  };
}
