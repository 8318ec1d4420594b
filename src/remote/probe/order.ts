import type { Message } from '../../base/message.ts';
import { choiceOf } from '../questions.ts';
import { askAlone, compare, describeGaps, SAME_ANSWER, samplesOf } from './compare.ts';
import type { Probe, Verdict } from './types.ts';

const MEANING: Record<Verdict, Message> = {
  pass: {
    en: 'The answer follows what the options say, not where they stand.',
    ko: '선택지의 위치가 아니라 내용을 보고 답합니다.',
  },
  fail: {
    en: 'The place of an option sways the answer, so `question: choice` partly measures a taste for a position. Compare it with `noul` in `gate eval`.',
    ko: '선택지의 위치가 답에 영향을 주므로 `question: choice`의 결과에는 위치 편향이 섞입니다. `gate eval`로 `noul`과 비교해 보세요.',
  },
  inconclusive: SAME_ANSWER,
};

export const order: Probe = {
  id: 'order',
  title: { en: 'Options reordered', ko: '선택지 순서 바꾸기' },
  async run({ ask, examples }) {
    const pairs = await Promise.all(
      samplesOf(examples).map(({ text, written, wanted }) =>
        Promise.all([
          askAlone(ask, text, choiceOf([written, wanted])),
          askAlone(ask, text, choiceOf([wanted, written])).then((keep) => 1 - keep),
        ]),
      ),
    );
    const comparison = compare(pairs);
    const { verdict, ...figures } = comparison;
    const gaps = describeGaps(comparison);
    const flips = pairs.filter(([first, second]) => first > 0.5 !== second > 0.5).length;
    return {
      verdict,
      figures: { ...figures, flips, words: pairs.length },
      measured: {
        en: `P(change) moved by ${gaps.en}; the answer flipped on ${flips} of ${pairs.length} words.`,
        ko: `P(change)의 변화는 ${gaps.ko}이고, 단어 ${pairs.length}개 중 ${flips}개에서 답이 뒤집혔습니다.`,
      },
      meaning: MEANING[verdict],
    };
  },
};
