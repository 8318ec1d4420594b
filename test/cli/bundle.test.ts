import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { BUNDLE_FILE, loadBundle } from '../../src/cli/bundle.ts';
import { habitPosts, makeSite } from '../support/site.ts';

test('bytecode is not used for a bundle that has changed, even at the same length', async () => {
  const { root } = makeSite();
  const folder = pathToFileURL(`${root}/dist/`);
  mkdirSync(folder);
  const bundleWith = (status: number) => {
    writeFileSync(new URL(BUNDLE_FILE, folder), `module.exports.start = async () => ${status}; // end`);
    return loadBundle(folder);
  };
  const first = bundleWith(1);
  expect(await first.start([])).toBe(1);
  first.saveBytecode();
  expect(readdirSync(folder)).toHaveLength(2);
  expect(await loadBundle(folder).start([])).toBe(1);
  expect(await bundleWith(2).start([])).toBe(2);
});

test.each(['native', 'wasm'])('V8 knows every flag, and so prints nothing, on the %s runtime', (runtime) => {
  const site = makeSite({ ...habitPosts(['loader']), 'new.md': '이 로더는 설정 파일을 읽는다.\n' });
  expect(site.gate(['check', 'new.md'], { env: { GATE_RUNTIME: runtime } })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('로더 → loader'),
    stderr: '',
  });
});

test('a run that ends while the runtime is still starting exits with its own status', () => {
  for (const lines of [0, 20, 50, 100, 200, 400, 800]) {
    const site = makeSite({ 'a.md': '읽고 또 읽는다.\n\n'.repeat(lines) });
    expect(site.gate(['check', 'a.md'])).toMatchObject({ status: 0, stderr: '' });
  }
});

test('a bad GATE_RUNTIME is refused only when the model is needed', () => {
  const site = makeSite({
    ...habitPosts(['loader']),
    'new.md': '이 로더는 파일을 읽는다.\n',
    'b.md': '읽는다.\n',
  });
  const env = { GATE_RUNTIME: 'gpu' };
  expect(site.gate(['check', 'b.md'], { env }).status).toBe(0);
  expect(site.gate(['check', 'new.md'], { env })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('must be native or wasm'),
  });
});
