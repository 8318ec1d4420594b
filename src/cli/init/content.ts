import { groupedBy } from '../../base/grouped.ts';
import { frontMatterOf } from '../../markdown/front-matter.ts';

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
/** Instructions for coding agents. Case tells them from a post about agents. */
const FOR_AGENTS =
  /(?:^|\/)(?:AGENTS?|CLAUDE|CODEX|COPILOT|CRUSH|GEMINI|QWEN|SKILL|WARP|copilot-instructions)(?:\.[\w-]+)?\.md$/;
const HIDDEN = /^(?:.*?\/)??\.[^/]+/;
const POST_DATE = /^(?:date|pub\w*|created\w*)[ \t]*[:=][ \t]*["']?\d/im;
/** Where site generators keep posts, at any depth. */
const AMONG_POSTS = /(?:^|\/)_?(?:contents?|posts?|blog|drafts|articles)\//i;
const KOREAN_EDITION = /^(?:.+?\/)?(?:ko|kr|ko[-_]kr|korean)\//i;
/** Posts come here sooner or later, even if none has yet. */
const USUAL_FOLDERS = ['content', '_posts', '_drafts', 'posts', 'blog'];
const MAX_FOLDERS = 6;

/** Names that any site might have, and that so give nothing away. */
const COMMON_NAME =
  /^(?:src|docs?|ko|\.git(?:hub|lab)|\.obsidian|\.trash|(?:glossary|style(?:.?guide)?|writing|용어집)\.\w+)$/i;

export function isCommonName(name: string): boolean {
  return (
    [COMMON_NAME, NOT_OURS, FOR_AGENTS].some((names) => names.test(name)) || AMONG_POSTS.test(`${name}/`)
  );
}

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

export function isDated({ source }: Page): boolean {
  return POST_DATE.test(source.slice(0, frontMatterOf(source).end));
}

/** The folder or file to leave out, for a page that is not the site's writing. */
function strayPartOf(page: Page): string | undefined {
  if (!isOurs(page)) return topFolderOf(page.path);
  return (
    HIDDEN.exec(page.path)?.[0] ?? (FOR_AGENTS.test(page.path) && !isDated(page) ? page.path : undefined)
  );
}

/** Beside a folder of posts, a README or a bare file at the top is a note on the project. Elsewhere it may be a post. */
function withoutNotes(pages: readonly Page[], homed: number): readonly Page[] {
  const isLoose = ({ path }: Page): boolean => !path.includes('/');
  const isNote = (page: Page): boolean =>
    (isLoose(page) || /\/readme\.[^/]+$/i.test(page.path)) &&
    !AMONG_POSTS.test(page.path) &&
    frontMatterOf(page.source).end === 0;
  // Notes on a project are named in capitals, so only the others can show that these are the site.
  const doubtful = pages.filter((page) => isNote(page) && !/^[A-Z\d_-]+\./.test(page.path));
  return homed > 0 && doubtful.length <= Math.max(homed, MAX_FOLDERS)
    ? pages.filter((page) => !isNote(page))
    : pages;
}

/** Empty if new posts could turn up anywhere. */
function placesOf(pages: readonly Page[], hasFolder: (name: string) => boolean): string[] {
  const korean = pages.filter(
    (page) => isKorean(page) && !(PROJECT_FILE.test(page.path) && !topFolderOf(page.path)),
  );
  const homed = korean.filter(({ path }) => AMONG_POSTS.test(path)).length;
  const paths = withoutNotes(korean, homed).map(({ path }) => path);
  const loose = paths.filter((path) => topFolderOf(path) === '');
  const groups = groupedBy(paths.filter(topFolderOf), topFolderOf);
  if (loose.length > homed || (groups.length > MAX_FOLDERS && homed * 2 < paths.length)) return [];
  const folders = groups.map(([path]) => topFolderOf(path));
  const awaited = USUAL_FOLDERS.filter((name) => !folders.includes(name) && hasFolder(name));
  return [...groups.map((group) => narrowed(topFolderOf(group[0]), group)), ...loose, ...awaited].sort();
}

export function findContent(pages: readonly Page[], hasFolder: (name: string) => boolean): Content {
  const include = placesOf(
    pages.filter((page) => strayPartOf(page) === undefined),
    hasFolder,
  );
  const isIncluded = (part: string): boolean =>
    include.length === 0 || include.some((folder) => part.startsWith(`${folder}/`));
  return {
    include,
    exclude: [...new Set(pages.flatMap((page) => strayPartOf(page) ?? []))].filter(isIncluded),
  };
}
