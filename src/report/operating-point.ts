import type { Message } from '../base/message.ts';
import type { OperatingPoint } from '../decide/threshold/operating-point.ts';

export function describePoint({ report, fix, reportedKinds = [] }: OperatingPoint): Message {
  if (fix === null)
    return { en: `reports from ${report}, never fixes`, ko: `${report}부터 보고, 자동 수정 없음` };
  const kinds = reportedKinds.join(', ');
  return {
    en: `reports from ${report}, fixes from ${fix}${kinds && `, but never ${kinds}`}`,
    ko: `${report}부터 보고, ${fix}부터 자동 수정${kinds && `(${kinds} 제외)`}`,
  };
}
