import { expect, test } from 'vitest';
import { habitPosts, makeSite } from '../support/site.ts';

const PLUGIN = new URL('../../dist/index.js', import.meta.url);

test.skipIf(process.platform === 'win32').each([
  ['the main thread', "import './check.mjs';", 'native'],
  ['a worker', "import { Worker } from 'node:worker_threads'; new Worker('./check.mjs');", 'wasm'],
])('%s loads the native runtime only if it can turn its telemetry off', (_, start, runtime) => {
  const site = makeSite({
    ...habitPosts(['loader']),
    'start.mjs': start,
    'check.mjs': `import { createRequire } from 'node:module';
      import remarkGate from '${PLUGIN}';
      const file = { cwd: process.cwd(), path: 'new.md', value: '새 로더를 붙인다.', data: {}, message: () => ({}) };
      await remarkGate({ failOn: 'never' })({ type: 'root', children: [] }, file);
      const loaded = Object.keys(createRequire(import.meta.url).cache);
      console.log(loaded.some((name) => name.includes('onnxruntime-node')) ? 'native' : 'wasm');`,
  });
  expect(site.run(process.execPath, ['start.mjs'])).toMatchObject({
    stdout: `${runtime}\n`,
    stderr: expect.stringContaining('로더 → loader'),
  });
});
