import { parseArgs } from 'node:util';
import { GateError } from '../base/message.ts';
import type { Arguments, Command } from './command.ts';

const COMMON_OPTIONS: Command['options'] = {
  lang: { type: 'string' },
  'allow-origin': { type: 'string', multiple: true },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
};

export interface CommandLine extends Arguments {
  /** Throws for an option that is unknown, or that lacks or should lack a value. */
  readonly validate: () => void;
}

/** Node's own complaints come in English only, so it parses leniently and the complaints are ours. */
export function readArguments(argv: readonly string[], own: Command['options'] = {}): CommandLine {
  const options = { ...COMMON_OPTIONS, ...own };
  const { tokens, positionals } = parseArgs({ args: [...argv], options, strict: false, tokens: true });
  const given = tokens.filter((token) => token.kind === 'option');
  const values = (name: string): string[] =>
    given.flatMap((token) => (token.name === name ? (token.value ?? []) : []));
  return {
    positionals,
    values,
    value: (name) => values(name).at(-1),
    flag: (name) => given.some((token) => token.name === name),
    validate() {
      for (const { name, rawName, value, inlineValue } of given) {
        const type = Object.hasOwn(options, name) ? options[name]?.type : undefined;
        if (type === undefined) {
          throw new GateError({
            en: `unknown option ${rawName} (see --help)`,
            ko: `알 수 없는 옵션: ${rawName} (--help 참고)`,
          });
        }
        if (type === 'string' && (value === undefined || (!inlineValue && value.startsWith('--')))) {
          throw new GateError({ en: `${rawName} needs a value`, ko: `${rawName} 옵션에는 값이 필요합니다` });
        }
        if (type === 'boolean' && value !== undefined) {
          throw new GateError({
            en: `${rawName} takes no value`,
            ko: `${rawName} 옵션에는 값을 지정할 수 없습니다`,
          });
        }
      }
    },
  };
}
