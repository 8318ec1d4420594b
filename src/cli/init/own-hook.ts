import { existsSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { CONFIG_FILE } from '../../project/config/config.ts';
import { git } from '../../project/git/git.ts';
import { isOutside, slashed } from '../../project/paths.ts';
import type { Setup } from './setup.ts';

/** The script that git runs before a commit, or would. */
interface Hook {
  readonly file: string;
  readonly text: string;
  /** Husky, another tool or the user has a claim on it, and `lefthook install` would set that aside. */
  readonly isTaken: boolean;
  /** `core.hooksPath` leads out of the repository, so others may run this script too. */
  readonly isShared: boolean;
}

const quoted = (path: string): string =>
  /^[\p{L}\p{N}_./][\p{L}\p{N}_./-]*$/u.test(path) ? path : `'./${path.replaceAll("'", "'\\''")}'`;

export function hookOf(top: string): Hook {
  const answer = (...args: string[]): string => git(top, args).toString().trim();
  const textOf = (file: string): string => (existsSync(file) ? readFileSync(file, 'utf8') : '');
  const own = resolve(top, answer('rev-parse', '--git-path', 'hooks'), 'pre-commit');
  const isRedirected = own !== resolve(top, answer('rev-parse', '--git-common-dir'), 'hooks/pre-commit');
  // Husky's generated scripts, in .husky/_, call the user's one folder up.
  const isHusky =
    /[\\/]\.husky[\\/]/.test(own) || (!isRedirected && !existsSync(own) && existsSync(join(top, '.husky')));
  const file = !isHusky
    ? own
    : isRedirected
      ? own.replace(/[\\/]_(?=[\\/]pre-commit$)/, '')
      : join(top, '.husky/pre-commit');
  return {
    file,
    text: textOf(file),
    isTaken: isHusky || isRedirected || existsSync(file),
    isShared: isRedirected && isOutside(slashed(top, file)),
  };
}

/** Says how to call the gate from a hook that is not lefthook's. `folder` is the site, from the top of the repository. */
export function explainOwnHook(
  { site, leave }: Setup,
  { file, text, isShared }: Hook,
  folder: string,
  run: string,
): void {
  // The pre-commit framework writes its script anew at each install.
  if (text.includes('pre-commit.com')) {
    return leave({
      en: "Your hooks are run by pre-commit. Add loanword-gate's hook to .pre-commit-config.yaml, before any formatter.",
      ko: '커밋 훅을 pre-commit이 관리하고 있습니다. .pre-commit-config.yaml에서 포매터보다 앞에 loanword-gate의 훅을 추가하세요.',
    });
  }
  const shown = isShared ? file : relative(site.root, file);
  const call = `${folder === '' ? run : `(cd ${quoted(folder)} && ${run})`} || exit 1`;
  const config = quoted(folder === '' ? CONFIG_FILE : `${folder}/${CONFIG_FILE}`);
  leave(
    existsSync(file)
      ? {
          en: `Your own hook was left as it is. Add this line to ${shown}, before any formatter:`,
          ko: `기존 커밋 훅은 그대로 두었습니다. ${shown}에서 포매터보다 앞에 다음 줄을 넣으세요:`,
        }
      : {
          en: `Your hooks have a folder of their own. Make ${shown} an executable shell script with this line:`,
          ko: `커밋 훅 폴더를 따로 쓰고 있습니다. ${shown} 파일을 셸 스크립트로 만들어 다음 줄을 넣고 실행 권한을 주세요:`,
        },
    isShared ? `if [ -f ${config} ]; then ${call}; fi` : call,
  );
}
