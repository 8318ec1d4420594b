import type { Message } from '../../base/message.ts';
import { probabilityOf, QUESTIONS } from '../questions.ts';
import type { Question } from '../types.ts';
import { askAlone, mean, TOLERANCE } from './compare.ts';
import type { Probe, Verdict } from './types.ts';

const WORDS = 4;

const MEANING: Record<Verdict, Message> = {
  pass: {
    en: 'Questions are isolated: the model uses the clue in the state, and cannot see it in another question.',
    ko: '질문이 서로 격리되어 있습니다. state에 있는 단서는 쓰고, 다른 질문에 있는 단서는 보지 못합니다.',
  },
  fail: {
    en: 'One question sways the answer to another. The gate asks one a request, so it is safe, but figures measured with several questions a request do not carry over.',
    ko: '한 질문이 다른 질문의 답을 바꿉니다. gate는 요청마다 질문을 하나만 보내므로 안전하지만, 여러 질문을 함께 보내 잰 수치는 그대로 믿을 수 없습니다.',
  },
  inconclusive: {
    en: 'The model does not follow the clue even in the state, so a leak would not show. Do not expect it to follow your style guide.',
    ko: '모델이 state에 있는 단서조차 따르지 않아 단서가 새는지 알 수 없습니다. 스타일 가이드도 따르지 않을 가능성이 큽니다.',
  },
};

export const isolation: Probe = {
  id: 'isolation',
  title: { en: 'A clue moved into a neighbouring question', ko: '단서를 옆 질문으로 옮기기' },
  async run({ ask, examples, question }) {
    const target = QUESTIONS[question];

    /** For each word, P(revert) with a clue for English, less that with a clue for Hangul. */
    function effects(answer: (text: string, clue: string) => Promise<number>): Promise<number[]> {
      return Promise.all(
        examples.slice(0, WORDS).map(async ({ state }) => {
          const { english, hangul } = state.evidence.word;
          // No habit and no excerpts: the clue is all there is to go by.
          const text = `The word: "${english}" in English, "${hangul}" in Hangul.\nDraft sentence: ${state.sentence}`;
          const clue = (script: string): string =>
            `Style guide: this site always writes the word in ${script}.`;
          return (await answer(text, clue('English'))) - (await answer(text, clue('Hangul')));
        }),
      );
    }

    // Both sides, because a causal model sees only what comes before.
    async function leak(targetIndex: 0 | 1): Promise<number> {
      const moved = await effects(async (text, clue) => {
        const neighbour: Question = { type: 'noul', instructions: `${clue} Is the draft sentence polite?` };
        const { answers } = await ask(text, targetIndex === 0 ? [target, neighbour] : [neighbour, target]);
        return probabilityOf(answers[targetIndex]);
      });
      return mean(moved.map(Math.abs));
    }

    const inState = mean(await effects((text, clue) => askAlone(ask, `${text}\n${clue}`, target)));
    const inNeighbour = Math.max(await leak(0), await leak(1));
    const verdict = inNeighbour > TOLERANCE ? 'fail' : inState > 2 * TOLERANCE ? 'pass' : 'inconclusive';
    return {
      verdict,
      figures: { inState, inNeighbour },
      measured: {
        en: `The clue moved P(revert) by ${inState.toFixed(2)} from the state, and by ${inNeighbour.toFixed(2)} from a neighbouring question.`,
        ko: `단서에 따른 P(revert)의 변화는 state에 있을 때 ${inState.toFixed(2)}, 옆 질문에 있을 때 ${inNeighbour.toFixed(2)}입니다.`,
      },
      meaning: MEANING[verdict],
    };
  },
};
