import { evidenceOf } from '../support/evidence.ts';

/** A state for 로더, which the site wrote `english` and `hangul` times. */
export function stateOf(english, hangul, sentence = '로더를 바꿨다.', evidence = {}) {
  const tally = (uses) => [uses, Math.ceil(uses / 4)];
  const siteLean = { english: 0, hangul: 0 };
  return {
    sentence,
    evidence: evidenceOf({ english: tally(english), hangul: tally(hangul), siteLean, ...evidence }),
  };
}
