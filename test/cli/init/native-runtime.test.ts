import { chmodSync, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { editFile } from '../../../src/project/edit-file.ts';
import { findSite } from '../../../src/project/site.ts';
import { offerNativeRuntime } from '../../../src/cli/init/node-files.ts';
import { makeSite } from '../../support/site.ts';

const INSTALL = expect.stringMatching(/^skip: install -D onnxruntime-node@/);

test.runIf(process.platform === 'linux').each([
  ['10.9.2', 'onnxruntime-node-install=skip\n', [INSTALL]],
  ['11.19.1', undefined, [': pkg set --json allowScripts.onnxruntime-node=false', INSTALL]],
])(
  'npm %s is kept from downloading CUDA in a way that it does not warn about',
  async (version, npmrc, calls) => {
    const site = makeSite({
      'package.json': '{}\n',
      'node_modules/loanword-gate/package.json': '{}\n',
      'bin/npm': `#!/bin/sh\n[ "$1" = --version ] && echo ${version} || echo "$ONNXRUNTIME_NODE_INSTALL: $*" >> calls\n`,
    });
    chmodSync(join(site.root, 'bin/npm'), 0o755);
    vi.stubEnv('PATH', join(site.root, 'bin') + delimiter + process.env['PATH']);
    vi.stubEnv('ONNXRUNTIME_NODE_INSTALL', '');
    onTestFinished(() => void vi.unstubAllEnvs());

    await offerNativeRuntime({
      site: await findSite(site.root),
      env: {},
      language: 'en',
      say() {},
      leave() {},
      wrote() {},
      confirm: async () => true,
      edit: (path, change) => editFile(site.root, path, change),
    });
    expect(existsSync(join(site.root, '.npmrc')) ? site.read('.npmrc') : undefined).toBe(npmrc);
    expect(site.read('calls').trimEnd().split('\n')).toEqual(calls);
  },
);
