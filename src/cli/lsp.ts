import { createConnection } from 'vscode-languageserver/node';
import { languageOf } from '../host.ts';
import { serve } from '../lsp/server.ts';
import type { Command } from './command.ts';

export const command: Command = {
  // Editors pass these. The library reads the second by itself, and exits when that process does.
  options: { stdio: { type: 'boolean' }, clientProcessId: { type: 'string' } },
  takesPositionals: false,
  help: {
    en: `Usage: gate lsp [--stdio]

Serves the Language Server Protocol on standard input and output. Your editor starts it:
findings while you type, the reason on hover, and quick fixes for "fix" and "always keep".
`,
    ko: `사용법: gate lsp [--stdio]

표준 입출력으로 언어 서버(LSP)를 실행합니다. 편집기가 자동으로 실행하는 명령입니다.
입력하는 동안 검사하고, 커서를 올리면 근거를 보여 주며, 빠른 수정(고치기, 항상 그대로 두기)을 제공합니다.
`,
  },
  async run(args, { env, allowedOrigins, language }) {
    serve(createConnection(process.stdin, process.stdout), { env, allowedOrigins }, (locale) =>
      args.flag('lang') || language === 'ko' ? language : languageOf({ LANG: locale ?? language }),
    );
    return 0;
  },
};
