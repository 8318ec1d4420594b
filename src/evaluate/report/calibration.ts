import type { Message } from '../../base/message.ts';
import type { Calibration } from '../../decide/threshold/calibration.ts';
import { upperBound } from '../../decide/threshold/certify.ts';
import type { OperatingPoint } from '../../decide/threshold/operating-point.ts';
import { CALIBRATION_FILE } from '../../project/calibration-file.ts';
import { percent } from '../../report/layout.ts';
import { describeEscalation } from '../../report/terminal.ts';
import { actionsOf, type Run } from '../evaluation.ts';
import { isKeepWord, type Results } from '../outcome.ts';
import { describePoint, FLATTERS } from './sections.ts';

interface Calibrated extends Pick<Run, 'escalation'> {
  readonly calibration: Calibration;
  readonly point: OperatingPoint;
  /** At the shipped thresholds, where there are any, and at the new. */
  readonly before?: Results;
  readonly after: Results;
  readonly isUseless: boolean;
}

const WORDS_NAMED = 8;
const LARGEST_BUDGET = 0.2;

function performance(results: Results, title: Message): Message {
  const { fixed, harmed } = actionsOf(results);
  const names = results.outcomes
    .filter((each) => isKeepWord(each) && each.action === 'fix')
    .map(({ text }) => text);
  const named = names.length > 0 ? ` (${names.slice(0, WORDS_NAMED).join(', ')})` : '';
  const bound = percent(upperBound(harmed.count, harmed.total), 2);
  return {
    en: `${title.en}: fixes ${fixed.count} of ${fixed.total} drifts and harms ${harmed.count} of ${harmed.total} keep words${named}; at most ${bound} with 95% confidence.`,
    ko: `${title.ko}: 어긋난 표기 ${fixed.total}개 중 ${fixed.count}개를 바로잡았습니다. 고치면 안 되는 단어 ${harmed.total}개 중 잘못 고친 것은 ${harmed.count}개${named.trimStart()}이며, 그 비율은 95% 신뢰 수준에서 ${bound} 이하입니다.`,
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
      ko: `errorBudget ${errorBudget} 수준을 검증하려면 고치면 안 되는 단어가 ${needed}개 필요합니다. 지금 있는 ${keepWords}개로는 ${could ? `errorBudget: ${least}까지만 검증할 수 있습니다` : '검증할 수 없습니다'}.`,
    },
  ];
}

const BASES: Readonly<Record<Calibration['basis'], Message>> = {
  shipped: { en: 'The shipped threshold stays.', ko: '기본 임계값을 그대로 씁니다.' },
  tightened: {
    en: 'The shipped threshold errs here, so it is tightened.',
    ko: '기본 임계값으로는 잘못 고치는 단어가 있어 임계값을 높였습니다.',
  },
  site: { en: 'These words certify the threshold.', ko: '이 사이트의 단어로 임계값을 검증했습니다.' },
  none: {
    en: 'No threshold is certified, so the model only reports.',
    ko: '검증된 임계값이 없어 모델은 자동 수정 없이 지적만 합니다.',
  },
};

const SERVER_REPORTS: Message = {
  en: "No threshold is certified, so the server's verdicts are only reported.",
  ko: '검증된 임계값이 없어 서버의 판정으로는 자동 수정 없이 지적만 합니다.',
};

const USELESS: Message = {
  en: 'The model gives one answer to everything, or is hardly better than a coin.',
  ko: '모델이 모든 단어에 같은 답을 하거나, 무작위로 고르는 것과 별 차이가 없습니다.',
};

export function describeCalibration({
  calibration,
  point,
  before,
  after,
  isUseless,
  escalation,
}: Calibrated): Message[] {
  const { fix, basis, temperature, boundTo } = calibration;
  const [{ path }, thresholds, model] = [
    CALIBRATION_FILE,
    describePoint(point),
    boundTo.version ?? boundTo.model,
  ];
  const lines = [
    before &&
      temperature !== 1 && {
        en: `Probabilities are rescaled to fit your posts (temperature ${temperature}), and so is every threshold below.`,
        ko: `사이트의 글에 맞게 확률을 다시 조정했습니다(temperature ${temperature}). 아래의 임계값은 모두 조정한 뒤의 값입니다.`,
      },
    before && performance(before, { en: 'Shipped threshold', ko: '기본 임계값' }),
    ...reach(calibration),
    escalation && describeEscalation(escalation),
    isUseless && USELESS,
    escalation && basis === 'none' ? SERVER_REPORTS : BASES[basis],
    fix !== null && basis !== 'shipped' && performance(after, { en: 'New threshold', ko: '새 임계값' }),
    FLATTERS,
    {
      en: `Wrote ${path}: ${model} ${thresholds.en}, at temperature ${temperature}. Commit it.`,
      ko: `보정 결과를 ${path}에 저장했습니다. 이 파일을 커밋하세요. ${model}: ${thresholds.ko}, temperature ${temperature}.`,
    },
  ];
  return lines.filter((line) => !!line);
}
