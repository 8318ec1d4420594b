import { GateError } from '../base/message.ts';
import type { Command } from './command.ts';

export const command: Command = {
  options: {},
  takesPositionals: true,
  help: { en: 'Usage: gate eval', ko: '사용법: gate eval' },
  run() {
    throw new GateError({ en: 'gate eval is being ported', ko: 'gate eval 명령은 옮기는 중입니다' });
  },
};
