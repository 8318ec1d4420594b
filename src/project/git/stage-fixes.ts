import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { GateError } from '../../base/message.ts';
import { git, gitPath } from './git.ts';
import type { GitIndex } from './git-index.ts';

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
  const update = (indexFile?: NodeJS.ProcessEnv): void =>
    void git(top, ['update-index', '-z', '--index-info'], { input: records.join(''), env: indexFile });
  update();
  // `git commit PATH` commits from a temporary index, and keeps the one that stays in its lock file until then.
  if (!basename(env['GIT_INDEX_FILE'] ?? '').startsWith('next-index-')) return;
  const lasting = gitPath(top, 'index.lock');
  if (existsSync(lasting)) update({ GIT_INDEX_FILE: lasting });
}
