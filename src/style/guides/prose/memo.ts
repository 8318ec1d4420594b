import { memoize } from '../../../base/memo.ts';

/** Enough for the lines of a long guide. */
const MAX_ENTRIES = 5000;

/** Remembers a pure function of a text, since each heading and header is read again for every word. */
export function memoised<Value>(compute: (text: string) => Value): (text: string) => Value {
  return memoize(compute, MAX_ENTRIES);
}
