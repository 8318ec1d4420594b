import type { Message } from '../base/message.ts';
import type { OperatingPoint } from '../decide/threshold/operating-point.ts';

export function describePoint({ report, fix, thinFix = 0 }: OperatingPoint): Message {
  if (fix === null)
    return { en: `reports from ${report}, never fixes`, ko: `${report}부터 보고, 자동 수정 없음` };
  return {
    en: `reports from ${report}, fixes from ${fix}${thinFix > fix ? `, or ${thinFix} on a thin habit` : ''}`,
    ko: `${report}부터 보고, ${fix}부터 자동 수정${thinFix > fix ? `, 습관이 얕으면 ${thinFix}부터` : ''}`,
  };
}
