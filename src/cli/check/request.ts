import { GateError } from '../../base/message.ts';
import { FORMATS } from '../../report/formats.ts';
import type { Report } from '../../report/report.ts';
import { type Arguments, badValue, type Command, type Context, oneOf, wholeNumber } from '../command.ts';

export const CHECK_OPTIONS: Command['options'] = {
  fix: { type: 'boolean' },
  diff: { type: 'boolean' },
  interactive: { type: 'boolean' },
  staged: { type: 'boolean' },
  since: { type: 'string' },
  'stdin-filename': { type: 'string' },
  'no-baseline': { type: 'boolean' },
  all: { type: 'boolean' },
  format: { type: 'string' },
  'max-warnings': { type: 'string' },
};

/** What a command line asks of `gate check`. */
export interface CheckRequest {
  readonly paths: readonly string[];
  /** The name under which standard input is checked, if it is. */
  readonly inputName: string | undefined;
  readonly since: string | undefined;
  readonly isStaged: boolean;
  readonly isInteractive: boolean;
  readonly shouldFix: boolean;
  readonly shouldDiff: boolean;
  readonly ignoresBaseline: boolean;
  readonly all: boolean;
  readonly format: (report: Report, context: Context) => string;
  readonly isForPeople: boolean;
  readonly maxWarnings: number | undefined;
}

const CLASHES: Readonly<Record<string, readonly string[]>> = {
  diff: ['fix', 'format', 'interactive'],
  interactive: ['staged', 'format', 'stdin-filename'],
  'stdin-filename': ['staged', 'since'],
};

export function requestOf(args: Arguments): CheckRequest {
  const formatName = args.value('format') ?? 'text';
  const format = FORMATS.get(formatName);
  if (format === undefined) throw badValue('format', formatName, oneOf(FORMATS.keys()));
  const isGiven = (option: string): boolean =>
    option === 'format' ? formatName !== 'text' : args.flag(option);
  for (const [option, others] of Object.entries(CLASHES)) {
    const other = isGiven(option) ? others.find(isGiven) : undefined;
    if (other === undefined) continue;
    throw new GateError({
      en: `--${option} does not go with --${other}`,
      ko: `--${option} 옵션과 --${other} 옵션은 함께 쓸 수 없습니다`,
    });
  }
  const inputName = args.value('stdin-filename');
  if (args.positionals.some((path) => (path === '-') === (inputName === undefined))) {
    throw new GateError({
      en: 'standard input needs --stdin-filename NAME, and no other path',
      ko: '표준 입력을 검사하려면 다른 경로 없이 --stdin-filename 이름을 적어 주세요',
    });
  }
  return {
    paths: args.positionals,
    inputName,
    since: args.value('since'),
    isStaged: args.flag('staged'),
    isInteractive: args.flag('interactive'),
    shouldFix: args.flag('fix'),
    shouldDiff: args.flag('diff'),
    ignoresBaseline: args.flag('no-baseline'),
    all: args.flag('all'),
    format,
    isForPeople: formatName === 'text',
    maxWarnings: wholeNumber(args, 'max-warnings'),
  };
}
