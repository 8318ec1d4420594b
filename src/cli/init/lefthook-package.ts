import type { Agent } from 'package-manager-detector';
import { withItem, withValue } from '../../project/config/splice.ts';
import { PACKAGE } from './launcher.ts';
import { withLine } from './node-files.ts';
import { commandOf, dependencyOn, MANIFEST, manifestValue } from './package-manager.ts';
import { majorVersionOf, runInstaller } from './programs.ts';
import type { Setup } from './setup.ts';

const LEFTHOOK = 'lefthook';
const GIT_SPEC = /^(?:git[+:@]|(?:github|gitlab|bitbucket):|[\w-]+\/[\w.-]+(?<!\.tgz)(?:#|$))|\.git(?:#|$)/;

/** Where package.json lets lefthook's install script run. That script turns the hook on in each clone. */
const APPROVALS: Partial<Record<Agent, string[]>> = {
  npm: ['allowScripts', LEFTHOOK],
  'yarn@berry': ['dependenciesMeta', LEFTHOOK, 'built'],
};

function approveScript({ packages: { root }, edit, leave }: Setup, agent: Agent): void {
  const keys = APPROVALS[agent];
  if (keys && manifestValue(root, ...keys) === false) {
    leave({
      en: `${MANIFEST} forbids lefthook's install script, so teammates get no hook. To allow it, set ${keys.join('.')} to true.`,
      ko: `${MANIFEST}에서 lefthook의 설치 스크립트를 막고 있어 팀원에게는 훅이 적용되지 않습니다. 허용하려면 ${keys.join('.')} 값을 true로 바꾸세요.`,
    });
  } else if (keys) edit(MANIFEST, (source = '') => withValue(source, keys, true), root);

  // bun trusts lefthook unless the site has a list of its own. A new list would end its trust in all the others.
  const trusted = agent === 'bun' && manifestValue(root, 'trustedDependencies');
  if (Array.isArray(trusted) && !trusted.includes(LEFTHOOK))
    edit(MANIFEST, (source = '') => withItem(source, ['trustedDependencies'], LEFTHOOK), root);
}

/** Whatever npm runs here, a teammate's may be 12, which installs nothing from git unless the project says so. */
function allowGateFromGit({ packages, edit, say }: Setup): void {
  const allow = (source?: string): string => withLine(source, 'allow-git=root', /^\s*allow-git\s*=/m);
  if (GIT_SPEC.test(dependencyOn(packages, PACKAGE)?.spec ?? '') && edit('.npmrc', allow, packages.root)) {
    say({
      en: `Added allow-git=root to .npmrc, so that npm 12 installs ${PACKAGE} from git.`,
      ko: `npm 12에서도 ${PACKAGE} 패키지를 git에서 설치할 수 있도록 .npmrc에 allow-git=root를 추가했습니다.`,
    });
  }
}

/** Adds lefthook so that a clone and an install turn the hook on. Tells whether the package manager succeeded. */
export function installLefthook(setup: Setup): boolean {
  const { packages } = setup;
  const present = dependencyOn(packages, LEFTHOOK);
  const home = present?.home ?? packages.homes[0] ?? packages.root;
  // A lock file does not tell Yarn 1 from its successors.
  const agent = packages.agent === 'yarn' && majorVersionOf('yarn', home) > 1 ? 'yarn@berry' : packages.agent;
  setup.edit(MANIFEST, (source = '{\n  "private": true\n}\n') => source, packages.root);
  approveScript(setup, agent);
  if (agent === 'npm') allowGateFromGit(setup);

  // pnpm records the approval itself, wherever its version keeps them, and leaves a range that is there as it is.
  const flags = agent === 'pnpm' && majorVersionOf('pnpm', home) >= 10 ? [`--allow-build=${LEFTHOOK}`] : [];
  const kind = present && !manifestValue(home, 'devDependencies', LEFTHOOK) ? [] : ['-D'];
  const command =
    present && flags.length === 0
      ? commandOf(agent, 'install', [])
      : commandOf(agent, 'add', [...kind, LEFTHOOK, ...flags], { ignoreWorkspaceRootCheck: true });
  return runInstaller(setup, command, home);
}
