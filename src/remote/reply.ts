import * as v from 'valibot';
import { GateError, type Message } from '../base/message.ts';
import { parseJson } from '../project/stored-file.ts';
import type { Answer, Question } from './questions.ts';

export interface Reply {
  /** Who answered. */
  readonly version: string;
  /** Which of its models a routing server chose. */
  readonly checkpoint?: string;
  /** One for each question, in order. */
  readonly answers: readonly Answer[];
  readonly inputTokens: number;
  readonly outputTokens: number;
  /** Of the attempt that succeeded. */
  readonly milliseconds: number;
}

/** Makes a server's words safe to print. */
export type Clean = (text: string) => string;

/** Servers round to two decimals. */
const SUM_TOLERANCE = 0.05;

const probability = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const tokens = v.nullish(v.pipe(v.number(), v.finite(), v.minValue(0)), 0);
const envelope = v.object({
  model: v.pipe(v.string(), v.regex(/^[^\p{C}\p{Zl}\p{Zp}]{1,200}$/u)),
  answers: v.record(v.string(), v.unknown()),
  /** Kev says it here, and Laya in `usage`. */
  truncated: v.nullish(v.unknown()),
  routing: v.fallback(v.optional(v.object({ model: v.string() })), undefined),
  usage: v.nullish(
    v.object({ input_tokens: tokens, output_tokens: tokens, truncated: v.nullish(v.unknown()) }),
    {},
  ),
});

/** Neutral, because some servers put the id in the prompt. */
export function questionId(index: number): string {
  return `q${index + 1}`;
}

export function parseReply(
  body: string,
  questions: readonly Question[],
  clean: Clean,
): Omit<Reply, 'milliseconds'> {
  const json = parseJson(body);
  if (json === undefined) {
    throw new GateError({
      en: `The reply is not JSON. Is this a System One server? It begins: "${clean(body)}"`,
      ko: `응답이 JSON이 아닙니다. System One 서버가 맞는지 확인하세요. 응답의 앞부분: "${clean(body)}"`,
    });
  }
  const { model, answers, usage, truncated, routing } = validate(envelope, json, [], clean);
  // Strict mode leaves Laya's name, and drops both reports.
  if (model.startsWith('laya-rl-agent') && !routing && usage.truncated === undefined) {
    throw new GateError({
      en: 'Laya does not say which checkpoint answered, or whether it cut the state short. Start it with LAYA_JEV_STRICT=0.',
      ko: 'Laya가 어느 체크포인트로 답했는지, state가 잘렸는지 알려 주지 않습니다. LAYA_JEV_STRICT=0으로 서버를 시작하세요.',
    });
  }
  if (truncated || usage.truncated) {
    throw new GateError({
      en: 'The server cut the state short (truncated), so its answer ignores evidence. Give it a longer context.',
      ko: '서버에서 state가 잘려(truncated) 근거 일부가 답에 반영되지 않았습니다. 서버의 컨텍스트 길이를 늘리세요.',
    });
  }
  return {
    version: clean(routing ? `${model}/${routing.model}` : model),
    checkpoint: routing?.model,
    answers: questions.map((question, index) =>
      validate(answerSchema(question), answers[questionId(index)], ['answers', questionId(index)], clean),
    ),
    inputTokens: usage.input_tokens,
    outputTokens: usage.output_tokens,
  };
}

function answerSchema(question: Question): v.GenericSchema<unknown, Answer> {
  const type = v.optional(v.literal(question.type));
  if (question.type === 'noul') {
    return v.pipe(
      v.object({ type, noul: probability }),
      v.transform(({ noul }) => ({ yes: noul })),
    );
  }
  const probabilities = v.pipe(
    v.object(v.entriesFromList(Object.keys(question.criteria), probability)),
    v.check((shares) => Math.abs(Object.values(shares).reduce((sum, p) => sum + p, -1)) <= SUM_TOLERANCE),
  );
  return v.pipe(
    v.object({ type, probabilities }),
    v.transform((answer) => answer.probabilities),
  );
}

function validate<T>(schema: v.GenericSchema<unknown, T>, input: unknown, path: string[], clean: Clean): T {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = [...path, v.getDotPath(issue)].filter(Boolean).join('.') || 'body';
  throw new GateError(describeIssue(field, issue, clean));
}

function describeIssue(field: string, issue: v.BaseIssue<unknown>, clean: Clean): Message {
  if (issue.input === undefined) {
    return { en: `The reply lacks ${field}.`, ko: `응답에 ${field} 필드가 없습니다.` };
  }
  if (issue.type === 'check') {
    return {
      en: `The reply's ${field} do not sum to 1.`,
      ko: `응답에서 ${field} 값의 합이 1이 아닙니다.`,
    };
  }
  const found = clean(typeof issue.input === 'string' ? `"${issue.input}"` : issue.received);
  return issue.type === 'min_value' || issue.type === 'max_value'
    ? {
        en: `The reply's ${field} is out of range: ${found}`,
        ko: `응답의 ${field} 값이 범위를 벗어났습니다: ${found}`,
      }
    : {
        en: `The reply's ${field} is not valid: ${found}`,
        ko: `응답의 ${field} 값이 올바르지 않습니다: ${found}`,
      };
}

/** Answers from two versions measure neither of them. */
export function requireSameVersion(known: string | undefined, version: string): void {
  if (known === undefined || known === version) return;
  throw new GateError({
    en: `The model changed during the run, from "${known}" to "${version}". Run again, and pin a version in model.name.`,
    ko: `실행 도중에 모델이 바뀌었습니다("${known}" → "${version}"). model.name에 버전을 고정하고 다시 실행하세요.`,
  });
}

/**
 * Laya picks a checkpoint by each state's script, or takes `laya` for the English one, which cannot read Korean.
 * Its reply says which it picked. From then on the multilingual one is named, unless the user named another.
 */
export function pinnedName(name: string, checkpoint: string | undefined): string {
  const isChosen = /^(?:en|english)$/i.test(name.trim());
  return !isChosen && (checkpoint === 'english' || checkpoint === 'multilingual') ? 'multilingual' : name;
}
