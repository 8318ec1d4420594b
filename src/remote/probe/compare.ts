import type { Message } from '../../base/message.ts';
import type { WrittenState } from '../../evaluate/written-states.ts';
import { describeState } from '../describe-state.ts';
import { probabilityOf } from '../questions.ts';
import type { Ask, Question } from '../types.ts';
import type { Verdict } from './types.ts';

/** Well above the noise of a server that rounds to two decimals and repeats within 0.01. */
export const TOLERANCE = 0.05;

/** One word moved this far can cross a threshold, however well the others hold. */
const LARGEST_GAP = 0.25;
const SAMPLE_PER_LABEL = 8;

export const SAME_ANSWER: Message = {
  en: 'The model gives nearly the same answer to every word, so holding still proves nothing.',
  ko: '모델이 모든 낱말에 거의 같은 답을 하므로, 답이 그대로라는 것만으로는 아무것도 알 수 없습니다.',
};

export interface Comparison {
  readonly verdict: Verdict;
  readonly meanGap: number;
  readonly largestGap: number;
}

/** Judges pairs of probabilities that ought to be equal. */
export function compare(pairs: readonly (readonly [number, number])[]): Comparison {
  const gaps = pairs.map(([a, b]) => Math.abs(a - b));
  const meanGap = mean(gaps);
  const largestGap = Math.max(0, ...gaps);
  if (meanGap > TOLERANCE || largestGap > LARGEST_GAP) return { verdict: 'fail', meanGap, largestGap };
  const firsts = pairs.map(([first]) => first);
  const varies = Math.max(...firsts) - Math.min(...firsts) > 2 * TOLERANCE;
  return { verdict: varies ? 'pass' : 'inconclusive', meanGap, largestGap };
}

export function describeGaps({ meanGap, largestGap }: Comparison): Message {
  return {
    en: `${meanGap.toFixed(2)} on average, ${largestGap.toFixed(2)} at most`,
    ko: `평균 ${meanGap.toFixed(2)}, 최대 ${largestGap.toFixed(2)}`,
  };
}

/** The same few words for every probe that compares, half of each label. */
export function sampleTexts(examples: readonly WrittenState[]): string[] {
  return ['revert', 'keep']
    .flatMap((wanted) => examples.filter(({ label }) => label === wanted).slice(0, SAMPLE_PER_LABEL))
    .map(({ state }) => describeState(state));
}

/** One question in a request of its own, where no other can sway it. */
export async function askAlone(ask: Ask, text: string, question: Question): Promise<number> {
  const { answers } = await ask(text, [question]);
  return probabilityOf(answers[0]);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / Math.max(1, values.length);
}
