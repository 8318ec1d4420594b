import { memoize } from '../../base/memo.ts';
import { candidateFromSound } from '../../terms/scan.ts';
import type { Candidate, UnknownWord } from '../../terms/types.ts';
import type { HabitIndex } from '../../style/habit/habit-index.ts';
import { type Usage, WRITTEN_ENGLISH } from '../../style/habit/usage.ts';
import type { Lexicon, SoundMatch } from '../../terms/lexicon/types.ts';

export type SoundCandidates = (unknown: readonly UnknownWord[], usage: Usage, counted?: Usage) => Candidate[];

function closer(a: SoundMatch | undefined, b: SoundMatch | undefined): SoundMatch | undefined {
  if (a === undefined || b === undefined) return a ?? b;
  return a.score > b.score || (a.score === b.score && a.english < b.english) ? a : b;
}

/** Finds the words that the lexicon lacks, by sound against the English of the site and of the post itself. */
export function soundCandidates(lexicon: Lexicon, habit: HabitIndex): SoundCandidates {
  const inSite = memoize(lexicon.soundMatcher(habit.wordsBySound));

  return (unknown, usage, counted) => {
    if (unknown.length === 0) return [];
    const newToSite = WRITTEN_ENGLISH.flatMap((kind) =>
      [...usage[kind].keys()].filter((key) => !counted?.[kind].has(key) && habit.tally(kind, key).uses === 0),
    );
    const inPost = newToSite.length > 0 ? memoize(lexicon.soundMatcher(new Set(newToSite))) : undefined;
    return unknown.flatMap((word) => {
      for (const stem of word.stems) {
        const match = closer(inSite(stem), inPost?.(stem));
        if (match) return [candidateFromSound(word, stem, match.english)];
      }
      return [];
    });
  };
}
