import { memoize } from '../../base/memo.ts';
import { linesStartingWith } from '../../base/sorted.ts';

/** How many of the training sites write a word in English, and in Hangul. A mixed site counts partly for each. */
export interface Prior {
  readonly english: number;
  readonly hangul: number;
}

export type Priors = (key: string) => Prior;

/** Sorted lines of key, English sites and Hangul sites. */
export function parsePriors(text: string): Priors {
  const lines = text.trimEnd().split('\n');
  return memoize((key) => {
    const [, english = 0, hangul = 0] = linesStartingWith(lines, `${key}\t`)[0]?.split('\t') ?? [];
    return { english: Number(english), hangul: Number(hangul) };
  });
}
