import type { Message } from '../../base/message.ts';
import { percent } from '../../report/layout.ts';
import { type Actions, type Rate, type RecallName, RECALLS, type Run, type Targets } from '../evaluation.ts';

export type Cell = string | Message;

const shown = ({ count, total }: Rate): string =>
  total === 0 ? '-' : `${percent(count / total)} (${count}/${total})`;
const decimal = (value: number): string => (Number.isNaN(value) ? '-' : value.toFixed(2));

export function nameOf({ name, readsGuides }: Run): Message {
  return readsGuides ? { en: name, ko: name } : { en: `${name}, no guides`, ko: `${name}(가이드 없이)` };
}

export function mistakesOf({ name, mistakes }: Run, most: number): Cell[][] {
  const LABELS = { right: '맞음', unwanted: '불필요', wrong: '틀림' };
  return [
    [
      { en: `Worst mistakes of ${name}`, ko: `${name}의 주요 오판 사례` },
      '',
      '',
      'P',
      { en: 'Where', ko: '위치' },
    ],
    ...mistakes
      .slice(0, most)
      .map(({ text, replacement, expected, action, label, probability, sentence, site }) => [
        `${text} → ${replacement}`,
        action === 'fix' ? { en: 'fixed', ko: '수정' } : { en: 'reported', ko: '지적' },
        expected ? { en: `was ${expected}`, ko: `원래 표기: ${expected}` } : { en: label, ko: LABELS[label] },
        decimal(probability ?? Number.NaN),
        sentence ?? site,
      ]),
  ];
}

const RECALL_TITLES: Readonly<Record<RecallName, Message>> = {
  named: { en: 'Drafts: a word that the guide names', ko: '초안: 가이드에 나온 단어' },
  general: { en: 'Drafts: other terms under a general rule', ko: '초안: 일반 규칙에 해당하는 다른 용어' },
  habit: { en: 'Drafts: a word that the site writes in English', ko: '초안: 사이트가 영어로 쓰는 단어' },
  stray: { en: 'One stray use in a real post', ko: '실제 글에서 한 번만 어긋난 표기' },
};

export function targetsTables({ recall, byScene, byStratum, senses, ...figures }: Targets): Cell[][][] {
  const precision = (title: Message, lines: Targets['byScene']): Cell[][] => [
    [title, ...ACTIONS.slice(0, 2).map(([, column]) => column)],
    ...Object.entries(lines).map(([name, { fixes, warnings }]) => [name, shown(fixes), shown(warnings)]),
  ];
  const recalls = RECALLS.map((name) => {
    const { places: total, fixed, found } = recall[name];
    return [RECALL_TITLES[name], shown({ count: fixed, total }), shown({ count: found, total })];
  });
  return [
    [['', { en: 'Fixed', ko: '수정' }, { en: 'Fixed or reported', ko: '수정 또는 지적' }], ...recalls],
    precision({ en: 'Scene', ko: '상황' }, byScene),
    precision({ en: 'Stratum', ko: '유형' }, byStratum),
    [
      ['', { en: 'Measured', ko: '측정값' }],
      [{ en: 'Warnings that are right', ko: '맞는 경고' }, percent(figures.warningsRight)],
      [
        {
          en: 'Right words that a general rule flags in a draft',
          ko: '초안 한 편당 일반 규칙이 잘못 지적한 단어',
        },
        figures.rightWordsFlagged.toFixed(1),
      ],
      [
        { en: 'Distinct words flagged in a post', ko: '글 한 편당 지적한 단어' },
        figures.wordsPerPost.toFixed(1),
      ],
      [{ en: "Fixed in the site's sense", ko: '같은 뜻으로 썼을 때 수정' }, shown(senses.same)],
      [{ en: 'Fixed in another sense', ko: '다른 뜻으로 썼을 때 수정' }, shown(senses.other)],
    ],
  ];
}

const ACTIONS: readonly (readonly [keyof Actions, Message])[] = [
  ['fixesRight', { en: 'Auto-fixes right', ko: '맞는 자동 수정' }],
  ['warningsRight', { en: 'Warnings right', ko: '맞는 경고' }],
  ['fixed', { en: 'Due and fixed', ko: '고칠 곳 중 수정' }],
  ['found', { en: 'Due and found', ko: '고칠 곳 중 발견' }],
  ['harmed', { en: 'Right words harmed', ko: '잘못 고친 단어' }],
];

export function comparison(runs: readonly Run[]): Cell[][] {
  const rows: (readonly [Cell, (run: Run) => string])[] = [
    ...ACTIONS.map(
      ([key, title]) => [title, ({ actions }: Run) => (actions ? shown(actions[key]) : '-')] as const,
    ),
    ['AUC', ({ auc }) => decimal(auc)],
    [{ en: 'Coverage at 95% right', ko: '정확도 95%일 때 커버리지' }, ({ coverage }) => percent(coverage)],
    [{ en: 'Calibration error', ko: '보정 오차' }, (run) => decimal(run.calibrationError)],
  ];
  const filled = rows.filter(([, of]) => runs.some((run) => of(run) !== '-'));
  return [['', ...runs.map(nameOf)], ...filled.map(([title, of]) => [title, ...runs.map(of)])];
}

export function kindsTable({ name, kinds = {} }: Run): Cell[][] {
  const columns = ACTIONS.slice(0, -1);
  const rows = Object.entries(kinds).map(([kind, own]) => [kind, ...columns.map(([key]) => shown(own[key]))]);
  return [[name, ...columns.map(([, title]) => title)], ...rows];
}
