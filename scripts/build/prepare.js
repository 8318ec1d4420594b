// Plain JavaScript, because it may run before tsx is installed.
import { cpSync, existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { npm } from './npm.js';

/** In a copy, so that no development dependency stays behind, and because tsc emits nothing below node_modules. */
function buildApart() {
  const copy = mkdtempSync(join(tmpdir(), 'gate-prepare-'));
  try {
    const filter = (path) => !['.git', 'node_modules'].includes(basename(path));
    cpSync(process.cwd(), copy, { recursive: true, filter });
    npm('ci --include=dev --ignore-scripts', copy);
    npm('run build --silent', copy);
    // Whole or absent, since its presence is taken for a finished build.
    cpSync(join(copy, 'dist'), 'dist.partial', { recursive: true });
    rmSync('dist', { recursive: true, force: true });
    renameSync('dist.partial', 'dist');
  } finally {
    rmSync(copy, { recursive: true });
  }
}

// bun, `npm install --global`, pre-commit and the action leave a clone without its development dependencies.
if (existsSync('node_modules/tsx')) npm('run build --silent');
else buildApart();
