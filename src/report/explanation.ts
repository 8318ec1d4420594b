import type { Language, Message } from '../base/message.ts';
import type { Gate, Judgement } from '../findings/gate.ts';
import { whyNotFixed } from '../findings/holds.ts';
import { guideReason, habitReason } from '../findings/reasons.ts';
import type { Finding } from '../findings/types.ts';
import type { OpenCase } from '../decide/state/examine.ts';
import { table } from './layout.ts';
import { describePoint } from './operating-point.ts';
import { printable } from './printable.ts';

type Row = readonly [label: Message, value: Message];

const NONE: Message = { en: 'none', ko: '없음' };
const RULE: Message = { en: 'Rule', ko: '규칙' };
const GUIDE: Message = { en: 'Guide', ko: '가이드' };
const ACTIONS: Readonly<Record<Finding['action'], Message>> = {
  fix: { en: 'fix', ko: '자동 수정' },
  report: { en: 'report', ko: '보고만 함' },
  keep: { en: 'keep', ko: '유지' },
};

function evidenceRows({ evidence, rivalReadings }: OpenCase, { probability }: Finding, gate: Gate): Row[] {
  const { habit, siteLean, excerpts } = evidence;
  const point = describePoint(gate.operatingPoint());
  const rivals = rivalReadings.join(', ');
  return [
    [RULE, NONE],
    ...(excerpts.length > 0 ? excerpts.map(guideReason) : [NONE]).map((text): Row => [GUIDE, text]),
    [{ en: 'Habit', ko: '습관' }, habitReason(evidence)],
    [
      { en: 'Related', ko: '관련' },
      {
        en: `relatives in English ${habit.relatedEnglish}, in Hangul ${habit.relatedHangul}; in English phrases ${habit.inPhrases}; posts with it in code ${habit.inCode}`,
        ko: `관련 낱말은 영어 ${habit.relatedEnglish}회, 한글 ${habit.relatedHangul}회; 영어 구 안에 ${habit.inPhrases}회; 코드에 쓴 글 ${habit.inCode}편`,
      },
    ],
    [
      { en: 'Site', ko: '사이트' },
      {
        en: `of words of this kind, ${siteLean.english} mostly in English and ${siteLean.hangul} mostly in Hangul`,
        ko: `같은 종류의 낱말 중 주로 영어 ${siteLean.english}개, 주로 한글 ${siteLean.hangul}개`,
      },
    ],
    ...(rivals
      ? [
          [
            { en: 'Also', ko: '다른 원어' },
            { en: rivals, ko: rivals },
          ] as const,
        ]
      : []),
    [
      { en: 'Probability', ko: '확률' },
      {
        en: `${probability} by ${gate.model.name} (${point.en})`,
        ko: `${probability}, 모델 ${gate.model.name} (${point.ko})`,
      },
    ],
  ];
}

/** Everything behind each finding of a judgement. */
export function explanation({ findings, examination }: Judgement, gate: Gate, language: Language): string {
  const parts = findings.map((finding) => {
    const open = examination.open.find(({ candidate }) => candidate.text === finding.text);
    const why = finding.hold ? ` (${whyNotFixed(finding.hold)[language]})` : '';
    const rows: Row[] = open ? evidenceRows(open, finding, gate) : [[RULE, finding.reason]];
    const verdict = [{ en: 'Verdict', ko: '판정' }[language], ACTIONS[finding.action][language] + why];
    const cells = rows.map(([label, value]) => [label[language], printable(value[language])]);
    const title =
      finding.action === 'keep'
        ? `${finding.text} (${finding.replacement})`
        : `${finding.text} → ${finding.replacement}`;
    return `${printable(title)}\n${table([...cells, verdict])}`;
  });
  return parts.join('\n');
}
