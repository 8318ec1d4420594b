import type { ServerConfig } from '../decide/types.ts';
import type { Answer, Question } from './types.ts';

/** Raise it when a question or `describeState` is reworded: that voids thresholds and cached answers. */
export const WORDING = 1;

export const OPTIONS = {
  english: 'The site writes this word in English.',
  hangul: 'The site writes this word in Hangul.',
} as const;

export function choiceOf(criteria: Readonly<Record<string, string>>): Question {
  const instructions = 'Going by its style guide and its habit, how does this site write the word?';
  return { type: 'choice', instructions, criteria };
}

export function noulOf(script: 'English' | 'Hangul'): Question {
  const instructions = `Going by its style guide and its habit, does this site write the word in ${script}?`;
  return { type: 'noul', instructions };
}

export const QUESTIONS: Readonly<Record<ServerConfig['question'], Question>> = {
  noul: noulOf('English'),
  choice: choiceOf(OPTIONS),
};

/** P(yes) of a `noul`, or P(english) of a `choice`. Never `confidence`, which servers define differently. */
export function probabilityOf(answer: Answer | undefined): number {
  return answer?.yes ?? answer?.english ?? Number.NaN;
}
