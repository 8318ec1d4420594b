import { existsSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { GateError, type Message } from '../../base/message.ts';
import { admitter } from '../config/admits.ts';
import { changedNames, gitAnswer, gitRecords } from './git.ts';
import { type GitIndex, openIndex } from './git-index.ts';
import { findSite, type Site, isOutside, nearestWith, slashed } from '../site.ts';
import { postFileAt, type Selection } from '../post-files.ts';
import { about } from '../text-file.ts';

export type StagedSite = Site & { readonly index: GitIndex };

export function gitTop(folder: string, option: string): string {
  const top = nearestWith(realpathSync.native(folder), '.git');
  if (top !== undefined) return top;
  throw new GateError({
    en: `${option} works only in a git repository`,
    ko: `${option} 옵션은 git 저장소 안에서만 쓸 수 있습니다`,
  });
}

/** The site as the next commit will have it. */
export async function findStagedSite(workingFolder: string): Promise<StagedSite> {
  const index = openIndex(gitTop(workingFolder, '--staged'));
  return { ...(await findSite(workingFolder, index)), index };
}

/** In a merge, what comes unchanged from the other side is not this commit's writing. */
function stagedNames(top: string): string[] {
  const names = changedNames(top, '--cached');
  if (gitAnswer(top, ['rev-parse', '--quiet', '--verify', 'MERGE_HEAD']) === undefined) return names;
  const notTheirs = new Set(changedNames(top, '--cached', 'MERGE_HEAD'));
  return names.filter((name) => notTheirs.has(name));
}

function withParents(file: string, top: string): string[] {
  const parts = slashed(top, file).normalize('NFC').split('/');
  return ['', ...parts.map((_, index) => parts.slice(0, index + 1).join('/'))];
}

/** The posts with staged changes. Paths narrow them down. */
export function selectStaged(site: StagedSite, paths: readonly string[]): Selection {
  const { top, entryAt } = site.index;
  const staged = stagedNames(top).map((name) => join(top, name));
  const stagedPlaces = new Set(staged.flatMap((file) => withParents(file, top)));
  const failures: GateError[] = [];
  const places = new Set<string>(paths.length > 0 ? [] : ['']);
  for (const path of paths) {
    const named = resolve(site.cwd, path);
    const placeOf = (file: string): string => slashed(top, file).normalize('NFC');
    try {
      if (existsSync(named) || !stagedPlaces.has(placeOf(named)))
        places.add(placeOf(about(path, () => realpathSync.native(named))));
      places.add(placeOf(named));
    } catch (error) {
      if (!(error instanceof GateError)) throw error;
      failures.push(error);
    }
  }

  const admits = admitter(site.config);
  const files = staged
    .filter((file) => entryAt(file) && withParents(file, top).some((place) => places.has(place)))
    .map((file) => postFileAt(site, file))
    .filter(({ path }) => !isOutside(path) && admits(path));
  return { files, skipped: [], failures };
}

/** Tells of the settings, named from the site, on which this check and one of the commit in CI may disagree. */
export function unstagedSettings({ root, index }: StagedSite, paths: readonly string[]): Message[] {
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
