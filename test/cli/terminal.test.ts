import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ENV, habitPosts, makeSite } from '../support/site.ts';
import { ON_TERMINAL } from '../support/terminal.ts';

test.each([
  ['the Up arrow', '\x1b[A'],
  ['other keys and replies', '\x1bOA\x10\x1b[1;5A\x1b[<0;9;9M\x1b]11;rgb:aaaa/aaaa/aaaa\x07'],
  ['a paste', '\x1b[200~aaa\x1b[201~\x19'],
])('%s cannot answer "always fix" for the next term', async (_, keys) => {
  const site = makeSite({
    ...habitPosts(['메서드', '스레드'], 12),
    '.gate.yml': '',
    'posts/new.md': '메소드를 부른다.\n\n메소드가 끝난다.\n\n쓰레드를 만든다.\n',
  });
  const env = { ...ENV, TERM: 'xterm' };
  const gate = spawn('python3', [...ON_TERMINAL, 'check', '--interactive'], { cwd: site.root, env });
  onTestFinished(() => void gate.kill('SIGKILL'));
  const exit = once(gate, 'exit');
  let output = '';
  gate.stdout.setEncoding('utf8').on('data', (chunk) => (output += chunk));
  const asksAbout = (word: string) =>
    vi.waitFor(() => expect(output).toMatch(new RegExp(`${word}[^]*quit`)), { timeout: 60_000 });

  await asksAbout('메소드');
  gate.stdin.write('a');
  await asksAbout('쓰레드');
  gate.stdin.write(keys);
  // Again and again, since a key that arrives with a terminal's reply is taken for a part of it.
  const quitting = setInterval(() => gate.stdin.write('q'), 200);
  gate.stdin.on('error', () => {});
  await exit.finally(() => clearInterval(quitting));
  expect(site.read('.gate.yml')).toContain('메소드');
  expect(site.read('.gate.yml')).not.toContain('쓰레드');
});
