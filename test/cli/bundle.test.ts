import { expect, test } from 'vitest';
import { habitPosts, makeSite } from '../support/site.ts';

test.each(['native', 'wasm'])('V8 knows every flag, and so prints nothing, on the %s runtime', (runtime) => {
  const site = makeSite({ ...habitPosts(['loader']), 'new.md': '이 로더는 설정 파일을 읽는다.\n' });
  expect(site.gate(['check', 'new.md'], { env: { GATE_RUNTIME: runtime } })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('로더 → loader'),
    stderr: '',
  });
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
