import type { Message } from '../../base/message.ts';
import { choiceOf, OPTIONS, QUESTIONS } from '../questions.ts';
import type { Question } from '../types.ts';
import { compare, describeGaps, SAME_ANSWER, sampleTexts } from './compare.ts';
import type { Probe, Verdict } from './types.ts';

const WITH_THIRD = choiceOf({ ...OPTIONS, greek: 'The site writes this word in Greek letters.' });

/** Below this, the ratio of two rounded probabilities is mostly rounding. */
const LEAST_SHARE = 0.2;

const MEANING: Record<Verdict, Message> = {
  pass: {
    en: 'An irrelevant option leaves the odds of English to Hangul as they were.',
    ko: '무관한 선택지를 더해도 영어와 한글의 비율이 그대로입니다.',
  },
  fail: {
    en: 'An irrelevant option changes the odds of English to Hangul. The probabilities belong to one list of options, so a threshold does not carry over to another question.',
    ko: '무관한 선택지가 영어와 한글의 비율을 바꿉니다. 확률이 선택지 목록에 따라 달라지므로 임계값을 다른 질문에 옮겨 쓸 수 없습니다.',
  },
  inconclusive: SAME_ANSWER,
};

const PREFERS_THIRD: Message = {
  en: 'The model mostly picks the absurd third option, which leaves no ratio to compare. It is probably not reading the options.',
  ko: '모델이 대부분 엉뚱한 세 번째 선택지를 골라 비교할 비율이 남지 않습니다. 선택지를 읽지 않는 것으로 보입니다.',
};

export const thirdOption: Probe = {
  id: 'third-option',
  title: { en: 'A third option added', ko: '세 번째 선택지 더하기' },
  async run({ ask, examples }) {
    async function englishShare(text: string, question: Question): Promise<number> {
      const { english = 0, hangul = 0 } = (await ask(text, [question])).answers[0] ?? {};
      return english + hangul < LEAST_SHARE ? Number.NaN : english / (english + hangul);
    }

    const all = await Promise.all(
      sampleTexts(examples).map((text) =>
        Promise.all([englishShare(text, QUESTIONS.choice), englishShare(text, WITH_THIRD)]),
      ),
    );
    const pairs = all.filter(([, share]) => !Number.isNaN(share));
    const comparison = compare(pairs);
    const { verdict, ...figures } = comparison;
    const gaps = describeGaps(comparison);
    const prefersThird = pairs.length < all.length / 2;
    return {
      verdict: prefersThird ? 'fail' : verdict,
      figures: { ...figures, words: pairs.length },
      measured: {
        en: `English's share of the first two options moved by ${gaps.en} (${pairs.length} of ${all.length} words).`,
        ko: `처음 두 선택지에서 영어가 차지하는 몫의 변화는 ${gaps.ko}입니다(${all.length}개 낱말 중 ${pairs.length}개).`,
      },
      meaning: prefersThird ? PREFERS_THIRD : MEANING[verdict],
    };
  },
};
