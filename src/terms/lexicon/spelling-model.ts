import { rowFinder } from './tables.ts';

/** What one English letter may be written as, and how much less likely each is than the likeliest, in nats. */
export type Choices = readonly { readonly jamo: string; readonly cost: number }[];

/** The choices for each letter of a lower-case word. */
export type SpellingModel = (letters: string, index: number) => Choices;

/** How many letters to the left and right each ever narrower context sees. */
const WINDOWS = [
  [0, 0],
  [0, 1],
  [1, 1],
  [1, 2],
  [1, 3],
  [2, 3],
] as const;

/** The sounds of a Hangul word as conjoining jamo, without the silent ㅇ. ㅆ is an informal ㅅ. */
export function jamoOf(hangul: string): string {
  return hangul.normalize('NFD').replaceAll('\u110B', '').replaceAll('\u110A', '\u1109');
}

/** A letter with its neighbours. The letter is in upper case, and `_` is beyond the word. */
export function contextsOf(letters: string, index: number): string[] {
  const padded = `__${letters}___`;
  const at = index + 2;
  const letter = padded.charAt(at).toUpperCase();
  return WINDOWS.map(
    ([left, right]) => padded.slice(at - left, at) + letter + padded.slice(at + 1, at + 1 + right),
  );
}

/** Reads rows of a context and its choices, each as `jamo:cost`. The narrowest context that has a row decides. */
export function spellingModel(read: () => ArrayBuffer): SpellingModel {
  const choicesIn = rowFinder(read, (row): Choices =>
    row.split(' ').map((cell) => {
      const [jamo = '', cost] = cell.split(':');
      return { jamo, cost: Number(cost) };
    }),
  );
  return (letters, index) => choicesIn(contextsOf(letters, index).findLast(choicesIn) ?? '') ?? [];
}

const WORD_BREAK = /[ -]|(?<=[a-z])(?=[A-Z])/;

/** How much less likely these jamo are than the likeliest spelling, in nats, or Infinity past `limit`. */
type CostOf = (jamo: string, limit: number) => number;

/** The Hangul spellings of an English word or phrase. A letter is looked up only when a comparison gets that far. */
export function pronunciationOf(model: SpellingModel, english: string): CostOf {
  // Each word of a phrase is read on its own: the first e of `page cache` is silent.
  const words = english.split(WORD_BREAK).map((word) => word.toLowerCase());
  const known: Choices[] = [];

  return (jamo, limit) => {
    // The cheapest way to have written each number of jamo so far.
    let costs = [0];
    let letter = 0;
    for (const word of words) {
      for (let index = 0; index < word.length; index++, letter++) {
        costs = advance(costs, (known[letter] ??= model(word, index)), jamo, limit);
        if (costs.length === 0) return Infinity;
      }
    }
    return costs[jamo.length] ?? Infinity;
  };
}

function advance(costs: readonly number[], choices: Choices, jamo: string, limit: number): number[] {
  const next: number[] = [];
  for (let written = 0; written < costs.length; written++) {
    const soFar = costs[written];
    if (soFar === undefined) continue;
    for (const choice of choices) {
      const total = soFar + choice.cost;
      if (total > limit || !jamo.startsWith(choice.jamo, written)) continue;
      const end = written + choice.jamo.length;
      next[end] = Math.min(total, next[end] ?? Infinity);
    }
  }
  return next;
}
