import type { Message } from '../../base/message.ts';
import { choiceOf, noulOf, sharesOf } from '../../remote/questions.ts';
import { mean } from '../metrics.ts';
import { askAlone, type Probe, samplesOf, TOLERANCE, type Verdict } from './probe.ts';

/** One word moved this far can cross a threshold, however well the others hold. */
const LARGEST_GAP = 0.25;
const SAME_ANSWER: Message = {
  en: 'The model gives nearly the same answer to every word, so holding still proves nothing.',
  ko: '모델이 모든 단어에 거의 같은 답을 하므로, 답이 그대로라는 것만으로는 아무것도 알 수 없습니다.',
};

interface Comparison {
  readonly verdict: Verdict;
  readonly meanGap: number;
  readonly largestGap: number;
}

/** Judges pairs of probabilities that ought to be equal. */
function compare(pairs: readonly (readonly [number, number])[]): Comparison {
  const gaps = pairs.map(([a, b]) => Math.abs(a - b));
  const meanGap = mean(gaps);
  const largestGap = Math.max(0, ...gaps);
  if (meanGap > TOLERANCE || largestGap > LARGEST_GAP) return { verdict: 'fail', meanGap, largestGap };
  const firsts = pairs.map(([first]) => first);
  const varies = Math.max(...firsts) - Math.min(...firsts) > 2 * TOLERANCE;
  return { verdict: varies ? 'pass' : 'inconclusive', meanGap, largestGap };
}

function describeGaps({ meanGap, largestGap }: Comparison): Message {
  return {
    en: `${meanGap.toFixed(2)} on average, ${largestGap.toFixed(2)} at most`,
    ko: `평균 ${meanGap.toFixed(2)}, 최대 ${largestGap.toFixed(2)}`,
  };
}

const ABSURD = 'ψάρι';

/** Below this, the ratio of two rounded probabilities is mostly rounding. */
const LEAST_SHARE = 0.2;

const THIRD_OPTION: Record<Verdict, Message> = {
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
      meaning: prefersThird ? PREFERS_THIRD : THIRD_OPTION[verdict],
    };
  },
};

const ORDER: Record<Verdict, Message> = {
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
      meaning: ORDER[verdict],
    };
  },
};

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
