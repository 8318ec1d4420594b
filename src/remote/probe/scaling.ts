import type { Message } from '../../base/message.ts';
import type { Ask, Question } from '../types.ts';
import { samplesOf } from './compare.ts';
import type { Probe } from './types.ts';

const ROUNDS = 3;

/** Sixteen short questions are about as long as one state, so reading the state once about doubles the time. */
const MOST_GROWTH = 4;
const NOISE_MILLISECONDS = 20;

const MEANING: Record<'pass' | 'fail', Message> = {
  pass: {
    en: 'Further questions on a state are cheap, as when a server reads the state once.',
    ko: '같은 state에 질문을 더해도 시간이 크게 늘지 않습니다. state를 한 번만 읽는 서버의 특징입니다.',
  },
  fail: {
    en: 'The time grows with every question, as when a server reads the state again for each. The gate asks one a request, so its verdicts do not suffer.',
    ko: '질문 수만큼 시간이 늘어납니다. 질문마다 state를 다시 읽는 서버의 특징입니다. gate는 요청마다 질문을 하나만 보내므로 판정에는 영향이 없습니다.',
  },
};

export const scaling: Probe = {
  id: 'scaling',
  title: { en: 'More questions on one state', ko: '같은 state에 질문 수 늘리기' },
  async run({ ask, examples }) {
    const [text = ''] = samplesOf(examples)
      .map((sample) => sample.text)
      .toSorted((a, b) => b.length - a.length);
    const one = await medianTime(ask, text, 1);
    const four = await medianTime(ask, text, 4);
    const sixteen = await medianTime(ask, text, 16);
    const growth = sixteen / Math.max(1, one);
    const verdict = growth > MOST_GROWTH && sixteen - one > NOISE_MILLISECONDS ? 'fail' : 'pass';
    return {
      verdict,
      figures: { one, four, sixteen, growth },
      measured: {
        en: `1 question took ${one} ms, 4 took ${four} ms and 16 took ${sixteen} ms (${growth.toFixed(1)} times as long).`,
        ko: `질문 1개에 ${one}ms, 4개에 ${four}ms, 16개에 ${sixteen}ms가 걸렸습니다(${growth.toFixed(1)}배).`,
      },
      meaning: MEANING[verdict],
    };
  },
};

/** One request at a time. The median drops a cold start, and a new first line defeats a prompt cache. */
async function medianTime(ask: Ask, text: string, count: number): Promise<number> {
  const questions = Array.from({ length: count }, (_, index): Question => ({
    type: 'noul',
    instructions: `Is the sentence over ${index + 2} words long?`,
  }));
  const times: number[] = [];
  for (let round = 1; round <= ROUNDS; round++) {
    const { milliseconds } = await ask(`Draft ${count}.${round}\n${text}`, questions);
    times.push(milliseconds);
  }
  return times.toSorted((a, b) => a - b)[Math.floor(ROUNDS / 2)] ?? 0;
}
