import type { BaseIssue } from 'valibot';
import type { Message } from '../../base/message.ts';
import { KINDS } from '../../terms/kinds.ts';
import {
  checksSchema,
  CONFIG_VERSION,
  configSchema,
  LEVELS,
  modelSchema,
  PRESETS,
  SEVERITIES,
  termSchema,
} from './schema.ts';

export interface Problem {
  readonly path: readonly (string | number)[];
  readonly message: Message;
}

const WORDS: Message = {
  en: 'text, or a list of texts (put numbers in quotes)',
  ko: '문자열 또는 문자열 목록(숫자는 따옴표로 감싸세요)',
};
const TEXT: Message = { en: 'text that is not empty', ko: '비어 있지 않은 문자열' };
const either = (options: readonly string[]): Message => ({
  en: options.join(' or '),
  ko: options.join(' 또는 '),
});

const EXPECTED: Readonly<Record<string, Message>> = {
  include: WORDS,
  exclude: WORDS,
  guides: WORDS,
  keep: WORDS,
  not: WORDS,
  extends: {
    en: `${PRESETS.join(', ')} or a file such as ./glossary.csv`,
    ko: `${PRESETS.join(', ')} 또는 ./glossary.csv 같은 파일`,
  },
  severity: either(SEVERITIES),
  checks: { en: 'a map such as { case: off }', ko: '{ case: off } 같은 키와 값' },
  ...Object.fromEntries(KINDS.map((kind) => [kind, either(LEVELS)])),
  question: either(['noul', 'choice']),
  terms: { en: 'a list of entries with use and not', ko: 'use와 not이 있는 항목의 목록' },
  model: { en: 'a map with url and name', ko: 'url과 name 키가 있는 항목' },
  errorBudget: {
    en: 'a number above 0 and at most 0.2, such as 0.005',
    ko: '0보다 크고 0.2 이하인 수(예: 0.005)',
  },
  version: {
    en: `${CONFIG_VERSION}; a later format needs a newer loanword-gate`,
    ko: `${CONFIG_VERSION}(이후 버전의 형식을 읽으려면 loanword-gate를 업데이트하세요)`,
  },
};

function keysUnder(section: string | number | undefined): string {
  const sections = { terms: termSchema, model: modelSchema, checks: checksSchema };
  const schema = Object.entries(sections).find(([name]) => name === section)?.[1] ?? configSchema;
  return Object.keys(schema.entries).join(', ');
}

function messageFor(issue: BaseIssue<unknown>, path: Problem['path']): Message {
  const key = path.findLast((step) => typeof step === 'string');
  if (key === undefined || Array.isArray(issue.path?.[0]?.input))
    return { en: 'expected keys such as include or terms', ko: 'include, terms 같은 키로 작성해야 합니다' };
  if (issue.expected === 'never') {
    const known = keysUnder(path.length > 1 ? path[0] : undefined);
    return {
      en: `unknown key "${key}" (known: ${known})`,
      ko: `알 수 없는 키: "${key}" (쓸 수 있는 키: ${known})`,
    };
  }
  if (issue.input === undefined) return { en: `"${key}" is missing`, ko: `"${key}" 키가 없습니다` };
  const expected = EXPECTED[key] ?? TEXT;
  const given =
    typeof issue.input === 'string' ? issue.input : issue.issues?.find((inner) => inner.path)?.input;
  const shown = given === undefined || given === '' ? '' : JSON.stringify(given);
  return {
    en: `"${key}" must be ${expected.en}${shown && `, not ${shown}`}`,
    ko: `"${key}" 값이 잘못되었습니다${shown && `(${shown})`}. 올바른 값: ${expected.ko}`,
  };
}

/** A misspelt key also leaves the right one missing, and the misspelling is the cause. */
export function mainProblem(issues: readonly [BaseIssue<unknown>, ...BaseIssue<unknown>[]]): Problem {
  const pathOf = (issue: BaseIssue<unknown>): Problem['path'] =>
    issue.path?.map((step) => step.key as string | number) ?? [];
  const issue =
    issues.find((each) => pathOf(each)[0] === 'version') ??
    issues.find((each) => each.expected === 'never') ??
    issues[0];
  return { path: pathOf(issue), message: messageFor(issue, pathOf(issue)) };
}
