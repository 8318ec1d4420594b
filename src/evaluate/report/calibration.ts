import type { Language, Message } from '../../base/message.ts';
import { type CalibrationRequest, decidesNothing } from '../calibrate.ts';
import { outcomeOf } from '../outcomes.ts';
import { upperBound } from '../../decide/threshold/binomial.ts';
import type { Calibration } from '../../decide/threshold/calibration.ts';
import type { OperatingPoint } from '../../decide/threshold/operating-point.ts';
import { percent } from '../../report/layout.ts';
import { printable } from '../../report/printable.ts';

const WORDS_NAMED = 8;
const LARGEST_BUDGET = 0.2;

function performance({ words }: CalibrationRequest, point: OperatingPoint, title: Message): Message {
  const outcomes = words.map((word) => outcomeOf(word, point));
  const reverts = outcomes.filter((word) => word.label === 'revert');
  const fixed = reverts.filter((word) => word.fixedUses > 0).length;
  const harmed = outcomes.filter((word) => word.label === 'keep' && word.hasError);
  const names = harmed.slice(0, WORDS_NAMED).map(({ word }) => word.uses[0]?.state.evidence.word.hangul);
  const named = names.length > 0 ? ` (${names.join(', ')})` : '';
  const keeps = outcomes.length - reverts.length;
  const bound = percent(upperBound(harmed.length, keeps), 2);
  return {
    en: `${title.en} ${point.fix}: fixes ${fixed} of ${reverts.length} revert words and harms ${harmed.length} of ${keeps} keep words${named}; at most ${bound} with 95% confidence.`,
    ko: `${title.ko} ${point.fix}: 되돌릴 낱말 ${reverts.length}개 중 ${fixed}개를 고치고, 유지할 낱말 ${keeps}개 중 ${harmed.length}개${named.trimStart()}를 잘못 건드립니다. 95% 신뢰 상한은 ${bound}입니다.`,
  };
}

function reach({ keepWords, errorBudget }: Calibration): Message[] {
  const least = Math.ceil(1000 * upperBound(0, keepWords)) / 1000;
  if (least <= errorBudget) return [];
  const needed = Math.ceil(Math.log(0.05) / Math.log1p(-errorBudget));
  const could = least <= LARGEST_BUDGET;
  return [
    {
      en: `An errorBudget of ${errorBudget} takes ${needed} keep words to certify. These ${keepWords} could certify ${could ? `errorBudget: ${least} at best` : 'none'}.`,
      ko: `errorBudget ${errorBudget} 검증에는 유지할 낱말 ${needed}개가 필요합니다. 지금의 ${keepWords}개로는 ${could ? `errorBudget: ${least}까지 검증할 수 있습니다` : '검증할 수 없습니다'}.`,
    },
  ];
}

const BASES: Readonly<Record<Calibration['basis'], Message>> = {
  shipped: { en: 'The shipped threshold stays.', ko: '기본 임계값을 그대로 씁니다.' },
  tightened: {
    en: 'The shipped threshold errs here, so it is tightened.',
    ko: '기본 임계값으로는 잘못 고치는 낱말이 있어 더 엄격하게 바꿨습니다.',
  },
  site: { en: 'These words certify the threshold.', ko: '이 낱말들로 임계값을 검증했습니다.' },
  none: {
    en: 'No threshold is certified, so the model only reports.',
    ko: '검증된 임계값이 없어 모델은 보고만 합니다.',
  },
};

const USELESS: Message = {
  en: 'The model gives one answer to everything, or is hardly better than a coin.',
  ko: '모델이 모든 낱말에 같은 답을 하거나 동전 던지기와 다를 바 없습니다.',
};

export function describeCalibration(
  request: CalibrationRequest,
  calibration: Calibration,
  path: string,
  language: Language,
): string {
  const { shipped, words } = request;
  const { fix, basis, temperature, keepWords, boundTo } = calibration;
  const isUseless = !shipped && decidesNothing(words.map((word) => outcomeOf(word, calibration)));
  const lines: Message[] = [
    {
      en: `Labelled ${words.length - keepWords} revert and ${keepWords} keep words. Temperature: ${temperature}.`,
      ko: `되돌릴 낱말 ${words.length - keepWords}개와 유지할 낱말 ${keepWords}개에 레이블을 붙였습니다. 확률 보정값(temperature)은 ${temperature}입니다.`,
    },
    ...(shipped?.fix ? [performance(request, shipped, { en: 'Shipped threshold', ko: '기본 임계값' })] : []),
    ...reach(calibration),
    ...(isUseless ? [USELESS] : []),
    BASES[basis],
    ...(fix !== null && basis !== 'shipped'
      ? [performance(request, calibration, { en: 'New threshold', ko: '새 임계값' })]
      : []),
    {
      en: `Wrote ${path}, bound to ${boundTo.version ?? boundTo.model}. Commit it.`,
      ko: `${path} 파일에 저장했습니다(대상 모델: ${boundTo.version ?? boundTo.model}). 커밋해 주세요.`,
    },
  ];
  return lines.map((line) => `${printable(line[language])}\n`).join('');
}
