import { claim, type Claim } from './claims.ts';
import { has, NEGATIONS } from './clauses.ts';
import { labelOf } from './labels.ts';
import { memoised } from './memo.ts';
import { phrasesOf } from './phrases.ts';
import type { Token } from './tokens.ts';

type Purpose = 'wanted' | 'banned' | 'korean' | 'source' | 'reading' | 'note' | 'unknown';

export interface Column {
  readonly purpose: Purpose;
  /** The script that its header asks for. */
  readonly rule: Claim | undefined;
  /** Its header is a rule for the words under it: 영어로 쓰는 용어. */
  readonly isList: boolean;
  /** Its cells may answer its header with yes or no: 음차 여부. */
  readonly isQuestion: boolean;
  /** The script that a yes stands for. Without one, a yes approves the row's word as it is written. */
  readonly asked: Claim | undefined;
}

const NAMED: readonly (readonly [Purpose, RegExp])[] = [
  ['reading', /읽|발음|pronunc|reading|read as/i],
  ['note', /비고|설명|이유|사유|근거|메모|참고|뜻|의미|정의|논의|출처|예문|분류|기본값|^번호$/],
  ['note', /note|desc|reason|why|comment|meaning|definition|remark|default|^(?:no\.?|#)$/i],
  ['banned', /정규|패턴|(?:^|\s|수정|변경|교정)전$|이전|기존|현행|예전|초안|대신$|말고$/],
  ['banned', /before|pattern|as-is|^old|^from$|instead of/i],
  ['wanted', /(?:^|\s|수정|변경|교정)후$|이후|현재|개정|어느|선택|결정|최종|우리(?!말)/],
  ['wanted', /after|to-be|^new|^to$|^do$|target|house|\bour\b|decision|which|choice|instead$/i],
];

function purposeOf(header: string, tokens: readonly Token[], sign: number): Purpose {
  const named = NAMED.find(([, pattern]) => pattern.test(header))?.[0];
  if (named) return named;
  if (sign !== 0) return sign > 0 ? 'wanted' : 'banned';
  if (has(tokens, 'en') || /^en$/i.test(header)) return 'source';
  if (has(tokens, 'ko', 'translate') || /^k[or]$/i.test(header)) return 'korean';
  if (/표기|spelling|form\b/i.test(header) || has(tokens, 'change')) return 'wanted';
  return has(tokens, 'terms', 'spell') || /source|개념|항목|대상|concept/i.test(header)
    ? 'source'
    : 'unknown';
}

export const columnOf = memoised((header): Column => {
  const tokens = phrasesOf(header).filter(({ kind }) => kind !== 'either');
  const { rule, sign } = labelOf(tokens);
  const asksTranslation = has(tokens, 'translate') ? claim('hangul', 'translate') : undefined;
  return {
    purpose: purposeOf(header, tokens, sign),
    rule,
    isList: has(tokens, 'write', 'keep', 'terms', ...NEGATIONS),
    asked: rule ?? asksTranslation,
    isQuestion: !!(rule ?? asksTranslation) || has(tokens, 'good', 'bad', 'use'),
  };
});

const YES = /^(?:[oy✅✔✓☑⭕○◯👍]\uFE0F?|yes|true|예|네|함|허용|가능|권장|사용|ok|allowed)$/iu;
const NO =
  /^(?:[xn❌✖✗✘×✕🚫⛔👎]\uFE0F?|no|never|false|아니[오요]|안 ?함|금지|불가|비권장|지양|banned|forbidden)$/iu;

/** 1 for a cell that says yes, -1 for no, and 0 for any other. */
export const answerOf = (cell: string): number => Number(YES.test(cell)) - Number(NO.test(cell));
