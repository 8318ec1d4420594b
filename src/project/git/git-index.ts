import { join } from 'node:path';
import { once } from '../../base/memo.ts';
import { GateError } from '../../base/message.ts';
import { isMarkdown } from '../config/admits.ts';
import { changedNames, git, gitRecords } from './git.ts';
import { decodeText, type FileText, MAX_POST_BYTES, readText, refuseOversize } from '../text-file.ts';

/** A regular file in git's index. */
export interface IndexEntry {
  /** From the folder that was listed. */
  readonly name: string;
  readonly file: string;
  readonly mode: string;
  readonly id: string;
  readonly isUnmerged: boolean;
  /** Git does not look for changes to it: `assume-unchanged`, or outside a sparse checkout. */
  readonly isUnwatched: boolean;
}

/** The files as the next commit will have them. */
export interface GitIndex {
  readonly top: string;
  readonly entries: readonly IndexEntry[];
  readonly entryAt: (file: string) => IndexEntry | undefined;
  /** Whether the file on disk may hold something else. */
  readonly differs: (entry: IndexEntry) => boolean;
  readonly read: (entry: IndexEntry, limit?: number) => FileText;
}

const REGULAR_ENTRY = /^(\S) (100\d{3}) (\w+) (\d)\t(.*)$/s;

/** Links are left out: what they point to is listed itself, or is not in the repository. */
export function indexEntries(folder: string): IndexEntry[] {
  const entries = new Map<string, IndexEntry>();
  for (const record of gitRecords(folder, ['ls-files', '-z', '--stage', '-v'])) {
    const [, tag, mode = '', id = '', stage, name] = REGULAR_ENTRY.exec(record) ?? [];
    if (name === undefined) continue;
    const isUnmerged = stage !== '0';
    entries.set(name, { name, file: join(folder, name), mode, id, isUnmerged, isUnwatched: tag !== 'H' });
  }
  return [...entries.values()];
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
  const entries = indexEntries(top);
  const byFile = new Map(entries.map((entry) => [entry.file, entry]));
  // macOS may spell a name decomposed that git has composed.
  const byComposed = once(() => new Map(entries.map((entry) => [entry.file.normalize('NFC'), entry])));
  const unstaged = new Set(changedNames(top));
  const differs = (entry: IndexEntry): boolean => entry.isUnwatched || unstaged.has(entry.name);
  const likelyBlobs = once(() => {
    const likely = entries.filter((entry) => differs(entry) && isMarkdown(entry.name));
    return readBlobs(
      top,
      likely.map(({ id }) => id),
      MAX_POST_BYTES,
    );
  });

  return {
    top,
    entries,
    differs,
    entryAt: (file) => byFile.get(file) ?? byComposed().get(file.normalize('NFC')),
    read(entry, limit = MAX_POST_BYTES) {
      if (entry.isUnmerged)
        throw new GateError({
          en: 'has an unresolved merge conflict',
          ko: '해결하지 않은 병합 충돌이 있습니다',
        });
      if (!differs(entry)) return readText(entry.file, limit);
      const blob = likelyBlobs().get(entry.id) ?? readBlobs(top, [entry.id], limit).get(entry.id);
      if (Buffer.isBuffer(blob)) return decodeText(blob);
      refuseOversize(blob ?? 0, limit);
      throw new GateError({ en: 'git lacks its staged content', ko: '스테이징한 내용이 git에 없습니다' });
    },
  };
}
