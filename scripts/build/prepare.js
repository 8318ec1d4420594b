// Plain JavaScript, because it may run before tsx is installed.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// For `npm install --global GIT_URL`, which is also how pre-commit installs, npm leaves the clone without its dependencies.
if (process.env.npm_config_global === 'true' && !existsSync('node_modules/tsx'))
  execSync('npm ci --global=false --include=dev --ignore-scripts', {
    stdio: ['ignore', 2, 2],
    env: { ...process.env, ONNXRUNTIME_NODE_INSTALL: 'skip' },
  });

// Standard output belongs to `npm pack`, which prints the tarball's name there.
execSync('npm run build --silent', { stdio: ['ignore', 2, 2] });
