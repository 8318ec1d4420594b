import { dirname, join } from 'node:path';
import { memoize, once } from '../../base/memo.ts';
import { GateError } from '../../base/message.ts';
import { MAX_POST_BYTES } from '../../markdown/limits.ts';
import { isMarkdown } from '../config/admits.ts';
import { nearestWith } from '../paths.ts';
import { changedNames, filteredAmong, git, gitRecords } from './git.ts';
import { decodeText, type FileText, readText, refuseOversize } from '../text-file.ts';

/** A regular file in git's index. */
interface IndexEntry {
  /** From the folder that was listed. */
  readonly name: string;
  readonly file: string;
  readonly mode: string;
  readonly id: string;
  readonly isUnmerged: boolean;
  /** As it is after `git add -N`, when a commit will not have the file. */
  readonly isEmpty: boolean;
  /** Git does not look for changes to it: `assume-unchanged`, or outside a sparse checkout. */
  readonly isUnwatched: boolean;
}

export interface IndexListing {
  readonly entries: readonly IndexEntry[];
  /** Their folders, checked out or not. */
  readonly submodules: readonly string[];
}

/** The files as the next commit will have them. */
export interface GitIndex extends IndexListing {
  readonly top: string;
  readonly entryAt: (file: string) => IndexEntry | undefined;
  /** Whether the file on disk may hold something else. */
  readonly differs: (entry: IndexEntry) => boolean;
  readonly read: (entry: IndexEntry, limit?: number) => FileText;
}

export const SUBMODULE_MODE = '160000';
const EMPTY_BLOB = /^(?:e69de29bb2d1d643|473a0f4c3be8a936)/;
const RECORD = /^(\S) (\d+) (\w+) (\d)\t(.*)$/s;

/** Links are left out: what they point to is listed itself, or is not in the repository. */
export function listIndex(folder: string): IndexListing {
  const entries = new Map<string, IndexEntry>();
  const submodules = new Set<string>();
  for (const record of gitRecords(folder, ['ls-files', '-z', '--stage', '-v'])) {
    const [, tag, mode = '', id = '', stage, name = ''] = RECORD.exec(record) ?? [];
    const file = join(folder, name);
    if (mode === SUBMODULE_MODE) submodules.add(file);
    const state = { isUnmerged: stage !== '0', isEmpty: EMPTY_BLOB.test(id), isUnwatched: tag !== 'H' };
    if (mode.startsWith('100')) entries.set(name, { name, file, mode, id, ...state });
  }
  return { entries: [...entries.values()], submodules: [...submodules] };
}

/** Whether git has any text of a file. Undefined outside a repository. */
export function trackingTest(): (file: string) => boolean | undefined {
  const trackedIn = memoize(
    (top: string) =>
      new Set(listIndex(top).entries.flatMap(({ file, isEmpty }) => (isEmpty ? [] : file.normalize('NFC')))),
  );
  const topOf = memoize((folder: string) => nearestWith(folder, '.git'));
  return (file) => {
    const top = topOf(dirname(file));
    return top === undefined ? undefined : trackedIn(top).has(file.normalize('NFC'));
  };
}

/** Each blob's content, or only its size if it is over the limit. */
function readBlobs(top: string, ids: readonly string[], limit: number): Map<string, Buffer | number> {
  const lines = (some: readonly string[]): string => some.map((id) => `${id}\n`).join('');
  const sizes = git(top, ['cat-file', '--batch-check=%(objectsize)'], { input: lines(ids) })
    .toString()
    .split('\n');
  const blobs = new Map<string, Buffer | number>(ids.map((id, index) => [id, Number(sizes[index])]));
  const wanted = [...blobs.keys()].filter((id) => Number(blobs.get(id)) <= limit);
  const output = git(top, ['cat-file', '--batch'], { input: lines(wanted) });
  let end = -1;
  for (const id of wanted) {
    const start = output.indexOf('\n', end + 1) + 1;
    end = start + Number(blobs.get(id));
    blobs.set(id, output.subarray(start, end));
  }
  return blobs;
}

/** A file without unstaged changes is read from disk, where git's filters (line ends, encryption) are undone. */
export function openIndex(top: string): GitIndex {
  const { entries, submodules } = listIndex(top);
  const byFile = new Map(entries.map((entry) => [entry.file, entry]));
  // macOS may spell a name decomposed that git has composed.
  const byComposed = once(() => new Map(entries.map((entry) => [entry.file.normalize('NFC'), entry])));
  const unstaged = new Set(changedNames(top));
  const differs = (entry: IndexEntry): boolean => entry.isUnwatched || unstaged.has(entry.name);
  const filtered = once(() =>
    filteredAmong(
      top,
      entries.flatMap((entry) => (differs(entry) ? entry.name : [])),
    ),
  );
  const likelyBlobs = once(() => {
    const likely = entries.flatMap((entry) => (differs(entry) && isMarkdown(entry.name) ? entry.id : []));
    return readBlobs(top, likely, MAX_POST_BYTES);
  });

  return {
    top,
    entries,
    submodules,
    differs,
    entryAt: (file) => byFile.get(file) ?? byComposed().get(file.normalize('NFC')),
    read(entry, limit = MAX_POST_BYTES) {
      if (entry.isUnmerged)
        throw new GateError({
          en: 'has an unresolved merge conflict',
          ko: '해결하지 않은 병합 충돌이 있습니다',
        });
      if (!differs(entry)) return readText(entry.file, limit);
      if (filtered().has(entry.name))
        return decodeText(git(top, ['cat-file', '--filters', `--path=${entry.name}`, entry.id]));
      const blob = likelyBlobs().get(entry.id) ?? readBlobs(top, [entry.id], limit).get(entry.id);
      if (Buffer.isBuffer(blob)) return decodeText(blob);
      refuseOversize(blob ?? 0, limit);
      throw new GateError({
        en: 'git lacks its staged content',
        ko: '스테이징한 내용을 git에서 찾을 수 없습니다',
      });
    },
  };
}
