import { expect, test } from 'vitest';
import { startMock } from '../remote/mock.ts';
import { installedCopy } from '../support/installed-copy.ts';
import { habitPosts } from '../support/site.ts';

const FILES = { ...habitPosts(['loader']), 'draft.md': '이 로더의 역할은 크다.\n' };

test.each(['check', 'learn', 'lsp'])('gate %s names a missing parser binary', (command) => {
  const { site, gate } = installedCopy({ hasParser: false });
  site.write(FILES);
  const { status, stderr } = gate([command]);
  expect(stderr).toMatch(/^gate: the Markdown parser, satteri, has no binary [^\n]+\n$/);
  expect(status).toBe(2);
});

test('without WebAssembly, a check that needs the model says so and changes nothing', () => {
  const { site, gate } = installedCopy();
  site.write(FILES);
  const { status, stderr } = gate(['check', '--fix'], ['--jitless']);
  expect(stderr).toMatch(/^gate: the model needs WebAssembly .*--jitless/m);
  expect(stderr).not.toContain('internal error');
  expect([status, site.read('draft.md')]).toEqual([2, FILES['draft.md']]);
});

test('so does one that needs a server', async () => {
  const { site, gate } = installedCopy();
  site.write({ ...FILES, '.gate.yml': `model: { url: '${(await startMock()).url}', name: mock }` });
  expect(gate(['check'], ['--jitless'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('needs WebAssembly to reach a server'),
  });
});
