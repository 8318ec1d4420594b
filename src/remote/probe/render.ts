import type { Language, Message } from '../../base/message.ts';
import type { ProbeReport, ProbeResult, Verdict } from './types.ts';

const VERDICTS: Record<Verdict, Message> = {
  pass: { en: 'pass', ko: '통과' },
  fail: { en: 'FAIL', ko: '실패' },
  inconclusive: { en: 'inconclusive', ko: '판단 불가' },
};

/** One probe's paragraph, with the empty line after it. */
export function renderResult(result: ProbeResult, index: number, language: Language): string {
  const { title, verdict, measured, meaning } = result;
  const heading = `${index + 1}. ${title[language]}: ${VERDICTS[verdict][language]}`;
  return `${heading}\n   ${measured[language]}\n   ${meaning[language]}\n\n`;
}

export function renderSummary(
  { server, version, requests, results }: ProbeReport,
  language: Language,
): string {
  const count = (wanted: Verdict): number => results.filter(({ verdict }) => verdict === wanted).length;
  const summary: Message = {
    en: `${version} at ${server}: ${count('pass')} passed, ${count('fail')} failed, ${count('inconclusive')} inconclusive (${requests} requests).`,
    ko: `${version}(${server}): 통과 ${count('pass')}개, 실패 ${count('fail')}개, 판단 불가 ${count('inconclusive')}개(요청 ${requests}회).`,
  };
  return `${summary[language]}\n`;
}
