import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { memoize, memoizeWeakly } from '../../base/memo.ts';
import { GateError, type Message } from '../../base/message.ts';
import { loadModule } from '../../host.ts';
import { changedNames, git, gitAnswer, gitFolders, gitPath, listedAmong } from './git.ts';
import type { GitIndex } from './git-index.ts';

const SHA1_DIGITS = 40;
/** The newest come first, and no more would fit a command line on Windows. */
const MOST_SQUASHED = 400;

/**
 * The commits whose lines this one takes over: by a merge, a squash, a cherry-pick, a revert or a step of a rebase.
 * What comes unchanged from one of them is not this commit's writing.
 */
export const sourceCommits = memoize((top: string): string[] => {
  const { own } = gitFolders(top);
  const has = (name: string): boolean => existsSync(join(own, name));
  const idsIn = (name: string, id: RegExp): string[] =>
    (has(name) && readFileSync(join(own, name), 'utf8').match(id)) || [];
  const squashed = idsIn('SQUASH_MSG', /(?<=^commit )[\da-f]{40,}/gm).slice(0, MOST_SQUASHED);
  // These refs need not be files. REBASE_HEAD can outlast its rebase.
  const refs = [
    ...(has('MERGE_MSG') ? ['CHERRY_PICK_HEAD', 'REVERT_HEAD^@'] : []),
    ...(has('rebase-merge') || has('rebase-apply') ? ['REBASE_HEAD'] : []),
  ];
  const ask = (args: string[], commits: string[]): string[] =>
    (commits.length > 0 && gitAnswer(top, [...args, ...commits])?.match(/\w+/g)) || [];
  return [
    ...idsIn('MERGE_HEAD', /\w+/g),
    ...ask(['merge-base', '--independent'], squashed),
    ...ask(['rev-list', '--no-walk', '--ignore-missing'], refs),
  ];
});

/** The files with staged changes, deleted ones included. */
export const stagedFiles = memoizeWeakly(({ top }: GitIndex): ReadonlySet<string> => {
  const notTheirs = sourceCommits(top).map((commit) => new Set(changedNames(top, '--cached', commit)));
  const names = changedNames(top, '--cached').filter((name) => notTheirs.every((own) => own.has(name)));
  return new Set(names.map((name) => join(top, name)));
});

/** Tells of the settings, named from the site, on which this check and one of the commit in CI may disagree. */
export function unstagedSettings(root: string, index: GitIndex, paths: readonly string[]): Message[] {
  const loose = paths.filter((path) => !index.entryAt(join(root, path)) && existsSync(join(root, path)));
  const untracked = listedAmong(root, loose, '--others');
  const edited = paths.filter((path) => {
    const entry = index.entryAt(join(root, path));
    return entry !== undefined && !entry.isUnwatched && index.differs(entry);
  });
  return [
    ...untracked.map((path) => ({
      en: `${path} is not in git, so it counts here but not in CI. Add it to the commit`,
      ko: `${path} 파일이 git에 없어 이 컴퓨터에서만 적용되고 CI에는 적용되지 않습니다. 함께 커밋하세요`,
    })),
    ...edited.map((path) => ({
      en: `${path} has unstaged changes, which count only once they are staged`,
      ko: `${path} 파일에 스테이징하지 않은 변경 사항이 있습니다. 스테이징해야 적용됩니다`,
    })),
  ];
}

/** A fixed text on its way into the index. */
export interface StagedFix {
  readonly record: string;
  /** What git has yet to store. */
  readonly blob?: string;
}

/** The id that git gives a text, in a repository whose ids are as long as `like`. */
function blobId(text: string, like: string): string {
  const { createHash } = loadModule('node:crypto') as typeof import('node:crypto');
  const hash = createHash(like.length === SHA1_DIGITS ? 'sha1' : 'sha256');
  return hash.update(`blob ${Buffer.byteLength(text)}\0${text}`).digest('hex');
}

/**
 * The fix goes in by the same road as the staged text came: as it is, with LF for CRLF, or through the file's filters.
 * Only the last takes a git process of its own. The disk plays no part.
 */
export function stagedFix(index: GitIndex, file: string, before: string, after: string): StagedFix {
  const entry = index.entryAt(file);
  const recordOf = (id: string): string => `${entry?.mode} ${id}\t${entry?.name}\0`;
  for (const road of [(text: string) => text, (text: string) => text.replaceAll('\r\n', '\n')]) {
    if (entry && blobId(road(before), entry.id) === entry.id)
      return { record: recordOf(blobId(road(after), entry.id)), blob: road(after) };
  }
  const filtered = (input: string, ...options: string[]): string =>
    git(index.top, ['hash-object', '--stdin', `--path=${entry?.name}`, ...options], { input })
      .toString()
      .trim();
  if (entry && filtered(before) === entry.id) return { record: recordOf(filtered(after, '-w')) };
  throw new GateError({
    en: 'no longer what is staged, so it was not changed. Stage it again',
    ko: '스테이징한 내용과 달라져서 고치지 않았습니다. 다시 스테이징하세요',
  });
}

export function stageFixes({ top }: GitIndex, fixes: readonly StagedFix[], env: NodeJS.ProcessEnv): void {
  if (fixes.length === 0) return;
  // pre-commit undoes a fix that is in the way of hidden changes by going back to the index.
  if (env['PRE_COMMIT'] === '1') {
    throw new GateError({
      en: 'under pre-commit, staging them could lose unstaged changes',
      ko: 'pre-commit 실행 중에 스테이징하면 아직 스테이징하지 않은 변경 사항이 사라질 수 있습니다',
    });
  }
  const blobs = fixes.map(({ blob }) =>
    blob === undefined ? '' : `blob\ndata ${Buffer.byteLength(blob)}\n${blob}\n`,
  );
  git(top, ['fast-import', '--quiet'], { input: blobs.join('') });
  const input = fixes.map(({ record }) => record).join('');
  const update = (indexFile?: NodeJS.ProcessEnv): void =>
    void git(top, ['update-index', '-z', '--index-info'], { input, env: indexFile });
  update();
  // `git commit PATH` commits from a temporary index, and keeps the one that stays in its lock file until then.
  if (!basename(env['GIT_INDEX_FILE'] ?? '').startsWith('next-index-')) return;
  const lasting = gitPath(top, 'index.lock');
  if (existsSync(lasting)) update({ GIT_INDEX_FILE: lasting });
}
