import type { ParseArgsConfig } from 'node:util';
import { GateError, type Message, oneOf } from '../base/message.ts';
import type { ModelAccess } from '../project/open-model.ts';
import type { Style } from '../report/report.ts';

export type ExitStatus = 0 | 1 | 2;

/** The process as a command sees it. */
export interface Context extends Style, ModelAccess {
  readonly cwd: string;
  /** To standard output, as it is. Pass users' text through `printable` first. */
  readonly print: (text: string) => void;
  /** One line to standard error, made printable. A repeated notice is dropped. */
  readonly notify: (notice: Message) => void;
  /** Passes items through, and counts them on a terminal once the work has taken a while. */
  readonly progress: <Item>(label: Message, items: readonly Item[]) => Iterable<Item>;
}

export interface Arguments {
  readonly positionals: readonly string[];
  readonly flag: (name: string) => boolean;
  /** The last value given. */
  readonly value: (name: string) => string | undefined;
  readonly values: (name: string) => readonly string[];
}

export interface Command {
  readonly options: NonNullable<ParseArgsConfig['options']>;
  readonly takesPositionals: boolean;
  readonly help: Message;
  readonly run: (args: Arguments, context: Context) => Promise<ExitStatus>;
}

export function badValue(option: string, value: string, expected: Message): GateError {
  return new GateError({
    en: `--${option} must be ${expected.en}, not "${value}"`,
    ko: `--${option} 값이 잘못되었습니다("${value}"). 올바른 값: ${expected.ko}`,
  });
}

export function textOrJson(args: Arguments): 'text' | 'json' {
  const format = args.value('format') ?? 'text';
  if (format === 'text' || format === 'json') return format;
  throw badValue('format', format, oneOf(['text', 'json']));
}

export function wholeNumber(args: Arguments, option: string): number | undefined {
  const value = args.value(option);
  if (value === undefined) return undefined;
  if (!/^\d+$/.test(value)) throw badValue(option, value, { en: 'a whole number', ko: '0 이상의 정수' });
  return Number(value);
}
