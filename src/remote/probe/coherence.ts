import type { Message } from '../../base/message.ts';
import { choiceOf, noulOf } from '../questions.ts';
import { askAlone, compare, describeGaps, SAME_ANSWER, samplesOf } from './compare.ts';
import type { Probe } from './types.ts';

const COHERENT: Message = {
  en: 'The model holds one belief, however it is asked.',
  ko: '어떻게 묻든 일관되게 답합니다.',
};

const NO_SUM: Message = {
  en: 'The model leans to yes or to no whatever is asked, so a high P(change) does not mean a low P(keep).',
  ko: '무엇을 묻든 예나 아니요 한쪽으로 답이 치우칩니다. P(change)가 높다고 해서 P(keep)이 낮은 것은 아닙니다.',
};

const KINDS_DIFFER: Message = {
  en: '`noul` and `choice` act as two different models: measure each with `gate eval`.',
  ko: '`noul`과 `choice`가 서로 다른 모델처럼 답합니다. `gate eval`로 각각 측정하세요.',
};

export const coherence: Probe = {
  id: 'coherence',
  title: { en: 'One question asked three ways', ko: '같은 질문을 세 가지 방식으로 묻기' },
  async run({ ask, examples }) {
    const rows = await Promise.all(
      samplesOf(examples).map(({ text, written, wanted }) =>
        Promise.all([
          askAlone(ask, text, noulOf(written, wanted)),
          askAlone(ask, text, noulOf(wanted, written)),
          askAlone(ask, text, choiceOf([written, wanted])),
        ]),
      ),
    );
    const sums = compare(rows.map(([change, keep]) => [change, 1 - keep]));
    const kinds = compare(rows.map(([change, , choice]) => [change, choice]));
    const faults = [
      ...(sums.verdict === 'fail' ? [NO_SUM] : []),
      ...(kinds.verdict === 'fail' ? [KINDS_DIFFER] : []),
    ];
    const meanings = faults.length > 0 ? faults : [sums.verdict === 'pass' ? COHERENT : SAME_ANSWER];
    const sumGaps = describeGaps(sums);
    const kindGaps = describeGaps(kinds);
    return {
      verdict: faults.length > 0 ? 'fail' : sums.verdict,
      figures: {
        meanSumGap: sums.meanGap,
        largestSumGap: sums.largestGap,
        meanKindGap: kinds.meanGap,
        largestKindGap: kinds.largestGap,
        words: rows.length,
      },
      measured: {
        en: `P(change) + P(keep) missed 1 by ${sumGaps.en}. \`noul\` and \`choice\` differed by ${kindGaps.en}.`,
        ko: `P(change) + P(keep)과 1의 차이는 ${sumGaps.ko}입니다. \`noul\`과 \`choice\`의 차이는 ${kindGaps.ko}입니다.`,
      },
      meaning: { en: meanings.map(({ en }) => en).join(' '), ko: meanings.map(({ ko }) => ko).join(' ') },
    };
  },
};
