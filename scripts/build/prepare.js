// Plain JavaScript, because it may run before tsx is installed.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

function npm(words) {
  // Standard output belongs to `npm pack`, which prints the tarball's name there.
  execSync(`npm ${words} --global=false --no-audit --no-fund`, {
    stdio: ['ignore', 2, 2],
    env: { ...process.env, ONNXRUNTIME_NODE_INSTALL: 'skip' },
  });
}

// bun, `npm install --global`, pre-commit and the action leave a clone without its dependencies.
const isBare = !existsSync('node_modules/tsx');
if (isBare) npm('ci --include=dev --ignore-scripts');
npm('run build --silent');
if (isBare) npm('prune --omit=dev --omit=peer --ignore-scripts --no-save');
