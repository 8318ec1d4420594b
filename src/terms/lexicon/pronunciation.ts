import type { Choices, SpellingModel } from './spelling-model.ts';

const WORD_BREAK = /[ -]|(?<=[a-z])(?=[A-Z])/;

/** How much less likely these jamo are than the likeliest spelling, in nats, or Infinity past `limit`. */
export type CostOf = (jamo: string, limit: number) => number;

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
