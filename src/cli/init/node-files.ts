import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isSeq, parseDocument } from 'yaml';
import { readAsset } from '../../assets.ts';
import { withItem } from '../../project/config/splice.ts';
import { gitRecords } from '../../project/git/git.ts';
import { nearestWith } from '../../project/paths.ts';
import { addCommand, MANIFESTS, runProgram } from './programs.ts';
import type { Setup } from './setup.ts';

const NODE_FILES = ['node_modules', 'package.json', 'package-lock.json'];
const NATIVE = 'onnxruntime-node';

function withLine(source: string | undefined, line: string, isPresent: RegExp): string {
  const text = source ?? '';
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  if (isPresent.test(text)) return text;
  return (text === '' || text.endsWith('\n') ? text : text + newline) + line + newline;
}

/** Jekyll 3, which GitHub Pages runs, drops its own list, and node_modules with it, once a site has one. */
function withJekyllExclusions(source: string = ''): string {
  const document = parseDocument(source, { uniqueKeys: false });
  const list = document.get('exclude', true);
  if (document.errors.length > 0 || !isSeq(list)) return source;
  const listed = list.items.map((item) => String(item).replace(/^\/|\/$/g, ''));
  if (listed.includes('node_modules')) return source;
  return NODE_FILES.filter((name) => !listed.includes(name)).reduce(
    (text, name) => withItem(text, ['exclude'], name),
    source,
  );
}

/** A site that had no use for Node until now would commit node_modules, or publish it. */
export function hideNodeModules({ site, edit, say }: Setup): void {
  const has = (name: string): boolean => existsSync(join(site.root, name));
  const isIgnored = (): boolean =>
    spawnSync('git', ['check-ignore', '-q', '--no-index', 'node_modules/'], { cwd: site.root }).status === 0;
  const isAtRisk = site.isInGit ? !isIgnored() : has('node_modules');
  if (
    isAtRisk &&
    edit('.gitignore', (source) => withLine(source, 'node_modules', /^\/?node_modules\/?\r?$/m))
  )
    say({ en: 'Added node_modules to .gitignore.', ko: '.gitignore에 node_modules를 추가했습니다.' });
  if (
    has('_config.yml') &&
    (has('_posts') || has('_layouts') || has('Gemfile')) &&
    edit('_config.yml', withJekyllExclusions)
  ) {
    say({
      en: "Added Node's files to exclude in _config.yml, so that Jekyll does not publish them.",
      ko: 'Jekyll이 Node 파일을 게시하지 않도록 _config.yml의 exclude에 추가했습니다.',
    });
  }
}

/** The hook calls the gate through these files, so a teammate's clone needs them. */
export function listManifests({ site, wrote }: Setup): void {
  if (!site.isInGit) return;
  const args = ['ls-files', '-z', '--modified', '--others', '--exclude-standard', '--', ...MANIFESTS];
  for (const path of gitRecords(site.root, args)) wrote(path);
}

export function install({ site, say }: Setup, spec: string, env?: NodeJS.ProcessEnv): void {
  const command = addCommand(site.root, spec);
  const line = command.join(' ');
  say({ en: `$ ${line}`, ko: `$ ${line}` });
  if (runProgram(command, site.root, 'inherit', env).status !== 0)
    say({ en: `Could not install ${spec}.`, ko: `설치하지 못했습니다: ${spec}` });
}

/** Left alone, the runtime's install script downloads CUDA on Linux, here and in every later npm ci. */
function skipCudaDownload({ site, edit, leave }: Setup): void {
  const npm = (...args: string[]): string => runProgram(['npm', ...args], site.root, 'pipe').stdout;
  // From npm 11 on, a key of another program in .npmrc draws a warning from every npx, and so at every commit.
  if (Number.parseInt(npm('--version')) < 11) {
    edit('.npmrc', (source) => withLine(source, `${NATIVE}-install=skip`, /^onnxruntime-node-install\s*=/m));
    return;
  }
  edit('package.json', (source = '{}\n') => source);
  npm('pkg', 'set', '--json', `allowScripts.${NATIVE}=false`);
  leave(
    {
      en: `Where an older npm ignores allowScripts, as in some CI, set this so that ${NATIVE} does not download CUDA:`,
      ko: `CI 등에서 allowScripts를 모르는 예전 npm을 쓴다면, ${NATIVE}가 CUDA를 받지 않도록 환경 변수를 설정하세요:`,
    },
    'ONNXRUNTIME_NODE_INSTALL=skip',
  );
}

/** There is no build for Intel Macs, and on Windows the gate does not use it. */
export async function offerNativeRuntime(setup: Setup): Promise<void> {
  const { platform, arch } = process;
  const isOfUse = platform === 'linux' || (platform === 'darwin' && arch === 'arm64');
  const { root, config } = setup.site;
  const isGateHere = nearestWith(root, 'node_modules/loanword-gate') !== undefined;
  if (!isOfUse || !isGateHere || config.model || nearestWith(root, `node_modules/${NATIVE}`)) return;
  const question = {
    en: `Install ${NATIVE} (about 300 MB) for a faster start?`,
    ko: `더 빨리 시작하도록 ${NATIVE}(약 300MB)를 설치할까요?`,
  };
  if (!(await setup.confirm(question, { usual: false, unattended: false }))) return;
  skipCudaDownload(setup);
  const { peerDependencies } = JSON.parse(readAsset('package.json')) as {
    peerDependencies: Record<string, string>;
  };
  install(setup, `${NATIVE}@${peerDependencies[NATIVE]}`, { ONNXRUNTIME_NODE_INSTALL: 'skip' });
}
