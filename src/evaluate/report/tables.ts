import type { Language, Message } from '../../base/message.ts';
import type { Evaluation, ModelRun } from '../evaluation.ts';
import type { Estimate, Rate, Summary } from '../summary.ts';
import { percent } from '../../report/layout.ts';
import { describePoint } from '../../report/operating-point.ts';

/** The first row is the header. Cells are plain text, escaped by whatever shows them. */
export type Table = readonly (readonly string[])[];

export const fixed = (value: number, decimals: number = 2): string =>
  Number.isNaN(value) ? '-' : value.toFixed(decimals);
const estimate = ({ value, low, high }: Estimate, decimals: number): string[] => [
  fixed(value, decimals),
  Number.isNaN(value) ? '' : `${fixed(low)} – ${fixed(high)}`,
  '',
];
const rate = ({ value, low, high, count, total }: Rate, decimals: number = 1): string[] => [
  percent(value, decimals),
  total === 0 ? '' : `${percent(low, decimals)} – ${percent(high, decimals)}`,
  `${count}/${total}`,
];

export function inLanguage(language: Language): (en: string, ko: string) => string {
  return (en, ko) => (language === 'ko' ? ko : en);
}

export function runName({ name, hasExcerpts }: ModelRun): Message {
  return hasExcerpts ? { en: name, ko: name } : { en: `${name}, no excerpts`, ko: `${name}, 발췌 없이` };
}

export function headline({ data, counts }: Evaluation): Message {
  const { sites, revert, keep, unseenRevert, unseenKeep, sentences } = counts;
  return {
    en: `${data}: ${revert} revert and ${keep} keep words (unseen: ${unseenRevert} and ${unseenKeep}), ${sentences} uses in sentences, sites: ${sites}`,
    ko: `${data}: 되돌릴 낱말 ${revert}개, 유지할 낱말 ${keep}개(처음 보는 낱말 각각 ${unseenRevert}개, ${unseenKeep}개), 문장 속 용례 ${sentences}개, 저장소 ${sites}곳`,
  };
}

export function runTitle({ name, point }: ModelRun): Message {
  const { en, ko } = describePoint(point);
  return { en: `${name}: ${en}`, ko: `${name}: ${ko}` };
}

export function figuresTable(run: ModelRun, evaluation: Evaluation, language: Language): Table {
  const say = inLanguage(language);
  const { contrastPairs, published } = run === evaluation.runs[0] ? evaluation : ({} as Partial<Evaluation>);
  const { worstSite } = run;
  const rows = [
    ['', say('Value', '값'), say('95% interval', '95% 구간'), say('Count', '개수')],
    [say('Accuracy by word', '낱말 정확도'), ...rate(run.accuracy)],
    [say('  revert words', '  되돌릴 낱말'), ...rate(run.revertAccuracy)],
    [say('  keep words', '  유지할 낱말'), ...rate(run.keepAccuracy)],
    [say('Coverage at 5%', '오류 5%에서의 커버리지'), ...estimate(run.coverage, 3)],
    [say('  unseen words', '  처음 보는 낱말'), ...estimate(run.unseenCoverage, 3)],
    ['ECE', fixed(run.ece, 3)],
    [say('Revert words auto-fixed (recall)', '자동 수정한 되돌릴 낱말(재현율)'), ...rate(run.recall)],
    [say('  share of their uses', '  용례 기준'), percent(run.fixedUses)],
    [
      say('  words that other sites write in Hangul', '  다른 사이트가 한글로도 쓰는 낱말'),
      ...rate(run.tempting.recall),
    ],
    [say('Precision of auto-fixes', '자동 수정의 정밀도'), ...rate(run.precision)],
    [say('Revert words fixed or reported', '수정하거나 보고한 되돌릴 낱말'), ...rate(run.revertFlagged)],
    [
      say('  words that other sites write in Hangul', '  다른 사이트가 한글로도 쓰는 낱말'),
      ...rate(run.tempting.revertFlagged),
    ],
    [say('Keep words harmed', '잘못 건드린 유지할 낱말'), ...rate(run.harmed, 2)],
    [say('  one-sided 95% bound', '  단측 95% 상한'), percent(run.harmBound, 2)],
    [say('Keep words fixed or reported', '수정하거나 보고한 유지할 낱말'), ...rate(run.keepFlagged)],
    worstSite && [
      say('Worst site: harmed', '최악의 저장소: 잘못 건드림'),
      ...rate(worstSite.harmed, 2),
      worstSite.site,
    ],
    worstSite && [say('  fixed or reported', '  수정하거나 보고'), ...rate(worstSite.keepFlagged)],
    published && [
      say('Published posts wrongly edited', '잘못 고칠 기존 글'),
      ...rate(published.wronglyEdited, 2),
    ],
    published && [say('  with any auto-fix', '  자동 수정이 있는 글'), ...rate(published.edited)],
    published && [say('  warnings for each post', '  글당 경고'), fixed(published.warningsPerPost)],
    contrastPairs && [
      say('Contrast pairs, unseen wordings', '대조 쌍, 처음 보는 표현'),
      ...rate(contrastPairs),
    ],
  ];
  return rows.filter((row) => row !== undefined);
}

export function reliabilityTable(run: ModelRun, language: Language): Table {
  const say = inLanguage(language);
  return [
    [
      say('P(revert)', '되돌릴 확률'),
      say('Words', '낱말'),
      say('Predicted', '예측'),
      say('Observed', '실제'),
    ],
    ...run.reliability.map((bin) => [
      `${fixed(bin.from, 1)} – ${fixed(bin.to, 1)}`,
      String(bin.words),
      fixed(bin.predicted),
      fixed(bin.observed),
    ]),
  ];
}

export function comparisonTable({ runs, baselines }: Evaluation, language: Language): Table {
  const say = inLanguage(language);
  const row = (name: Message, summary: Summary): string[] => [
    name[language],
    ...[summary.accuracy, summary.revertAccuracy, summary.keepAccuracy].map(({ value }) => percent(value)),
    ...[summary.coverage.value, summary.unseenCoverage.value].map((value) => fixed(value)),
    fixed(summary.ece, 3),
    ...[summary.recall, summary.precision].map(({ value }) => percent(value)),
    percent(summary.harmed.value, 2),
  ];
  return [
    [
      '',
      ...say(
        'Accuracy,Revert,Keep,Coverage,Unseen,ECE,Recall,Precision,Harmed',
        '정확도,되돌림,유지,커버리지,처음 봄,ECE,재현율,정밀도,잘못 건드림',
      ).split(','),
    ],
    ...runs.map((run) => row(runName(run), run)),
    ...baselines.map((baseline) => row(baseline.name, baseline)),
  ];
}

export function costTable({ runs, counts }: Evaluation, language: Language): Table {
  const say = inLanguage(language);
  return [
    [
      '',
      ...say('Requests,Cached,ms each,Tokens in,Tokens out', '요청,캐시,건당 ms,입력 토큰,출력 토큰').split(
        ',',
      ),
    ],
    ...runs.map((run) => {
      const { requests, cached, milliseconds, inputTokens, outputTokens } = run.cost;
      const each =
        requests + cached === 0
          ? fixed(milliseconds / counts.sentences, 3)
          : fixed(milliseconds / requests, 0);
      return [
        runName(run)[language],
        String(requests),
        String(cached),
        each,
        String(inputTokens),
        String(outputTokens),
      ];
    }),
  ];
}

export function warningsOf({ runs }: Evaluation): Message[] {
  return runs.flatMap((run) => {
    const { en, ko } = runName(run);
    const answer = run.revertAccuracy.count > 0 ? 'revert' : 'keep';
    const balanced = percent((run.revertAccuracy.value + run.keepAccuracy.value) / 2);
    return [
      ...(run.hasOneAnswer
        ? [
            {
              en: `${en} gives one answer (${answer}) to everything.`,
              ko: `${ko}: 모든 낱말에 같은 답(${answer})을 합니다.`,
            },
          ]
        : []),
      ...(run.losesToMajority
        ? [
            {
              en: `${en} loses to the majority class on accuracy by word (classes weighted equally: ${balanced} against 50%).`,
              ko: `${ko}: 낱말 정확도가 다수 클래스보다 낮습니다(두 클래스에 같은 가중치를 주면 ${balanced} 대 50%).`,
            },
          ]
        : []),
    ];
  });
}
