import { existsSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { memoize, once } from '../../base/memo.ts';
import { GateError, type Message } from '../../base/message.ts';
import { admitter, POST_EXTENSIONS } from '../config/admits.ts';
import { CONFIG_FILE } from '../config/config.ts';
import { isWithin, nearestWith, slashed } from '../paths.ts';
import { type Site, sitePath } from '../site.ts';
import { git, gitAnswer, gitRecords, gitTop, isSubmodule } from './git.ts';
import { trackingTest } from './git-index.ts';
import { type NewLines, newLinesByName, type WasJudged } from './new-lines.ts';
import { sourceCommits } from './staged.ts';

/** A file's new lines against each commit that it is compared with. With none, as for an untracked file, all is new. */
export type ChangedLines = (site: Site, file: string) => Promise<readonly NewLines[]>;

/** Each of these overrides a setting that would change the patch. */
const PLAIN_PATCH = [
  ...'diff --unified=0 --inter-hunk-context=2 --text --no-ext-diff --no-color'.split(' '),
  ...'--find-renames --ignore-space-at-eol --no-prefix --diff-algorithm=histogram'.split(' '),
];
/** Git undoes a filter for a diff driver. These stand in where the filter brings none. */
const UNFILTERED = '-c diff.default.textconv=cat -c diff.lfs.textconv=cat'.split(' ');

const posts = (magic: string): string[] => POST_EXTENSIONS.map((extension) => `:(${magic})*.${extension}`);

/** By the configs of the commit, since the one that moves a folder of posts also changes `include`. */
async function judgedAt(top: string, commit: string, site: Site): Promise<WasJudged> {
  const { parseConfig } = await import('../config/parse.ts');
  const names = new Set(gitRecords(top, ['ls-tree', '-r', '-z', '--name-only', commit]));
  function configAbove(name: string): string | undefined {
    const folder = posix.dirname(name);
    const config = posix.join(folder, CONFIG_FILE);
    return names.has(config) ? config : folder === '.' ? undefined : configAbove(folder);
  }
  const admitterOf = memoize((config: string | undefined): ((name: string) => boolean) => {
    try {
      if (config !== undefined) {
        const source = git(top, ['cat-file', '--filters', `${commit}:${config}`]).toString();
        const admits = admitter(parseConfig(source, config));
        return (name) => admits(posix.relative(posix.dirname(config), name));
      }
    } catch (error) {
      if (!(error instanceof GateError)) throw error;
    }
    const admits = admitter({ ...site.config, include: [] });
    return (name) => admits(sitePath(site, join(top, name)));
  });
  return (from, to = from) => {
    const config = configAbove(from);
    const isOtherSite = config !== configAbove(to) && config !== undefined && existsSync(join(top, config));
    return !isOtherSite && admitterOf(config)(from);
  };
}

/** Asks git once for each repository. Without a commit, the index is compared with HEAD, or with nothing. */
function changedLines(
  option: string,
  isStaged: boolean,
  commitsIn: (top: string) => (string | undefined)[],
): ChangedLines {
  function compare(top: string, commit: string | undefined): ChangedLines {
    const compared = [...(isStaged ? ['--cached'] : []), ...(commit ? [commit] : []), '--'];
    const diffs = [
      [...PLAIN_PATCH, '--no-textconv', ...compared, ...posts('icase,attr:!filter')],
      [
        ...UNFILTERED,
        ...PLAIN_PATCH,
        '--textconv',
        ...compared,
        ...posts('icase'),
        ':(exclude,attr:!filter)*',
      ],
    ].map((args) => {
      const patch = once(() => git(top, args).toString('latin1'));
      return memoize(async (site: Site) => {
        const hasMoves = /^(?:rename from|deleted file) /m.test(patch());
        return newLinesByName(patch(), hasMoves ? await judgedAt(top, commit ?? 'HEAD', site) : () => true);
      });
    });
    return async (site, file) => {
      for (const diff of diffs) {
        const linesOf = (await diff(site)).get(slashed(top, file).normalize('NFC'));
        if (linesOf) return [linesOf() ?? []].flat();
      }
      return [new Map()];
    };
  }
  const topOf = memoize((folder: string) => gitTop(folder, option));
  const comparisonsIn = memoize((top: string) => commitsIn(top).map((commit) => compare(top, commit)));
  return async (site, file) =>
    (await Promise.all(comparisonsIn(topOf(dirname(file))).map((linesOf) => linesOf(site, file)))).flat();
}

export function stagedLines(): ChangedLines {
  return changedLines('--staged', true, (top) => [undefined, ...sourceCommits(top)]);
}

/** Where this branch left `ref`, so that later commits there do not count as changes here. */
function baseOf(top: string, ref: string, notify: (notice: Message) => void): string {
  const isShallow = (): boolean => gitAnswer(top, ['rev-parse', '--is-shallow-repository']) === 'true';
  const commit = ref.startsWith('-')
    ? undefined
    : gitAnswer(top, ['rev-parse', '--quiet', '--verify', `${ref}^{commit}`]);
  if (commit === undefined) {
    throw new GateError(
      isShallow()
        ? {
            en: `--since: this shallow clone lacks ${ref}. Fetch it (git fetch --unshallow, or fetch-depth: 0 in actions/checkout)`,
            ko: `--since: 얕은 클론(shallow clone)이라 ${ref} 커밋이 없습니다. 먼저 가져오세요(git fetch --unshallow, actions/checkout에서는 fetch-depth: 0)`,
          }
        : { en: `--since: git knows no commit ${ref}`, ko: `--since: 커밋을 찾을 수 없습니다: ${ref}` },
    );
  }
  const base = gitAnswer(top, ['merge-base', commit, 'HEAD']);
  if (base === undefined && isShallow()) {
    notify({
      en: `--since: this shallow clone lacks the point where HEAD left ${ref}, so every line that differs from it counts`,
      ko: `--since: 얕은 클론(shallow clone)이라 ${ref}에서 갈라진 지점을 알 수 없어, 그 커밋과 다른 줄을 모두 검사합니다`,
    });
  }
  return base ?? commit;
}

export function linesChangedSince(
  ref: string,
  cwd: string,
  isStaged: boolean,
  notify: (notice: Message) => void,
): ChangedLines {
  const ownTop = nearestWith(cwd, '.git');
  /** A submodule is compared with the commit that its superproject then had for it. One added since is all new. */
  const baseIn = memoize((top: string): string | undefined => {
    if ((ownTop !== undefined && isWithin(top, ownTop)) || !isSubmodule(top)) return baseOf(top, ref, notify);
    const outer = gitTop(dirname(top), '--since');
    const base = baseIn(outer);
    return base && gitAnswer(outer, ['rev-parse', '--quiet', '--verify', `${base}:${slashed(outer, top)}`]);
  });
  // A mistyped commit is an error even where there is no post to check.
  if (ownTop !== undefined) baseIn(ownTop);
  const linesOf = changedLines('--since', isStaged, (top) => [baseIn(top) ?? []].flat());
  const isTracked = trackingTest();
  return async (site, file) => (isStaged || isTracked(file) !== false ? linesOf(site, file) : []);
}
