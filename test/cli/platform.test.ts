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

test('so does the remark plugin, and remarkCandidates needs none', () => {
  const { site, node } = installedCopy({ hasParser: false });
  site.write({
    ...FILES,
    'build.mjs': `import remarkGate, { remarkCandidates } from 'loanword-gate';
      const tree = { type: 'root', children: [] };
      for (const lang of ['en', 'ko']) {
        const file = { cwd: process.cwd(), path: 'draft.md', value: '새 로더를 붙인다.', data: {} };
        await remarkGate({ lang })(tree, file).catch((error) => console.log(error.message));
        remarkCandidates()(tree, file);
        console.log(file.data.loanwords.words.candidates[0].text);
      }`,
  });
  expect(node('build.mjs').stdout.split('\n')).toEqual([
    expect.stringMatching(/^loanword-gate: the Markdown parser, satteri, has no binary /),
    '로더',
    expect.stringMatching(/^loanword-gate: 마크다운 파서 satteri의 /),
    '로더',
    '',
  ]);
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
