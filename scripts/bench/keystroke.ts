// Types into a post under `gate lsp`, and prints the median seconds from the end of the pause to the diagnostics.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { createProtocolConnection } from 'vscode-languageserver-protocol/node';
import { median } from './timing.ts';

const PAUSE_SECONDS = 0.15;
const TYPED = '새로 쓰는 문장을 한 글자씩 적습니다';

const [command = '', path = ''] = process.argv.slice(2);
const server = spawn(process.execPath, [command, 'lsp'], { stdio: ['pipe', 'pipe', 'inherit'] });
const connection = createProtocolConnection(server.stdout, server.stdin);
connection.listen();
await connection.sendRequest('initialize', { processId: null, rootUri: null, capabilities: {} });

function secondsAfter(method: string, parameters: object): Promise<number> {
  const start = performance.now();
  void connection.sendNotification(method, parameters);
  return new Promise((resolve) =>
    connection.onNotification('textDocument/publishDiagnostics', () =>
      resolve((performance.now() - start) / 1000 - PAUSE_SECONDS),
    ),
  );
}

const uri = pathToFileURL(path).href;
const text = `${readFileSync(path, 'utf8')}\n`;
await secondsAfter('textDocument/didOpen', {
  textDocument: { uri, languageId: 'markdown', version: 0, text },
});
const times: number[] = [];
for (let version = 1; version <= TYPED.length; version++) {
  const contentChanges = [{ text: text + TYPED.slice(0, version) }];
  times.push(
    await secondsAfter('textDocument/didChange', { textDocument: { uri, version }, contentChanges }),
  );
}
console.log(`${times.length} keystrokes, ${median(times)} s each`);
server.kill();
