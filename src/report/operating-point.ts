import type { Message } from '../base/message.ts';
import type { OperatingPoint } from '../decide/threshold/operating-point.ts';

export function describePoint({ report, fix, reportedKinds = [] }: OperatingPoint): Message {
  if (fix === null)
    return { en: `reports from ${report}, never fixes`, ko: `확률 ${report} 이상이면 지적, 자동 수정 없음` };
  const kinds = reportedKinds.join(', ');
  return {
    en: `reports from ${report}, fixes from ${fix}${kinds && `, but never ${kinds}`}`,
    ko: `확률 ${report} 이상이면 지적, ${fix} 이상이면 자동 수정${kinds && `(${kinds} 제외)`}`,
  };
}

export function describeEscalation({ sent, open }: { sent: number; open: number }): Message {
  return {
    en: `${sent} of ${open} open cases went to the server`,
    ko: `판정이 필요한 ${open}건 중 ${sent}건을 서버에 보냈습니다`,
  };
}
