import type { Message } from '../../base/message.ts';
import { choiceOf, sharesOf } from '../questions.ts';
import { compare, describeGaps, SAME_ANSWER, samplesOf } from './compare.ts';
import type { Probe, Verdict } from './types.ts';

const ABSURD = 'ψάρι';

/** Below this, the ratio of two rounded probabilities is mostly rounding. */
const LEAST_SHARE = 0.2;

const MEANING: Record<Verdict, Message> = {
  pass: {
    en: 'An irrelevant option leaves the odds of the two forms as they were.',
    ko: '무관한 선택지를 추가해도 두 표기의 확률 비가 그대로입니다.',
  },
  fail: {
    en: 'An irrelevant option changes the odds of the two forms. The probabilities belong to one list of options, so a threshold does not carry over to another question.',
    ko: '무관한 선택지를 추가하면 두 표기의 확률 비가 달라집니다. 확률이 선택지 구성에 좌우되므로 같은 임계값을 다른 질문에 쓸 수 없습니다.',
  },
  inconclusive: SAME_ANSWER,
};

const PREFERS_THIRD: Message = {
  en: 'The model mostly picks the absurd third option, which leaves no ratio to compare. It is probably not reading the options.',
  ko: '모델이 대부분 엉뚱한 세 번째 선택지를 골라 두 표기의 확률을 비교할 수 없습니다. 선택지를 읽지 않는 것으로 보입니다.',
};

export const thirdOption: Probe = {
  id: 'third-option',
  title: { en: 'A third option added', ko: '세 번째 선택지 추가하기' },
  async run({ ask, examples }) {
    async function changeShare(text: string, forms: readonly string[]): Promise<number> {
      const [keep = 0, change = 0] = sharesOf((await ask(text, [choiceOf(forms)])).answers[0]);
      return keep + change < LEAST_SHARE ? Number.NaN : change / (keep + change);
    }

    const all = await Promise.all(
      samplesOf(examples).map(({ text, written, wanted }) =>
        Promise.all([changeShare(text, [written, wanted]), changeShare(text, [written, wanted, ABSURD])]),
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
        en: `The proposed form's share of the first two options moved by ${gaps.en} (${pairs.length} of ${all.length} words).`,
        ko: `처음 두 선택지 중 제안한 표기의 확률 비중이 ${gaps.ko}만큼 달라졌습니다(단어 ${all.length}개 중 ${pairs.length}개).`,
      },
      meaning: prefersThird ? PREFERS_THIRD : MEANING[verdict],
    };
  },
};
