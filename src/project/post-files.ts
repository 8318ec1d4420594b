import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { GateError } from '../base/message.ts';
import { admitter, isMarkdown } from './config/admits.ts';
import { gitRecords } from './git/git.ts';
import { indexEntries } from './git/git-index.ts';
import { type Site, sitePath, isOutside, readFile, slashed } from './site.ts';
import { failureAt, type FileText } from './text-file.ts';

export interface PostFile {
  /** Relative to the site. */
  readonly path: string;
  /** Relative to the working folder, for people and tools. */
  readonly shown: string;
  /** Absolute, with symbolic links resolved. */
  readonly file: string;
  readonly read: () => FileText;
}

export interface Selection {
  readonly files: readonly PostFile[];
  /** Named, but not Markdown that the config admits. */
  readonly skipped: readonly string[];
  readonly failures: readonly GateError[];
}

const MAX_FOLDERS = 20_000;

export class TooManyFolders extends GateError {
  constructor(root: string) {
    super({
      en: `${root} is not a git repository and has over ${MAX_FOLDERS} folders. Run the gate in the site's own folder`,
      ko: `${root}: git 저장소가 아니고 폴더가 ${MAX_FOLDERS}개를 넘습니다. 사이트 폴더에서 실행해 주세요`,
    });
  }
}

export function postFileAt(
  site: Site,
  file: string,
  read: () => FileText = () => readFile(site, file),
): PostFile {
  return { path: sitePath(site, file), shown: slashed(site.cwd, file), file, read };
}

/** Whether a file that was named is one to check. The config has no say outside the site. */
export function isPost({ path }: PostFile, admits: (path: string) => boolean): boolean {
  return isOutside(path) ? isMarkdown(path) : admits(path);
}

/** Markdown below a folder. Hidden folders and `node_modules` hold no posts, nor do folders closed to us. */
export function walk(root: string, isWanted: (name: string) => boolean = isMarkdown): string[] {
  const files: string[] = [];
  const folders = [root];
  for (const folder of folders) {
    if (folders.length > MAX_FOLDERS) throw new TooManyFolders(root);
    try {
      for (const entry of readdirSync(folder, { withFileTypes: true })) {
        const { name } = entry;
        if (!entry.isDirectory()) {
          if (isWanted(name) && !name.startsWith('._')) files.push(join(folder, name));
        } else if (!name.startsWith('.') && name !== 'node_modules') folders.push(join(folder, name));
      }
    } catch (error) {
      if (folder === root) throw error;
    }
  }
  return files;
}

function listedByGit(folder: string): string[] {
  return gitRecords(folder, ['ls-files', '-z', '--cached', '--others', '--exclude-standard'])
    .filter(isMarkdown)
    .map((name) => join(folder, name));
}

function byPath(a: PostFile, b: PostFile): number {
  return a.path < b.path ? -1 : 1;
}

/** One entry for each real file. Deleted files, and links that leave `within`, drop out. */
function admitted(site: Site, names: readonly string[], within: string): PostFile[] {
  const admits = admitter(site.config);
  const files = new Map<string, PostFile>();
  for (const name of names) {
    if (!existsSync(name)) continue;
    const post = postFileAt(site, realpathSync.native(name));
    const isWanted = isOutside(post.path) ? !isOutside(slashed(within, post.file)) : admits(post.path);
    if (isWanted) files.set(post.file, post);
  }
  return [...files.values()].sort(byPath);
}

/** The posts that habit comes from. */
export function trackedPosts(site: Site): PostFile[] {
  if (!site.isInGit && !site.index) return admitted(site, walk(site.root), site.root);
  const admits = admitter(site.config);
  return (site.index?.entries ?? indexEntries(site.root))
    .filter(({ name, file }) => isMarkdown(name) && (site.index !== undefined || existsSync(file)))
    .map(({ file }) => postFileAt(site, file))
    .filter(({ path }) => !isOutside(path) && admits(path))
    .sort(byPath);
}

function postsBelow(site: Site, folder: string): PostFile[] {
  const isInRepository = site.isInGit && !isOutside(sitePath(site, folder));
  const listed = isInRepository ? listedByGit(folder) : [];
  // Git lists nothing below a folder that it ignores, yet the user has asked for that folder.
  return admitted(site, listed.length > 0 ? listed : walk(folder), folder);
}

/** The posts that paths on a command line stand for. With no path, all that the config admits. */
export function selectPosts(site: Site, paths: readonly string[]): Selection {
  const admits = admitter(site.config);
  const files = new Map<string, PostFile>();
  const skipped: string[] = [];
  const failures: GateError[] = [];
  for (const path of paths.length > 0 ? paths : [site.root]) {
    try {
      const real = realpathSync.native(resolve(site.cwd, path));
      const post = postFileAt(site, real);
      if (statSync(real).isDirectory())
        for (const found of postsBelow(site, real)) files.set(found.file, found);
      else if (isPost(post, admits)) files.set(real, post);
      else skipped.push(path);
    } catch (error) {
      failures.push(error instanceof GateError ? error : failureAt(path, error));
    }
  }
  return { files: [...files.values()], skipped, failures };
}
