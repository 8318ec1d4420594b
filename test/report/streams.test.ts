import { expect, test } from 'vitest';
import { GATE, makeSite, PICKER_RULE } from '../support/site.ts';

test.each([
  ['text', { FORCE_COLOR: '1', NO_COLOR: '' }, true],
  ['text', { FORCE_COLOR: '1', NO_COLOR: '1' }, false],
  ['text', { NO_COLOR: '' }, false],
  ['github', { FORCE_COLOR: '1', NO_COLOR: '' }, false],
  ['sarif', { FORCE_COLOR: '1', NO_COLOR: '' }, false],
])('colour in %s with %j: %s', (format, env, hasColor) => {
  const site = makeSite({ '.gate.yml': PICKER_RULE, 'a.md': '피커를 연다.\n' });
  const { stdout } = site.gate(['check', '--format', format], { env });
  expect(stdout).toContain('picker');
  expect(stdout.includes('\u001B[')).toBe(hasColor);
});

test.each(['text', 'github', 'sarif'])('%s is whole in a pipe, and silent when the pipe closes', (format) => {
  const site = makeSite({ '.gate.yml': PICKER_RULE, 'a.md': '피커를 연다.\n\n'.repeat(2000) });
  const piped = (reader: string) =>
    site.run('bash', [
      '-o',
      'pipefail',
      '-c',
      `"$@" | ${reader}`,
      '-',
      process.execPath,
      GATE,
      'check',
      '--format',
      format,
    ]);
  expect(piped('head -c 1')).toMatchObject({ status: 1, stderr: '' });
  expect(piped('cat').stdout).toMatch(/(?:mends 2000\.|\]\}\]\})\n$/);
});
