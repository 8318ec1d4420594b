import type { Message } from '../../base/message.ts';
import type { Ask } from '../../remote/client.ts';
import { type Question, questionOf } from '../../remote/questions.ts';
import { mean } from '../metrics.ts';
import { askAlone, lastShare, type Probe, samplesOf, TOLERANCE, type Verdict } from './probe.ts';

const ROUNDS = 3;

/** Sixteen short questions are about as long as one state, so reading the state once about doubles the time. */
const MOST_GROWTH = 4;
const NOISE_MILLISECONDS = 20;

const SCALING: Record<'pass' | 'fail', Message> = {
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
      meaning: SCALING[verdict],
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

const WORDS = 4;

const ISOLATION: Record<Verdict, Message> = {
  pass: {
    en: 'Questions are isolated: the model uses the clue in the state, and cannot see it in another question.',
    ko: '질문이 서로 격리되어 있습니다. state에 있는 단서는 쓰고, 다른 질문에 있는 단서는 보지 못합니다.',
  },
  fail: {
    en: 'One question sways the answer to another. The gate asks one a request, so it is safe, but figures measured with several questions a request do not carry over.',
    ko: '한 질문이 다른 질문의 답에 영향을 줍니다. gate는 요청마다 질문을 하나만 보내므로 안전하지만, 여러 질문을 함께 보내 측정한 수치는 gate에 그대로 적용할 수 없습니다.',
  },
  inconclusive: {
    en: 'The model does not follow the clue even in the state, so a leak would not show. Do not expect it to follow your style guide.',
    ko: '모델이 state에 있는 단서조차 따르지 않아 질문이 서로 격리되어 있는지 알 수 없습니다. 스타일 가이드도 따르지 않을 가능성이 큽니다.',
  },
};

export const isolation: Probe = {
  id: 'isolation',
  title: { en: 'A clue moved into a neighbouring question', ko: '단서를 옆 질문으로 옮기기' },
  async run({ ask, examples, question }) {
    /** For each word, P(change) with a clue for the change, less that with a clue against it. */
    function effects(
      answer: (text: string, clue: string, target: Question) => Promise<number>,
    ): Promise<number[]> {
      return Promise.all(
        examples.slice(0, WORDS).map(async ({ state: { evidence, place } }) => {
          const [written, wanted] = [evidence.written.text, evidence.wanted.text];
          // No habit and no excerpts: the clue is all there is to go by.
          const text = `A Korean site can write "${written}" or "${wanted}".\nDraft sentence: ${place.sentence}`;
          const given = (form: string): Promise<number> =>
            answer(
              text,
              `Style guide: this site always writes "${form}".`,
              questionOf(question, written, wanted),
            );
          return (await given(wanted)) - (await given(written));
        }),
      );
    }

    // Both sides, because a causal model sees only what comes before.
    async function leak(targetIndex: 0 | 1): Promise<number> {
      const moved = await effects(async (text, clue, target) => {
        const neighbour: Question = { type: 'noul', instructions: `${clue} Is the draft sentence polite?` };
        const { answers } = await ask(text, targetIndex === 0 ? [target, neighbour] : [neighbour, target]);
        return lastShare(answers[targetIndex]);
      });
      return mean(moved.map(Math.abs));
    }

    const inState = mean(await effects((text, clue, target) => askAlone(ask, `${text}\n${clue}`, target)));
    const inNeighbour = Math.max(await leak(0), await leak(1));
    const verdict = inNeighbour > TOLERANCE ? 'fail' : inState > 2 * TOLERANCE ? 'pass' : 'inconclusive';
    return {
      verdict,
      figures: { inState, inNeighbour },
      measured: {
        en: `The clue moved P(change) by ${inState.toFixed(2)} from the state, and by ${inNeighbour.toFixed(2)} from a neighbouring question.`,
        ko: `단서에 따른 P(change)의 변화는 state에 있을 때 ${inState.toFixed(2)}, 옆 질문에 있을 때 ${inNeighbour.toFixed(2)}입니다.`,
      },
      meaning: ISOLATION[verdict],
    };
  },
};
