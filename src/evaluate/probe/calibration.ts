import type { Message } from '../../base/message.ts';
import { questionOf } from '../../remote/questions.ts';
import { calibrationError, hasOneAnswer, mean } from '../metrics.ts';
import { askAlone, type Probe, sampleOf } from './probe.ts';

const MOST_ERROR = 0.1;

const MEANING = {
  sound: {
    en: 'Its probabilities can be read at face value on these words. Only `gate calibrate` can allow auto-fix.',
    ko: '이 단어들에서는 모델이 낸 확률을 그대로 믿어도 됩니다. 자동 수정은 `gate calibrate`를 거쳐야 켜집니다.',
  },
  oneAnswer: {
    en: 'The model gives one answer to every word, whatever the evidence. Do not put it behind the gate.',
    ko: '모델이 근거와 상관없이 모든 단어에 같은 답을 합니다. gate에 쓰지 마세요.',
  },
  belowMajority: {
    en: 'The model does no better than always giving the commoner answer. Do not put it behind the gate.',
    ko: '항상 더 흔한 답만 고르는 것보다 나을 것이 없습니다. gate에 쓰지 마세요.',
  },
  miscalibrated: {
    en: 'Its probabilities do not match how often it is right: 0.9 does not mean nine times in ten. Trust only a threshold from `gate calibrate`.',
    ko: '확률이 실제 정답률과 맞지 않습니다. 확률이 0.9여도 열 번 중 아홉 번 맞는 것은 아니므로, `gate calibrate`로 구한 임계값만 쓰세요.',
  },
} satisfies Record<string, Message>;

export const calibration: Probe = {
  id: 'calibration',
  title: { en: 'Calibration on labelled words', ko: '레이블이 있는 단어로 확률 보정 확인하기' },
  async run({ ask, examples, question }) {
    const forecasts = await Promise.all(
      examples.map(async (example) => {
        const { text, written, wanted } = sampleOf(example);
        const probability = await askAlone(ask, text, questionOf(question, written, wanted));
        return { probability, isRight: example.label === 'right' };
      }),
    );
    const words = forecasts.length;
    const error = calibrationError(forecasts);
    const brier = mean(forecasts.map(({ probability, isRight }) => (probability - Number(isRight)) ** 2));
    const saidChange = forecasts.filter(({ probability }) => probability > 0.5).length;
    const right = forecasts.filter(({ probability, isRight }) => probability > 0.5 === isRight).length;
    const changes = forecasts.filter(({ isRight }) => isRight).length;
    const majority = Math.max(changes, words - changes);

    // The first two come first because always saying the base rate is perfectly calibrated.
    function diagnose(): keyof typeof MEANING {
      if (hasOneAnswer(forecasts)) return 'oneAnswer';
      if (right <= majority) return 'belowMajority';
      return error > MOST_ERROR ? 'miscalibrated' : 'sound';
    }

    const diagnosis = diagnose();
    return {
      verdict: diagnosis === 'sound' ? 'pass' : 'fail',
      figures: { words, saidChange, right, majority, error, brier },
      measured: {
        en: `Of ${words} words it would change ${saidChange} and got ${right} right (the majority class gets ${majority}). Calibration error ${error.toFixed(2)}, Brier score ${brier.toFixed(2)}.`,
        ko: `단어 ${words}개 중 ${saidChange}개를 바꿔야 한다고 답했고 ${right}개를 맞혔습니다(더 흔한 답만 고르면 ${majority}개). 보정 오차 ${error.toFixed(2)}, Brier 점수 ${brier.toFixed(2)}.`,
      },
      meaning: MEANING[diagnosis],
    };
  },
};
