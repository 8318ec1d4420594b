import { GateError, type Language, type Message, oneOf } from '../base/message.ts';

export interface Options {
  /** The folder from which `.gate.yml` is looked for, as if the command ran there. Default: each file's own. */
  readonly cwd?: string | URL;
  /** The least severe finding that fails the build. Default: `error`. */
  readonly failOn?: 'error' | 'warning' | 'never';
  /** Prints nothing, for a pipeline that shows `file.messages` itself. */
  readonly quiet?: boolean;
  /** The language of messages. Default: the locale's. */
  readonly lang?: Language;
  /** The model servers, other than on this machine, to which drafts may go. */
  readonly allowedOrigins?: readonly string[];
}

interface Expectation {
  readonly text: Message;
  readonly isMet: (value: unknown) => boolean;
}

function among(...values: readonly unknown[]): Expectation {
  return { text: oneOf(values.map(String)), isMet: (value) => values.includes(value) };
}

const EXPECTED: Readonly<Record<keyof Options, Expectation>> = {
  cwd: {
    text: { en: 'a path or a file URL', ko: '경로 또는 file URL' },
    isMet: (value) => typeof value === 'string' || value instanceof URL,
  },
  failOn: among('error', 'warning', 'never'),
  quiet: among(true, false),
  lang: among('en', 'ko'),
  allowedOrigins: {
    text: { en: 'a list of origins', ko: 'origin 목록' },
    isMet: (value) => Array.isArray(value) && value.every((origin) => typeof origin === 'string'),
  },
};

/** Site configs are seldom type-checked, and a misspelt option must not pass for a working one. */
export function checkOptions(options: Options): void {
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(EXPECTED, name)) {
      const known = Object.keys(EXPECTED).join(', ');
      throw new GateError({
        en: `unknown option "${name}" (known: ${known}). Rules belong in .gate.yml`,
        ko: `알 수 없는 옵션: "${name}" (쓸 수 있는 옵션: ${known}). 규칙은 .gate.yml에 적으세요`,
      });
    }
    const { text, isMet } = EXPECTED[name as keyof Options];
    if (value === undefined || isMet(value)) continue;
    throw new GateError({
      en: `the option ${name} must be ${text.en}`,
      ko: `${name} 옵션 값이 잘못되었습니다. 올바른 값: ${text.ko}`,
    });
  }
}
