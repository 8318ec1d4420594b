import { execSync } from 'node:child_process';

/** Standard output is left to `npm pack`, which prints the tarball's name there, and to the gate's report. */
export function npm(words, cwd) {
  execSync(`npm ${words} --global=false --no-audit --no-fund`, {
    cwd,
    stdio: ['ignore', 2, 2],
    env: { ...process.env, ONNXRUNTIME_NODE_INSTALL: 'skip' },
  });
}
