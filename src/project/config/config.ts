import type { ServerConfig } from '../../decide/types.ts';
import type { RuleSet } from '../../style/rules/types.ts';
import type { Kind } from '../../terms/kinds.ts';

export const CONFIG_FILE = '.gate.yml';
export const DEFAULT_ERROR_BUDGET = 0.005;

export interface Config extends RuleSet {
  /** Empty admits all Markdown. */
  readonly include: readonly string[];
  readonly exclude: readonly string[];
  readonly guides: readonly string[];
  readonly extends: readonly string[];
  /** `warn` is never an error or a fix. */
  readonly checks: Readonly<Record<Kind, 'on' | 'warn' | 'off'>>;
  readonly errorBudget: number;
  readonly model?: ServerConfig;
}

export const DEFAULT_CONFIG: Config = {
  include: [],
  exclude: [],
  guides: [],
  extends: [],
  terms: [],
  keep: [],
  checks: {
    spelling: 'on',
    spacing: 'on',
    case: 'on',
    'to-hangul': 'on',
    'to-english': 'on',
    translation: 'on',
  },
  errorBudget: DEFAULT_ERROR_BUDGET,
};

/** Under `extends`, a name with a dot or a slash is a file's, and any other is a preset's. */
export const FILE_NAME = /[./\\]/;

export function glossariesOf(config: Config): string[] {
  return config.extends.filter((name) => FILE_NAME.test(name));
}
