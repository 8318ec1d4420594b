import { GateError } from '../base/message.ts';
import type { Command } from './command.ts';

export const command: Command = {
  options: {},
  takesPositionals: true,
  help: { en: 'Usage: gate calibrate', ko: '사용법: gate calibrate' },
  run() {
    throw new GateError({ en: 'gate calibrate is being ported', ko: 'gate calibrate 명령은 옮기는 중입니다' });
  },
};
