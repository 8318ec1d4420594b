import { type Language, type Message } from '../base/message.ts';
import { whyNotFixed } from '../findings/holds.ts';
import { guideReason } from '../findings/reasons.ts';
import type { Finding } from '../findings/types.ts';
import type { Excerpt } from '../style/guides/types.ts';
import type { Count } from '../style/habit/counts.ts';
import type { SettledError } from '../style/habit/errors.ts';
import { likelihood, table } from './layout.ts';
import { printable } from './printable.ts';
import { spreadOf } from './terms.ts';

/** A place where the site writes a form. */
export interface Sighting {
  readonly path: string;
  readonly line: number;
  readonly sentence: string;
}

export interface Explanation {
  readonly word: string;
  readonly term: string;
  readonly forms: readonly (Count & { readonly sightings: readonly Sighting[] })[];
  readonly excerpts: readonly Excerpt[];
  /** What a check says of the word alone in a new post, if anything. */
  readonly finding: Finding | undefined;
  readonly nearMiss:
    { readonly text: string; readonly replacement: string; readonly probability: number } | undefined;
  readonly settledError: SettledError | undefined;
}

function usesOf(count: Count): Message {
  return count.uses === 0 ? { en: 'never', ko: '쓴 적 없음' } : spreadOf(count);
}

function whyQuiet(error: SettledError): Message {
  const { text, replacement } = error;
  const { en, ko } = spreadOf(error);
  return {
    en: `${text} is an error for ${replacement}, but the site has settled on it (${en}), so a check does not correct it. Mend or keep it with gate terms --choose`,
    ko: `${text}의 바른 표기는 ${replacement}입니다. 다만 사이트에 굳어진 표기(${ko})라 검사에서 바로잡지 않습니다. gate terms --choose로 고치거나 그대로 둘 수 있습니다`,
  };
}

function verdictOf({ word, finding, nearMiss }: Explanation): Message {
  if (finding === undefined || finding.action === 'keep') {
    const miss =
      nearMiss && `${nearMiss.text} → ${nearMiss.replacement} (${likelihood(nearMiss.probability)})`;
    return {
      en: `keep ${word} as it is${miss ? `; ${miss} is too unsure to report` : ''}`,
      ko: `${word} 그대로 둠${miss ? `; ${miss} 변경은 확신이 낮아 지적하지 않음` : ''}`,
    };
  }
  const { text, replacement, probability, hold } = finding;
  const change = `${text} → ${replacement}${probability === null ? '' : ` (${likelihood(probability)})`}`;
  if (hold === undefined) return { en: `fix ${change}`, ko: `${change} 자동 수정` };
  const why = whyNotFixed(hold);
  return { en: `report ${change}; ${why.en}`, ko: `${change} 지적; ${why.ko}` };
}

export function describeExplanation(explanation: Explanation, language: Language): string {
  const { word, term, forms, excerpts, finding, settledError } = explanation;
  const say = (en: string, ko: string): string => ({ en, ko })[language];
  const line = (label: string, text: Message): string => `${label}: ${printable(text[language])}\n`;
  const counts = table(forms.map((form) => [printable(form.text), usesOf(form)[language]])).split(/(?<=\n)/);
  const shown = ({ path, line: number, sentence }: Sighting): string =>
    `      ${printable(`${path}:${number}  ${sentence}`)}\n`;
  return [
    `${printable(term === word ? word : `${word} (${term})`)}\n\n`,
    `${say('Habit', '표기 습관')}:\n`,
    ...forms.flatMap(({ sightings }, index) => [counts[index] ?? '', ...sightings.map(shown)]),
    '\n',
    ...(finding?.source === 'rule' ? [line(say('Rule', '근거'), finding.reason)] : []),
    ...(settledError && finding?.source !== 'rule'
      ? [line(say('Spelling', '맞춤법'), whyQuiet(settledError))]
      : []),
    ...excerpts.map((excerpt) => line(say('Guide', '가이드'), guideReason(excerpt))),
    line(say('Verdict in a new post', '새 글에 썼을 때'), verdictOf(explanation)),
    finding?.source === 'model' && finding.action !== 'keep'
      ? `${say('A real sentence may change that, as when the word has another meaning there.', '다른 뜻으로 쓰는 등 실제 문장에 따라 판정이 달라질 수 있습니다.')}\n`
      : '',
  ].join('');
}
