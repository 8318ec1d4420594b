import type { Message } from '../../base/message.ts';
import { mean } from '../../evaluate/metrics.ts';
import type { Sentence } from '../../evaluate/sentences.ts';
import { describeState } from '../describe-state.ts';
import { sharesOf } from '../questions.ts';
import type { Answer, Ask, Question } from '../types.ts';
import type { Verdict } from './types.ts';

/** Well above the noise of a server that rounds to two decimals and repeats within 0.01. */
export const TOLERANCE = 0.05;

/** One word moved this far can cross a threshold, however well the others hold. */
const LARGEST_GAP = 0.25;
const SAMPLE_PER_LABEL = 8;

export const SAME_ANSWER: Message = {
  en: 'The model gives nearly the same answer to every word, so holding still proves nothing.',
  ko: '모델이 모든 단어에 거의 같은 답을 하므로, 답이 그대로라는 것만으로는 아무것도 알 수 없습니다.',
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

/** A state as text, and the two forms that it is about. */
export interface Sample {
  readonly text: string;
  readonly written: string;
  readonly wanted: string;
}

export function sampleOf({ state }: Sentence): Sample {
  const { written, wanted } = state.evidence;
  return { text: describeState(state), written: written.text, wanted: wanted.text };
}

/** The same few cases for every probe that compares: half of them right, and spread over the set. */
export function samplesOf(examples: readonly Sentence[]): Sample[] {
  return [true, false].flatMap((isRight) => {
    const own = examples.filter(({ label }) => (label === 'right') === isRight);
    const step = Math.max(1, Math.floor(own.length / SAMPLE_PER_LABEL));
    return own
      .filter((_, index) => index % step === 0)
      .slice(0, SAMPLE_PER_LABEL)
      .map(sampleOf);
  });
}

/** P(yes), or the probability of the last option. */
export function lastShare(answer: Answer | undefined): number {
  return sharesOf(answer).at(-1) ?? Number.NaN;
}

/** One question in a request of its own, where no other can sway it. */
export async function askAlone(ask: Ask, text: string, question: Question): Promise<number> {
  return lastShare((await ask(text, [question])).answers[0]);
}
