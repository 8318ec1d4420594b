#!/usr/bin/env node
// The gate for pre-commit and the action, which fetch this repository and install nothing. It builds on first use.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const root = new URL('../../', import.meta.url);

// The build writes this file last, so one that was interrupted starts again.
if (!existsSync(new URL('dist/NOTICES.txt', root)))
  execFileSync(process.execPath, ['scripts/build/prepare.js'], { cwd: root, stdio: ['ignore', 2, 2] });
await import(new URL('dist/gate.js', root));
