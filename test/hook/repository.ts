import { chmodSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parse, stringify } from 'yaml';
import { GATE, makeSite, PICKER_RULE } from '../support/site.ts';

export const BAD = '피커를 연다.\n';
export const GOOD = 'picker를 연다.\n';

const LEFTHOOK = resolve('node_modules/.bin/lefthook');
const LINT_STAGED = resolve('node_modules/lint-staged/bin/lint-staged.js');
const RUN_GATE = `"${process.execPath}" "${GATE}"`;

/** The job as the manual gives it. */
const [, example] = readFileSync('docs/hook.md', 'utf8').match(/```yaml\n([^`]+)```/)!;
export const DOCUMENTED_JOB = parse(example!)['pre-commit'].jobs[0];
const recommended = { ...DOCUMENTED_JOB, run: DOCUMENTED_JOB.run.replace(/^.*?(?= check )/, RUN_GATE) };

export const JOBS = {
  recommended,
  'recommended with stage_fixed': { ...recommended, stage_fixed: true },
  'hand-written': { run: `${RUN_GATE} check --fix {staged_files}`, stage_fixed: true },
};

/** A scratch repository with the picker rule, these files committed, and no hook yet. */
export function makeRepository(files: Record<string, string> = {}, { isBorn = true } = {}) {
  const site = makeSite({ '.gate.yml': PICKER_RULE, ...files });
  site.git('init', '-q', '-b', 'main');
  site.write({ '.git/info/exclude': 'node_modules\n.lefthook.yml\n.lintstagedrc.json\n' });
  site.git('add', '.');
  if (isBorn) site.git('commit', '-qm', 'start');
  const script = (path: string, command: string) => {
    site.write({ [path]: `#!/bin/sh\n${command}\n` });
    chmodSync(join(site.root, path), 0o755);
  };
  return {
    ...site,
    stage(more: Record<string, string | Uint8Array>) {
      site.write(more);
      site.git('--literal-pathspecs', 'add', '--', ...Object.keys(more));
    },
    useLefthook(jobs: object = recommended, settings: object = {}) {
      site.write({ '.lefthook.yml': stringify({ ...settings, 'pre-commit': { jobs: [jobs].flat() } }) });
      site.run(LEFTHOOK, ['install']);
    },
    useBareHook: (rest = '--staged --fix') => script('.git/hooks/pre-commit', `${RUN_GATE} check ${rest}`),
    useLintStaged(rest = '--staged --fix', options = '') {
      site.write({ '.lintstagedrc.json': JSON.stringify({ '*.md': `${RUN_GATE} check ${rest}` }) });
      script('.git/hooks/pre-commit', `"${process.execPath}" "${LINT_STAGED}" ${options}`);
    },
    useScript: (lines: string) => script('.git/hooks/pre-commit', lines.replace('GATE', RUN_GATE)),
    installGate() {
      mkdirSync(join(site.root, 'node_modules'));
      symlinkSync(resolve('.'), join(site.root, 'node_modules/loanword-gate'));
    },
    commit(...args: string[]) {
      const { status, stdout, stderr } = site.run('git', ['commit', '-m', 'next', ...args]);
      return { isMade: status === 0, output: stdout + stderr };
    },
    committed: (path: string) => site.git('cat-file', 'blob', `HEAD:${path}`),
    status: () => site.git('status', '--porcelain'),
  };
}
