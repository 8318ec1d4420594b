import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { GateError, type Message } from '../../base/message.ts';
import { changedNames, git, gitPath, gitRecords } from './git.ts';
import type { GitIndex } from './git-index.ts';

/** The commits that are being merged in. What comes unchanged from one of them is not this commit's writing. */
export function mergeHeads(top: string): string[] {
  const file = gitPath(top, 'MERGE_HEAD');
  return existsSync(file) ? (readFileSync(file, 'utf8').match(/\w+/g) ?? []) : [];
}

/** The files with staged changes, deleted ones included. */
export function stagedFiles(top: string): string[] {
  const notTheirs = mergeHeads(top).map((head) => new Set(changedNames(top, '--cached', head)));
  return changedNames(top, '--cached')
    .filter((name) => notTheirs.every((names) => names.has(name)))
    .map((name) => join(top, name));
}

/** Tells of the settings, named from the site, on which this check and one of the commit in CI may disagree. */
export function unstagedSettings(root: string, index: GitIndex, paths: readonly string[]): Message[] {
  const literal = paths.map((path) => `:(literal)${path}`);
  const untracked = gitRecords(root, ['ls-files', '-z', '--others', '--exclude-standard', '--', ...literal]);
  const edited = paths.filter((path) => {
    const entry = index.entryAt(join(root, path));
    return entry !== undefined && !entry.isUnwatched && index.differs(entry);
  });
  return [
    ...untracked.map((path) => ({
      en: `${path} is not in git, so it counts here but not in CI. Add it to the commit`,
      ko: `${path} 파일이 git에 없어 여기서만 적용되고 CI에서는 빠집니다. 커밋에 넣어 주세요`,
    })),
    ...edited.map((path) => ({
      en: `${path} has unstaged changes, which count only once they are staged`,
      ko: `${path} 파일의 변경은 스테이징해야 적용됩니다`,
    })),
  ];
}

/** Stores a file's fixed text in git, and returns the record that would stage it. The disk plays no part. */
export function storeFixed(index: GitIndex, file: string, before: string, after: string): string {
  const entry = index.entryAt(file);
  const hash = (input: string, ...options: string[]): string =>
    git(index.top, ['hash-object', '--stdin', ...options], { input })
      .toString()
      .trim();
  // The fix goes in by the same road as the staged text came: as it is, or through the file's filters.
  const road = ['--no-filters', `--path=${entry?.name}`].find((option) => hash(before, option) === entry?.id);
  if (entry === undefined || road === undefined) {
    throw new GateError({
      en: 'no longer what is staged, so it was not changed. Stage it again',
      ko: '스테이징한 내용과 달라져서 고치지 않았습니다. 다시 스테이징해 주세요',
    });
  }
  return `${entry.mode} ${hash(after, '-w', road)}\t${entry.name}\0`;
}

export function stageRecords({ top }: GitIndex, records: readonly string[], env: NodeJS.ProcessEnv): void {
  if (records.length === 0) return;
  // pre-commit undoes a fix that is in the way of hidden changes by going back to the index.
  if (env['PRE_COMMIT'] === '1') {
    throw new GateError({
      en: 'under pre-commit, staging them could lose unstaged changes',
      ko: 'pre-commit 안에서 스테이징하면 스테이징하지 않은 변경을 잃을 수 있습니다',
    });
  }
  const update = (indexFile?: NodeJS.ProcessEnv): void =>
    void git(top, ['update-index', '-z', '--index-info'], { input: records.join(''), env: indexFile });
  update();
  // `git commit PATH` commits from a temporary index, and keeps the one that stays in its lock file until then.
  if (!basename(env['GIT_INDEX_FILE'] ?? '').startsWith('next-index-')) return;
  const lasting = gitPath(top, 'index.lock');
  if (existsSync(lasting)) update({ GIT_INDEX_FILE: lasting });
}
