import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const GATE = resolve('dist/gate.js');
export const PICKER_RULE = 'terms:\n  - use: picker\n    not: [피커]\n';

// The tests may themselves run inside a git hook, whose variables would point git at this repository.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(GIT_|GATE_|LEFTHOOK|FORCE_COLOR)/.test(name),
);
export const ENV = {
  ...Object.fromEntries(inherited),
  LC_ALL: 'C.UTF-8',
  // With any other value, or none, onnxruntime-node's install script downloads CUDA.
  ONNXRUNTIME_NODE_INSTALL: 'skip',
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_AUTHOR_NAME: 'test',
  GIT_AUTHOR_EMAIL: 'test@example.com',
  GIT_COMMITTER_NAME: 'test',
  GIT_COMMITTER_EMAIL: 'test@example.com',
};

type Files = Record<string, string | Uint8Array>;
type RunOptions = { cwd?: string; env?: Record<string, string>; input?: string | Uint8Array };

/** A scratch folder with these files, removed when the test ends. `gate` runs the built command. */
export function makeSite(files: Files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'gate-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));

  const write = (more: Files) => {
    for (const [path, content] of Object.entries(more)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), content);
    }
  };
  const run = (program: string, args: string[], { cwd = '.', env, input }: RunOptions = {}) =>
    spawnSync(program, args, {
      cwd: resolve(root, cwd),
      env: { ...ENV, ...env },
      input,
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
  const gate = (args: string[], options?: RunOptions) => run(process.execPath, [GATE, ...args], options);
  const git = (...args: string[]) => {
    const { status, stdout, stderr } = run('git', args);
    if (status !== 0) throw new Error(stderr);
    return stdout;
  };
  const findings = (args: string[] = [], options?: RunOptions): Record<string, unknown>[] =>
    JSON.parse(gate(['check', '--format', 'json', ...args], options).stdout).findings;

  write(files);
  return {
    root,
    write,
    run,
    gate,
    git,
    findings,
    read: (path: string) => readFileSync(join(root, path), 'utf8'),
  };
}

/** Posts that give a site a firm habit of writing each term just so. */
export function habitPosts(terms: string[], posts = 8, name = 'old'): Record<string, string> {
  const text = terms
    .map((term) => `여기서는 ${term}의 동작을 살핀다. 그다음 ${term}도 정리한다.\n`)
    .join('\n');
  return Object.fromEntries(Array.from({ length: posts }, (_, index) => [`posts/${name}-${index}.md`, text]));
}
