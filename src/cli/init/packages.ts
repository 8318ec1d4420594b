import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { existsSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { type Agent, detect, getUserAgent, LOCKS, resolveCommand } from 'package-manager-detector';
import { isSeq, parseDocument } from 'yaml';
import { at, GateError } from '../../base/message.ts';
import { newlineIn } from '../../markdown/lines.ts';
import { packageVersion } from '../../host.ts';
import { withItems, withValue } from '../../project/config/splice.ts';
import { gitAnswer, listedAmong } from '../../project/git/git.ts';
import { isWithin, nearestWith, slashed } from '../../project/paths.ts';
import { isRecord, parseJson } from '../../project/stored-file.ts';
import { about, readText } from '../../project/text-file.ts';
import type { Setup } from './setup.ts';

export const PACKAGE = 'loanword-gate';
const MANIFEST = 'package.json';
const LOCKFILES = Object.keys(LOCKS);

/** The Node project that a site is part of, or is about to become. Folders are absolute. */
export interface Packages {
  readonly agent: Agent;
  /** Holds the lock file, and the settings of a whole workspace. */
  readonly root: string;
  /** The folders with a package.json, from the site's own up to `root`. */
  readonly homes: readonly string[];
}

function homesAbove(folder: string, root: string): string[] {
  const home = nearestWith(folder, MANIFEST);
  if (home === undefined || !isWithin(root, home)) return [];
  return home === root ? [home] : [home, ...homesAbove(join(home, '..'), root)];
}

/** Nothing above `top` counts, since a teammate's clone would not have it. */
export async function findPackages(site: string, top: string): Promise<Packages> {
  const root = [nearestWith(site, ...LOCKFILES), nearestWith(site, MANIFEST)].find(
    (folder) => folder !== undefined && isWithin(top, folder),
  );
  return {
    agent: (await detect({ cwd: site, stopDir: top }))?.agent ?? getUserAgent() ?? 'npm',
    root: root ?? site,
    homes: homesAbove(site, root ?? site),
  };
}

/** The value at a path of keys in a folder's package.json. */
function manifestValue(folder: string, ...keys: string[]): unknown {
  const file = join(folder, MANIFEST);
  const manifest = parseJson(about(file, () => readText(file)).source);
  if (!isRecord(manifest)) {
    throw new GateError(
      at(file, {
        en: 'not valid JSON. Mend it, and run gate init again',
        ko: '올바른 JSON이 아닙니다. 고친 뒤 gate init을 다시 실행하세요',
      }),
    );
  }
  return keys.reduce<unknown>((value, key) => (isRecord(value) ? value[key] : undefined), manifest);
}

/** The nearest package.json that asks for a package, and the version or address that it gives. */
export function dependencyOn({ homes }: Packages, name: string): { home: string; spec: string } | undefined {
  for (const home of homes) {
    const spec = manifestValue(home, 'devDependencies', name) ?? manifestValue(home, 'dependencies', name);
    if (typeof spec === 'string') return { home, spec };
  }
  return undefined;
}

export function commandOf(...request: Parameters<typeof resolveCommand>): string[] {
  const resolved = resolveCommand(...request);
  return resolved ? [resolved.command, ...resolved.args] : [];
}

/** Without a package.json, npm would look in the folders above. */
export function addCommand({ agent, homes }: Packages, spec: string): string[] {
  return commandOf(agent, 'add', [
    ...(agent === 'npm' && homes.length === 0 ? ['--prefix', '.'] : []),
    '-D',
    spec,
  ]);
}

/** Runs an installed command and never fetches one, as `bun x` would: on npm, `gate` is someone else's. */
export function localCommand({ agent }: Packages, ...words: string[]): string[] {
  return commandOf(agent, /^(?:bun|yarn)/.test(agent) ? 'run' : 'execute-local', words);
}

/** The arguments are our own, never a user's. */
export function runProgram(
  [program = '', ...args]: readonly string[],
  cwd: string,
  stdio: 'inherit' | 'pipe' = 'pipe',
): SpawnSyncReturns<string> {
  // Windows starts a .cmd only through its shell.
  const shell = process.platform === 'win32';
  // Left alone, onnxruntime-node's install script downloads CUDA on Linux.
  const env = { ...process.env, ONNXRUNTIME_NODE_INSTALL: 'skip' };
  const file = shell && program.includes(' ') ? `"${program}"` : program;
  return spawnSync(file, args, { cwd, stdio, env, shell, encoding: 'utf8' });
}

function withLine(source: string | undefined, line: string, isPresent: RegExp): string {
  const text = source ?? '';
  const newline = newlineIn(text);
  if (isPresent.test(text)) return text;
  return (text === '' || text.endsWith('\n') ? text : text + newline) + line + newline;
}

const LEFTHOOK = 'lefthook';
const GIT_SPEC = /^(?:git[+:@]|(?:github|gitlab|bitbucket):|[\w-]+\/[\w.-]+(?<!\.tgz)(?:#|$))|\.git(?:#|$)/;

/** Where package.json lets lefthook's install script run. That script turns the hook on in each clone. */
const APPROVALS: Partial<Record<Agent, string[]>> = {
  npm: ['allowScripts', LEFTHOOK],
  'yarn@berry': ['dependenciesMeta', LEFTHOOK, 'built'],
};

function approveScript({ edit, leave }: Setup, root: string, agent: Agent): void {
  const keys = APPROVALS[agent];
  if (keys && manifestValue(root, ...keys) === false) {
    leave({
      en: `${MANIFEST} forbids lefthook's install script, so teammates get no hook. To allow it, set ${keys.join('.')} to true.`,
      ko: `${MANIFEST}에서 lefthook의 설치 스크립트를 막고 있어 팀원에게는 훅이 적용되지 않습니다. 허용하려면 ${keys.join('.')} 값을 true로 바꾸세요.`,
    });
  } else if (keys) edit(MANIFEST, (source = '') => withValue(source, keys, true), root);
}

/** Adds lefthook so that a clone and an install turn the hook on. Tells whether the package manager succeeded. */
export function installLefthook(setup: Setup, packages: Packages): boolean {
  const { edit, say } = setup;
  const { root } = packages;
  const present = dependencyOn(packages, LEFTHOOK);
  const home = present?.home ?? packages.homes[0] ?? root;
  const [major = 0, minor = 0] = /^(?:yarn|pnpm)$/.test(packages.agent)
    ? (runProgram([packages.agent, '--version'], home).stdout?.split('.').map(Number) ?? [])
    : [];
  // A lock file does not tell Yarn 1 from its successors.
  const agent = packages.agent === 'yarn' && major > 1 ? 'yarn@berry' : packages.agent;
  edit(MANIFEST, (source = '{\n  "private": true\n}\n') => source, root);
  approveScript(setup, root, agent);

  // From 10.4 pnpm records the approval itself, wherever its version keeps them, and leaves a range that is there.
  const flags =
    agent === 'pnpm' && (major > 10 || (major === 10 && minor >= 4)) ? [`--allow-build=${LEFTHOOK}`] : [];
  // bun and pnpm 9 trust lefthook unless the site has a list. A new list would end their trust in all the others.
  const keys = agent === 'bun' ? ['trustedDependencies'] : ['pnpm', 'onlyBuiltDependencies'];
  const hasList = agent === 'bun' || (agent === 'pnpm' && flags.length === 0);
  const trustsNone = major === 10 && !manifestValue(root, 'pnpm', 'neverBuiltDependencies');
  const trusted = hasList && (manifestValue(root, ...keys) ?? (trustsNone && []));
  if (Array.isArray(trusted) && !trusted.includes(LEFTHOOK))
    edit(MANIFEST, (source = '') => withItems(source, keys, [LEFTHOOK]), root);

  // These versions skip an install script that has run before on the machine, for any project.
  if (agent === 'pnpm' && major > 0 && major <= 10)
    edit(
      '.npmrc',
      (source) => withLine(source, 'side-effects-cache=false', /^\s*side-effects-cache\s*=/m),
      root,
    );

  // Whatever npm runs here, a teammate's may be 12, which installs nothing from git unless the project says so.
  const isFromGit = agent === 'npm' && GIT_SPEC.test(dependencyOn(packages, PACKAGE)?.spec ?? '');
  if (
    isFromGit &&
    edit('.npmrc', (source) => withLine(source, 'allow-git=root', /^\s*allow-git\s*=/m), root)
  ) {
    say({
      en: `Added allow-git=root to .npmrc, so that npm 12 installs ${PACKAGE} from git.`,
      ko: `npm 12에서도 ${PACKAGE} 패키지를 git에서 설치할 수 있도록 .npmrc에 allow-git=root를 추가했습니다.`,
    });
  }

  const kind = present && !manifestValue(home, 'devDependencies', LEFTHOOK) ? [] : ['-D'];
  const command =
    present && flags.length === 0
      ? commandOf(agent, 'install', [])
      : commandOf(agent, 'add', [...kind, LEFTHOOK, ...flags], { ignoreWorkspaceRootCheck: true });
  say({ en: `$ ${command.join(' ')}`, ko: `$ ${command.join(' ')}` });
  const { status, error } = runProgram(command, home, 'inherit');
  const cause = error ? ` (${error.message})` : '';
  if (status !== 0) say({ en: `That command failed${cause}.`, ko: `위 명령이 실패했습니다${cause}.` });
  return status === 0;
}

const NODE_FILES = ['node_modules', 'package.json', 'package-lock.json'];

const isIgnored = (folder: string, path: string): boolean =>
  gitAnswer(folder, ['check-ignore', '-q', '--', `./${path}`]) !== undefined;

/** Jekyll 3, which GitHub Pages runs, drops its own list, and node_modules with it, once a site has one. */
function withJekyllExclusions(source: string, names: readonly string[]): string {
  const document = parseDocument(source, { uniqueKeys: false });
  const list = document.get('exclude', true);
  if (document.errors.length > 0 || !isSeq(list)) return source;
  const listed = list.items.map((item) => String(item).replace(/^\/|\/$/g, ''));
  if (listed.includes(names[0] ?? '')) return source;
  return names
    .filter((name) => !listed.includes(name))
    .reduce((text, name) => withItems(text, ['exclude'], [name]), source);
}

/** Adds to a Jekyll site's exclusions, unless they have the first of these. Tells whether it did. */
export function hideFromJekyll({ site, edit }: Setup, names: readonly string[]): boolean {
  const has = (name: string): boolean => existsSync(join(site.root, name));
  const isJekyll = has('_config.yml') && ['_posts', '_layouts', 'Gemfile'].some(has);
  return isJekyll && edit('_config.yml', (source = '') => withJekyllExclusions(source, names));
}

/** A site that had no use for Node until now would commit node_modules, or publish it. */
export function hideNodeModules(setup: Setup): void {
  const { site, edit, say } = setup;
  const isAtRisk = site.isInGit
    ? !isIgnored(site.root, 'node_modules/')
    : existsSync(join(site.root, 'node_modules'));
  if (
    isAtRisk &&
    edit('.gitignore', (source) => withLine(source, 'node_modules', /^\/?node_modules\/?\r?$/m))
  )
    say({ en: 'Added node_modules to .gitignore.', ko: '.gitignore에 node_modules를 추가했습니다.' });
  if (hideFromJekyll(setup, NODE_FILES)) {
    say({
      en: "Added Node's files to exclude in _config.yml, so that Jekyll does not publish them.",
      ko: 'Node 관련 파일이 Jekyll 사이트에 배포되지 않도록 _config.yml의 exclude에 추가했습니다.',
    });
  }
}

/** The hook calls the gate through these files, so a teammate's clone needs them, and the tarball that they name. */
export function listPackageFiles({ top, leave, wrote }: Setup, packages: Packages): void {
  if (top === undefined) return;
  const listUncommitted = (folder: string, names: string[]): void =>
    listedAmong(folder, names, '--modified', '--others').forEach((name) => wrote(name, folder));
  for (const folder of new Set([...packages.homes, packages.root]))
    listUncommitted(folder, [MANIFEST, ...LOCKFILES, '.yarnrc.yml']);

  const { home = '', spec = '' } = dependencyOn(packages, PACKAGE) ?? {};
  const path = /^(?:file:)?((?!\w+:\/\/).+\.tgz)$/.exec(spec)?.[1];
  if (path === undefined) return;
  const file = resolve(home, path);
  if (isAbsolute(path) || !isWithin(top, file)) {
    leave(
      {
        en: `Teammates and CI cannot install from ${path}. Copy it into this folder, and run:`,
        ko: `팀원과 CI는 ${path} 파일로 설치할 수 없습니다. 파일을 이 폴더로 복사한 뒤 다음을 실행하세요:`,
      },
      addCommand(packages, `./${PACKAGE}-${packageVersion()}.tgz`).join(' '),
    );
  } else if (isIgnored(top, slashed(top, file))) {
    leave({
      en: `Teammates and CI need ${path}, which git ignores. Add it with git add -f.`,
      ko: `팀원과 CI에 필요한 ${path} 파일을 git이 무시하고 있습니다. git add -f로 추가하세요.`,
    });
  } else listUncommitted(top, [slashed(top, file)]);
}
