import { existsSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { isSeq, parseDocument } from 'yaml';
import { packageVersion } from '../../host.ts';
import { withItem } from '../../project/config/splice.ts';
import { gitAnswer, listedAmong } from '../../project/git/git.ts';
import { isWithin, slashed } from '../../project/paths.ts';
import {
  addCommand,
  dependencyOn,
  LOCKFILES,
  MANIFEST,
  PACKAGE,
  type Packages,
  withLine,
} from './packages.ts';
import type { Setup } from './setup.ts';

const NODE_FILES = ['node_modules', 'package.json', 'package-lock.json'];

const isIgnored = (folder: string, path: string): boolean =>
  gitAnswer(folder, ['check-ignore', '-q', '--', `./${path}`]) !== undefined;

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
  const isAtRisk = site.isInGit ? !isIgnored(site.root, 'node_modules/') : has('node_modules');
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
