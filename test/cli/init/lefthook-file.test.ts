import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { LEFTHOOK_FILES, withJob, withJobRenewed } from '../../../src/cli/init/lefthook-file.ts';
import { makeSite } from '../../support/site.ts';

const LEFTHOOK = resolve('node_modules/.bin/lefthook');
const JOB = { name: 'loanword-gate', glob: ['*.md'], run: 'echo gate check >> log' };
const FORMAT = 'echo format >> log';

test('lists the files in the order in which lefthook reads them', () => {
  const config = (file: string) =>
    file.endsWith('.toml')
      ? `[[pre-commit.jobs]]\nrun = "echo <${file}>"`
      : `{"pre-commit": {"jobs": [{"run": "echo <${file}>"}]}}`;
  const site = makeSite(Object.fromEntries(LEFTHOOK_FILES.map((file) => [file, config(file)])));
  site.git('init', '-q');
  for (const file of LEFTHOOK_FILES) {
    expect(site.run(LEFTHOOK, ['dump']).stdout).toContain(`<${file}>`);
    rmSync(join(site.root, file));
  }
});

test.each([
  ['jobs', 'lefthook.yml', `# 우리 훅\npre-commit:\n  jobs:\n    # 정리\n    - run: ${FORMAT}\n`],
  ['commands', 'lefthook.yml', `pre-commit:\r\n  commands:\r\n    a:\r\n      run: ${FORMAT} # 정리\r\n`],
  [
    'a command that comes first',
    'lefthook.yml',
    `pre-commit:\n  commands:\n    a: { run: ${FORMAT}, priority: 1 }\n`,
  ],
  ['parallel jobs', 'lefthook.yml', `pre-commit:\n  parallel: true # 빠르게\n  jobs:\n  - run: ${FORMAT}\n`],
  [
    'JSON',
    'lefthook.json',
    JSON.stringify({ 'pre-commit': { parallel: true, jobs: [{ run: FORMAT }] } }, null, 2),
  ],
  [
    'JSON commands',
    'lefthook.json',
    JSON.stringify({ 'pre-commit': { commands: { a: { run: FORMAT } } } }, null, '\t'),
  ],
  ['TOML jobs', 'lefthook.toml', `# 우리 훅\n[[pre-commit.jobs]]\nrun = "${FORMAT}"\n`],
  ['TOML commands', 'lefthook.toml', `[pre-commit.commands.a]\nrun = "${FORMAT}"`],
])('lefthook runs the job before a formatter: %s', (_, file, before) => {
  const { source } = withJob(file, before, JOB)!;
  expect(source).not.toMatch(/parallel"?: true/);
  for (const comment of before.match(/# .*/g) ?? []) expect(source).toContain(comment);
  expect(withJob(file, source, JOB)).toEqual({ source, endsParallel: false });

  const site = makeSite({ [file]: source, 'a.md': '' });
  site.git('init', '-q');
  site.git('add', 'a.md');
  expect(site.run(LEFTHOOK, ['run', 'pre-commit']).status).toBe(0);
  expect(site.read('log')).toBe('gate check\nformat\n');
});

test('leaves jobs parallel where no other can touch a post', () => {
  const before = 'pre-commit:\n  parallel: true\n  jobs:\n    - { run: lint, glob: "src/**/*.{js,ts}" }\n';
  expect(withJob('lefthook.yml', before, JOB)?.source).toContain('parallel: true');
});

test.each([
  ['lefthook.yml', 'pre-commit: ['],
  ['lefthook.yml', 'pre-commit: &hook\n  jobs: [{ run: a }]\npre-push: *hook\n'],
  ['lefthook.jsonc', '{ // 메모\n}'],
  ['lefthook.toml', '[pre-commit]\nparallel = true\n'],
])('does not guess at %s: %j', (file, source) => {
  expect(withJob(file, source, JOB)).toBeUndefined();
});

const [NPX, DIRECT] = ['npx --no -- gate', 'node ../node_modules/loanword-gate/dist/gate.js'];

test.each([
  ['lefthook.yml', 'pre-commit:\n  commands:\n    gate:\n      run: GATE check --staged --lang ko # 용어\n'],
  [
    'lefthook.yml',
    'pre-commit:\n  jobs:\n    - group:\n        jobs:\n          - run: a\n          - run: GATE check\n',
  ],
  [
    'lefthook.yml',
    `pre-commit:\n  jobs:\n    - { root: web/, run: ${NPX} check }\n    - { run: GATE check }\n`,
  ],
  ['lefthook.json', '{\n\t"pre-commit": { "jobs": [{ "run": "GATE check" }] }\n}'],
  ['lefthook.toml', '[[pre-commit.jobs]]\r\nname = "loanword-gate"\r\nrun = "GATE check --staged"\r\n'],
])("changes the launcher of the site's job, and nothing else, in %s: %j", (file, template) => {
  const after = (launcher: string) => withJobRenewed(file, template.replace('GATE', launcher), JOB, DIRECT);
  expect(after(NPX)).toBe(template.replace('GATE', DIRECT));
  expect(after('node node_modules/loanword-gate/dist/gate.js')).toBe(template.replace('GATE', DIRECT));
  expect(after('mise x -- gate')).toBe(template.replace('GATE', 'mise x -- gate'));
});
