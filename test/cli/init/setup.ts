import { chmodSync, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { findPackages } from '../../../src/cli/init/packages.ts';
import { type Setup, setupOf } from '../../../src/cli/init/setup.ts';
import { findSite } from '../../../src/project/site.ts';
import { makeSite } from '../../support/site.ts';

/** A package manager such as `pnpm 12.0.0` that only notes its calls. */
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
  const quiet = { print() {}, notify() {}, progress: (_, items) => items };
  const context = {
    ...quiet,
    cwd: root,
    env: {},
    language: 'en',
    hasColor: false,
    allowedOrigins: [],
  } as const;
  const setup: Setup = {
    ...setupOf(context, await findSite(root), true),
    leave: (step, text) => void steps.push(text ?? step.en),
  };
  const packages = await findPackages(root, site.root);
  const read = (path: string) => (existsSync(join(site.root, path)) ? site.read(path) : undefined);
  return { ...site, setup, packages, steps, read, calls: () => read('calls')?.trimEnd().split('\n') ?? [] };
}
