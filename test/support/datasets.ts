// What a test of gate eval must know about the shipped data, and cannot learn from the command.
import { splitPosts } from '../../src/evaluate/planted.ts';
import { readSentences } from '../../src/evaluate/sentences.ts';
import { describeState } from '../../src/remote/describe-state.ts';
import { formatResults } from '../../training/model/results.ts';
import { heldOutOf, rowsOf } from '../evaluate/held-out.ts';

export { currentBasis } from '../../src/evaluate/replay.ts';

/** Each shipped sentence's label, under the text that a server is sent for it. */
export const isRightByText = new Map(
  readSentences().map(({ state, label }) => [describeState(state), label === 'right']),
);

/** The posts in which drift is planted. */
export const heldOutAmong = (paths: string[]) =>
  splitPosts(paths.map((path) => ({ path }))).labelPosts.map(({ path }) => path);

/** Stored results that certify, as if they had been taken on this basis. */
export function resultsOn(basis) {
  const none = { outcomes: [], keepWords: 0 };
  return formatResults(heldOutOf([rowsOf(300, 'right')], { basis }), {
    basis,
    embedded: none,
    counting: none,
  });
}
