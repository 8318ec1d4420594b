import { readAsset } from '../../assets.ts';
import { withValue } from '../../project/config/splice.ts';
import { nearestWith } from '../../project/paths.ts';
import { PACKAGE } from './launcher.ts';
import { withLine } from './node-files.ts';
import { addCommand, dependencyOn, MANIFEST } from './package-manager.ts';
import { majorVersionOf, runInstaller } from './programs.ts';
import type { Setup } from './setup.ts';

const NATIVE = 'onnxruntime-node';

/** Left alone, the runtime's install script downloads CUDA on Linux, in every later npm ci. */
function skipCudaDownload({ packages: { root }, edit, leave }: Setup): void {
  // From npm 11 on, a key of another program in .npmrc draws a warning from every npm command.
  if (majorVersionOf('npm', root) < 11) {
    edit(
      '.npmrc',
      (source) => withLine(source, `${NATIVE}-install=skip`, /^onnxruntime-node-install\s*=/m),
      root,
    );
    return;
  }
  edit(MANIFEST, (source = '') => withValue(source, ['allowScripts', NATIVE], false), root);
  leave(
    {
      en: `Where an older npm ignores allowScripts, as in some CI, set this so that ${NATIVE} does not download CUDA:`,
      ko: `CI 등에서 allowScripts를 지원하지 않는 구버전 npm을 쓴다면, ${NATIVE} 설치 중에 CUDA를 내려받지 않도록 환경 변수를 설정하세요:`,
    },
    'ONNXRUNTIME_NODE_INSTALL=skip',
  );
}

/** There is no build for Intel Macs, and on Windows the gate does not use it. Only npm's settings are known here. */
export async function offerNativeRuntime(setup: Setup): Promise<void> {
  const { platform, arch } = process;
  const { site, packages } = setup;
  const isOfUse = platform === 'linux' || (platform === 'darwin' && arch === 'arm64');
  const gate = dependencyOn(packages, PACKAGE);
  if (!isOfUse || !gate || packages.agent !== 'npm') return;
  if (site.config.model || nearestWith(site.root, `node_modules/${NATIVE}`)) return;
  const question = {
    en: `Install ${NATIVE} (about 300 MB) for a faster start?`,
    ko: `시작 속도를 높여 주는 ${NATIVE} 패키지(약 300MB)를 설치할까요?`,
  };
  if (!(await setup.confirm(question, false))) return;
  skipCudaDownload(setup);
  const { peerDependencies } = JSON.parse(readAsset('package.json')) as {
    peerDependencies: Record<string, string>;
  };
  runInstaller(setup, addCommand(packages, `${NATIVE}@${peerDependencies[NATIVE]}`), gate.home);
}
