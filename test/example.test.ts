import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ENV } from './support/site.ts';

const DRAFT = 'posts/2025-06-22-draft.md';

test('the example shows a kept word, a fix by rule, a fix by the model and a report', () => {
  const before = readFileSync(`examples/blog/${DRAFT}`, 'utf8');
  const args = ['--import', 'tsx', 'scripts/example.ts', '--all', '--format', 'json'];
  const { status, stdout } = spawnSync(process.execPath, args, { env: ENV, encoding: 'utf8' });
  const findings: Record<string, unknown>[] = JSON.parse(stdout).findings;

  expect(
    findings
      .filter(({ action, text }) => action !== 'keep' || text === '콜 스택')
      .map(({ path, line, text, replacement, source, action }) => [
        path,
        line,
        text,
        replacement,
        source,
        action,
      ]),
  ).toEqual([
    [DRAFT, 7, '콜 스택', 'call stack', 'rule', 'keep'],
    [DRAFT, 9, '쓰레드', '스레드', 'rule', 'fix'],
    [DRAFT, 10, '로더', 'loader', 'model', 'fix'],
    [DRAFT, 12, '쓰레드', '스레드', 'rule', 'report'],
  ]);
  expect(status).toBe(0);
  expect(readFileSync(`examples/blog/${DRAFT}`, 'utf8')).toBe(before);
});

test.each([
  ['README.md', 'en'],
  ['README.ko.md', 'ko'],
])('%s shows what the example prints', (readme, language) => {
  const args = ['--import', 'tsx', 'scripts/example.ts', '--lang', language];
  const { stdout } = spawnSync(process.execPath, args, { env: ENV, encoding: 'utf8' });
  expect(/^```text\n(.*?)^```$/ms.exec(readFileSync(readme, 'utf8'))?.[1]).toBe(stdout);
});
