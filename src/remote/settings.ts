import { GateError } from '../base/message.ts';
import type { Environment } from './types.ts';

export interface Limits {
  readonly attemptSeconds: number;
  readonly totalSeconds: number;
  readonly concurrency: number;
}

const DAY_SECONDS = 86_400;

/** A blank variable counts as unset. */
export function setting(env: Environment, name: string): string | undefined {
  return env[name]?.trim() || undefined;
}

export function readLimits(env: Environment): Limits {
  return {
    attemptSeconds: numberSetting(env, 'GATE_SERVER_TIMEOUT', 10, DAY_SECONDS),
    totalSeconds: numberSetting(env, 'GATE_SERVER_DEADLINE', 300, DAY_SECONDS),
    concurrency: Math.ceil(numberSetting(env, 'GATE_SERVER_CONCURRENCY', 4, 64)),
  };
}

function numberSetting(env: Environment, name: string, fallback: number, most: number): number {
  const value = Number(setting(env, name) ?? fallback);
  if (value > 0 && value <= most) return value;
  throw new GateError({
    en: `${name} must be a number above 0 and at most ${most}.`,
    ko: `${name} 값은 0보다 크고 ${most} 이하인 숫자여야 합니다.`,
  });
}
