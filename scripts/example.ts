import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { assetPath } from '../src/host.ts';

// `--fix` edits the draft, so it runs on a copy and the example stays as it is.
const copy = mkdtempSync(join(tmpdir(), 'gate-example-'));
try {
  cpSync(assetPath('examples/blog'), copy, { recursive: true });
  const args = ['check', '--fix', ...process.argv.slice(2)];
  console.error(`$ gate ${args.join(' ')}    # in a copy of examples/blog\n`);
  const { status } = spawnSync(process.execPath, [assetPath('dist/gate.js'), ...args], {
    cwd: copy,
    stdio: 'inherit',
  });
  process.exitCode = status ?? 2;
} finally {
  rmSync(copy, { recursive: true, force: true });
}
