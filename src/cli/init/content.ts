/** Paths are relative to the site. */
export interface Page {
  readonly path: string;
  readonly source: string;
}

export interface Content {
  /** Empty where posts lie all over the site. */
  readonly include: readonly string[];
  readonly exclude: readonly string[];
}

/** More than the 한국어 of a language switcher. */
const KOREAN = /^(?:[^가-힣]*[가-힣]){5}/;
/** Other people's files and build output, as site generators name them. */
const NOT_OURS = /^(?:themes|vendor|third_party|archetypes|_site|public|dist|build|out)$/;
const PROJECT_FILE = /^(?:readme|changelog|contributing|code_of_conduct|security|licen[cs]e)\b/i;
const KOREAN_EDITION = /^(?:.+?\/)?(?:ko|kr|ko[-_]kr|korean)\//i;
/** Posts come here sooner or later, even if none has yet. */
const USUAL_FOLDERS = ['content', '_posts', '_drafts', 'posts', 'blog'];
const MAX_FOLDERS = 6;

export function isKorean({ source }: Page): boolean {
  return KOREAN.test(source.normalize('NFC'));
}

const topFolderOf = (path: string): string => path.slice(0, Math.max(0, path.indexOf('/')));

export function isOurs({ path }: Page): boolean {
  return !NOT_OURS.test(topFolderOf(path));
}

/** A whole top folder, so that a new category is not missed. Of a site in several languages, the Korean part. */
function narrowed(folder: string, paths: readonly string[]): string {
  const edition = KOREAN_EDITION.exec(paths[0] ?? '')?.[0];
  return edition && paths.every((path) => path.startsWith(edition)) ? edition.slice(0, -1) : folder;
}

export function findContent(pages: readonly Page[], hasFolder: (name: string) => boolean): Content {
  const byFolder = new Map<string, string[]>();
  for (const { path } of pages.filter((page) => isOurs(page) && isKorean(page))) {
    if (path.startsWith('.') || (!path.includes('/') && PROJECT_FILE.test(path))) continue;
    const paths = byFolder.get(topFolderOf(path)) ?? [];
    paths.push(path);
    byFolder.set(topFolderOf(path), paths);
  }
  if (byFolder.size === 0 || byFolder.size > MAX_FOLDERS || byFolder.has('')) {
    const foreign = pages.filter((page) => !isOurs(page)).map(({ path }) => topFolderOf(path));
    return { include: [], exclude: byFolder.size === 0 ? [] : [...new Set(foreign)] };
  }
  const found = [...byFolder].map(([folder, paths]) => narrowed(folder, paths));
  const awaited = USUAL_FOLDERS.filter((name) => !byFolder.has(name) && hasFolder(name));
  return { include: [...found, ...awaited].sort(), exclude: [] };
}
