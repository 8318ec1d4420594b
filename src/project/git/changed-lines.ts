import { dirname } from 'node:path';
import { memoize } from '../../base/memo.ts';
import { GateError, type Message } from '../../base/message.ts';
import { POST_EXTENSIONS } from '../config/admits.ts';
import { isWithin, nearestWith, slashed } from '../paths.ts';
import { git, gitAnswer, gitTop, isSubmodule } from './git.ts';
import { trackingTest } from './git-index.ts';
import { type NewLines, newLinesByName } from './new-lines.ts';
import { mergeHeads } from './staged.ts';

/** A file's new lines against each commit that it is compared with. With none, as for an untracked file, all is new. */
export type ChangedLines = (file: string) => readonly NewLines[];

const POSTS = POST_EXTENSIONS.map((extension) => `:(icase)*.${extension}`);
/** Each of these overrides a setting that would change the patch. */
const PLAIN_PATCH = [
  ...'--unified=0 --inter-hunk-context=0 --text --no-ext-diff --no-color'.split(' '),
  ...'--find-renames --ignore-space-at-eol --no-prefix --diff-algorithm=histogram'.split(' '),
];

/** Git may hold a post with a filter encrypted. Its own diff driver then gives the text, and only then is it used. */
function compare(top: string, compared: readonly string[]): (name: string) => NewLines {
  const diff = (...more: string[]): string => git(top, ['diff', ...PLAIN_PATCH, ...more]).toString('latin1');
  const patches = [
    diff('--no-textconv', ...compared, '--', ...POSTS),
    diff('--textconv', ...compared, '--', ...POSTS, ':(exclude,attr:!filter)*'),
  ];
  const byName = new Map(
    patches.flatMap((patch) =>
      Array.from(newLinesByName(patch), ([name, lines]) => [name.normalize('NFC'), lines]),
    ),
  );
  return (name) => byName.get(name)?.() ?? new Map();
}

/** Asks git once for each repository. `comparisonsIn` gives the arguments of each `git diff`. */
function changedLines(option: string, comparisonsIn: (top: string) => string[][]): ChangedLines {
  const topOf = memoize((folder: string) => gitTop(folder, option));
  const changesIn = memoize((top: string) => comparisonsIn(top).map((compared) => compare(top, compared)));
  return (file) => {
    const top = topOf(dirname(file));
    return changesIn(top).map((linesOf) => linesOf(slashed(top, file).normalize('NFC')));
  };
}

export function stagedLines(): ChangedLines {
  return changedLines('--staged', (top) => [
    ['--cached'],
    ...mergeHeads(top).map((head) => ['--cached', head]),
  ]);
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
  const linesOf = changedLines('--since', (top) => {
    const base = baseIn(top);
    return base === undefined ? [] : [[...(isStaged ? ['--cached'] : []), base]];
  });
  const isTracked = trackingTest();
  return (file) => (isStaged || isTracked(file) !== false ? linesOf(file) : []);
}
