import { execFile } from 'node:child_process';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { USER_SHELL } from '../support/built-package.ts';
import { makeSite } from '../support/site.ts';

const dependencies = { installed: '1.0.0' };
const devDependencies = { bundled: '1.0.0', tool: '1.0.0' };
const FILES = {
  'package.json': JSON.stringify({ name: 'a', dependencies, devDependencies }),
  'package-lock.json': JSON.stringify({
    lockfileVersion: 3,
    packages: {
      '': { name: 'a', dependencies, devDependencies },
      'node_modules/installed': { version: '1.0.0' },
      'node_modules/bundled': { version: '1.0.0', dev: true },
      'node_modules/tool': { version: '1.0.0', dev: true },
    },
  }),
  'dist/NOTICES.txt': `Notices.\n\n${'-'.repeat(80)}\n\nbundled 1.0.0\n\nMIT\n`,
};

test.each([
  ['bundled', 200, 1, 'bundled: Flaw (high)'],
  ['installed', 200, 1, 'installed: Flaw (high)'],
  ['tool', 200, 0, '0 advisories on its dependencies and 1 bundled'],
  ['bundled', 405, 0, 'COULD NOT AUDIT: the registry has no audit endpoint'],
  ['bundled', 500, 1, 'COULD NOT AUDIT'],
])('an advisory on a %s package, from a registry that answers %i', async (name, status, exit, output) => {
  const advisory = { id: 1, title: 'Flaw', severity: 'high', url: 'x', vulnerable_versions: '*' };
  const registry = createServer((request, response) => {
    const body =
      request.method === 'POST'
        ? { [name]: [advisory] }
        : { name, versions: { '1.0.0': { name, version: '1.0.0' } } };
    response.writeHead(status).end(JSON.stringify(body));
  });
  await new Promise((resolve) => registry.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void registry.close());
  const { root } = makeSite(FILES);
  const env = {
    ...process.env,
    ...USER_SHELL,
    npm_config_registry: `http://127.0.0.1:${registry.address().port}`,
    npm_config_noproxy: '127.0.0.1',
    npm_config_cache: `${root}/cache`,
    npm_config_fetch_retries: '0',
    npm_config_update_notifier: 'false',
  };
  const result = await new Promise((resolve) =>
    execFile(
      process.execPath,
      ['--import', 'tsx', 'scripts/build/audit.ts', root],
      { env },
      (error, stdout) => resolve([error?.code ?? 0, stdout]),
    ),
  );
  expect(result).toEqual([exit, expect.stringContaining(output)]);
});
