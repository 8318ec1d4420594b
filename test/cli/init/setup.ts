import { chmodSync, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { findPackages } from '../../../src/cli/init/package-manager.ts';
import type { Setup } from '../../../src/cli/init/setup.ts';
import { editFile } from '../../../src/project/edit-file.ts';
import { findSite } from '../../../src/project/site.ts';
import { makeSite } from '../../support/site.ts';

/** A user who says yes, and a package manager such as `pnpm 12.0.0` that only notes its calls. */
export async function setupWith(manager: string, files: Record<string, string>, folder = '.') {
  const [name, version] = manager.split(' ');
  const site = makeSite(files);
  const log = join(site.root, 'calls');
  site.write({
    [`bin/${name}`]: `#!/bin/sh\n[ "$1" = --version ] && echo ${version} || echo "$ONNXRUNTIME_NODE_INSTALL: $*" >> '${log}'\n`,
  });
  chmodSync(join(site.root, 'bin', name), 0o755);
  vi.stubEnv('PATH', join(site.root, 'bin') + delimiter + process.env['PATH']);
  vi.stubEnv('ONNXRUNTIME_NODE_INSTALL', '');
  onTestFinished(() => void vi.unstubAllEnvs());

  const root = join(site.root, folder);
  const steps: string[] = [];
  const setup: Setup = {
    site: await findSite(root),
    packages: await findPackages(root, site.root),
    gateCommand: (words) => `gate ${words}`,
    env: {},
    language: 'en',
    canAsk: true,
    say() {},
    leave: (step, text) => void steps.push(text ?? step.en),
    wrote() {},
    confirm: async () => true,
    edit: (path, change, base = root) => editFile(base, path, change),
  };
  const read = (path: string) => (existsSync(join(site.root, path)) ? site.read(path) : undefined);
  return { ...site, setup, steps, read, calls: () => read('calls')?.trimEnd().split('\n') ?? [] };
}
