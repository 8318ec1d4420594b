import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { npm, pack, USER_SHELL, withPath } from '../support/built-package.ts';
import { ENV, habitPosts, makeSite, PICKER_RULE } from '../support/site.ts';

const scratch = mkdtempSync(join(tmpdir(), 'gate-install-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const repository = join(scratch, 'repository');
const sources = { tarball: '', 'git URL': `git+file://${repository}` };

beforeAll(() => {
  sources.tarball = pack(scratch);
  // The work tree as it stands, so that uncommitted changes are tested too.
  const listed = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const path of listed.toString().split('\0').filter(existsSync)) cpSync(path, join(repository, path));
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'All']])
    execFileSync('git', args, { cwd: repository, env: ENV, stdio: 'pipe' });
});

const POSTS = {
  ...habitPosts(['loader']),
  '.gate.yml': PICKER_RULE,
  'posts/new.md': '피커를 연다. 이 로더는 설정 파일을 읽는다.\n',
};
const FINDINGS = [
  { source: 'rule', fixed: true },
  { source: 'model', replacement: 'loader', probability: expect.any(Number) },
];
const FIX = ['check', '--fix', '--format', 'json'];
/** Fails an install that so much as starts onnxruntime-node's script, before a line of that script has run. */
const TRIPWIRE = { NODE_OPTIONS: `--require=${JSON.stringify(resolve('test/install/tripwire.cjs'))}` };

test("the tripwire stops onnxruntime-node's install script", () => {
  const options = { cwd: resolve('node_modules/onnxruntime-node'), env: TRIPWIRE };
  const { postinstall } = JSON.parse(readFileSync(join(options.cwd, 'package.json'), 'utf8')).scripts;
  expect(makeSite().run('sh', ['-c', postinstall], options)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('must not run'),
  });
});

function bytesBelow(folder: string) {
  const names = readdirSync(folder, { recursive: true }) as string[];
  return names.reduce((sum, name) => sum + lstatSync(join(folder, name)).size, 0);
}

describe.each([
  { node: 20, npm: 10 },
  { node: 24, npm: 11 },
])('Node $node with npm $npm', (versions) => {
  const tools = join(scratch, `node-${versions.node}`);
  const env = { ...withPath(join(tools, 'node_modules/.bin')), ...TRIPWIRE };

  beforeAll(() => {
    mkdirSync(tools);
    writeFileSync(join(tools, 'package.json'), JSON.stringify({ allowScripts: { node: true } }));
    npm(['install', `node@${versions.node}`, `npm@${versions.npm}`], tools);
  });

  test.each(['tarball', 'git URL'] as const)('a %s installs small, and runs the model on wasm', (source) => {
    const site = makeSite({
      ...POSTS,
      'package.json': '{}',
      'plugin.mjs': `import remarkGate from 'loanword-gate';
        import { VFile } from 'vfile';
        const file = new VFile({ path: 'posts/new.md', value: '이 로더는 설정 파일을 읽는다.' });
        await remarkGate({ failOn: 'never' })({ type: 'root', children: [] }, file);
        console.log(file.messages.map(({ ruleId, expected }) => ruleId + ' ' + expected).join());`,
    });
    const run = (program: string, ...args: string[]) => site.run(program, args, { env });
    expect(run('node', '--version').stdout).toMatch(new RegExp(`^v${versions.node}\\.`));
    expect(run('npm', '--version').stdout).toMatch(new RegExp(`^${versions.npm}\\.`));

    const { status, stderr } = run('npm', 'install', '-D', sources[source]);
    expect(status, stderr).toBe(0);
    const bytes = bytesBelow(join(site.root, 'node_modules'));
    console.log(`${source}, Node ${versions.node}: ${(bytes / 1e6).toFixed(1)} MB installed`);
    expect(bytes).toBeLessThan(30e6);
    expect(existsSync(join(site.root, 'node_modules/onnxruntime-node'))).toBe(false);
    expect(site.read('node_modules/loanword-gate/dist/NOTICES.txt')).toContain('onnxruntime-web');
    expect(JSON.parse(site.read('node_modules/loanword-gate/gate.schema.json')).properties).toHaveProperty(
      'terms',
    );

    expect(run('node', 'plugin.mjs').stdout).toBe('model loader\n');
    expect(JSON.parse(run('npx', '--no', '--', 'gate', ...FIX).stdout).findings).toMatchObject(FINDINGS);
    expect(site.read('posts/new.md')).toMatch(/^picker를 연다/);
  });
});

test('a global install from git, as pre-commit makes, serves a site without a package.json', () => {
  const site = makeSite(POSTS);
  const prefix = join(scratch, 'global');
  const env = { ...withPath(join(prefix, 'bin')), ...TRIPWIRE, npm_config_prefix: prefix };
  const { status, stderr } = site.run('npm', ['install', '--global', '--install-links', sources['git URL']], {
    env,
  });
  expect(status, stderr).toBe(0);
  expect(JSON.parse(site.run('gate', FIX, { env }).stdout).findings).toMatchObject(FINDINGS);
  expect(site.read('posts/new.md')).toMatch(/^picker를 연다/);
});

test('the action builds itself for a site that has not installed the gate', () => {
  const site = makeSite({ '.gate.yml': PICKER_RULE, 'a.md': '피커를 연다.\n' });
  const inputs = ['PATHS', 'SINCE', 'MAX_WARNINGS', 'LANG', 'ALLOW_ORIGIN', 'SARIF_FILE'];
  const env = {
    ...USER_SHELL,
    ...TRIPWIRE,
    ...Object.fromEntries(inputs.map((name) => [`INPUT_${name}`, ''])),
  };
  const { status, stdout } = site.run('bash', [join(repository, 'scripts/action.sh')], {
    env: { ...env, GITHUB_ACTION_PATH: repository },
  });
  expect(stdout).toContain('\n::error file=a.md,line=1,');
  expect(status).toBe(1);
});

test('the types compile in a strict project, and reject a wrong option', () => {
  const compilerOptions = {
    strict: true,
    exactOptionalPropertyTypes: true,
    module: 'nodenext',
    types: [],
    noEmit: true,
  };
  const site = makeSite({
    'package.json': '{ "type": "module" }',
    'tsconfig.json': JSON.stringify({ compilerOptions }),
    'site.ts': `import remarkGate, { type Candidate, type Options, remarkCandidates } from 'loanword-gate';
      import { remark } from 'remark';
      const options: Options = { failOn: 'warning', lang: 'ko' };
      const file = await remark().use(remarkCandidates).use(remarkGate).use(remarkGate, options).process('');
      export const candidates: readonly Candidate[] | undefined = file.data.loanwords?.words.candidates;
      // @ts-expect-error
      remark().use(remarkGate, { failOn: 'always' });
      // @ts-expect-error
      export const wrong: number | undefined = file.data.loanwords?.words.candidates[0]?.text;`,
  });
  npm(['install', '-D', sources.tarball, 'remark@15', 'typescript@5'], site.root);
  for (const tsc of [join(site.root, 'node_modules/.bin/tsc'), resolve('node_modules/.bin/tsc')])
    expect(site.run(tsc, [])).toMatchObject({ stdout: '', status: 0 });
});
