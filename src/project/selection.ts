import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { memoize, once } from '../base/memo.ts';
import { GateError } from '../base/message.ts';
import { admitter, isMarkdown } from './config/admits.ts';
import { gitTop } from './git/git.ts';
import { type GitIndex, openIndex } from './git/git-index.ts';
import { stagedFiles } from './git/staged.ts';
import { isWithin, realPath, slashed } from './paths.ts';
import { markdownBelow, type PostFile, postFileAt } from './post-files.ts';
import { aboutSite, findSite, openSite, rootFinder, type Site, sitePath, unmarkedRoot } from './site.ts';
import { failureAt } from './text-file.ts';

export interface SitePosts {
  readonly site: Site;
  readonly files: readonly PostFile[];
}

export interface Selection {
  /** A site comes before those within it. */
  readonly sites: readonly SitePosts[];
  /** Named, but not Markdown that the config admits. */
  readonly skipped: readonly string[];
  /** Submodules that would hold posts if they were checked out. */
  readonly absent: readonly string[];
  readonly failures: readonly GateError[];
}

/** What a path on the command line stands for. */
interface Place {
  /** The folder itself, or a file's own. */
  readonly folder: string;
  readonly isFile: boolean;
  readonly files: readonly string[];
  readonly absent: readonly string[];
  readonly index?: GitIndex;
  /** With deleted files, and those that are not posts. */
  readonly staged?: readonly string[];
}

function placeOnDisk(path: string): Place {
  const real = realpathSync.native(path);
  if (!statSync(real).isDirectory())
    return { folder: dirname(real), isFile: true, files: [real], absent: [] };
  const absent: string[] = [];
  const files = markdownBelow(real, (folder) => absent.push(folder)).sort();
  return { folder: real, isFile: false, files, absent };
}

/** On disk, a staged file may since have become a link, a folder or nothing. */
function stagedPlace(path: string, index: GitIndex): Place {
  const changed = stagedFiles(index);
  const entry = index.entryAt(join(realPath(dirname(path)), basename(path))) ?? index.entryAt(realPath(path));
  const named = entry?.file ?? realPath(path);
  const staged = entry
    ? [named].filter((file) => changed.has(file))
    : [...changed].filter((file) => isWithin(named, file));
  // This throws, to name the cause.
  if (staged.length === 0 && !entry && !existsSync(path)) statSync(path);
  const files = staged.filter((file) => isMarkdown(file) && index.entryAt(file));
  return { folder: entry ? dirname(named) : named, isFile: false, files, absent: [], index, staged };
}

/** The failure of the site that the command runs in ends the run. That of another site is returned, under its name. */
export function siteFailure(site: Pick<Site, 'root' | 'cwd'>, error: unknown): GateError {
  if (!(error instanceof GateError) || isWithin(site.root, site.cwd)) throw error;
  return new GateError(aboutSite(site, error.text), { cause: error });
}

/**
 * The posts that paths on a command line stand for, each under its own site. With no path, those of the working
 * folder's site. A folder takes in the sites below it, except where the config of a site around them leaves them out.
 */
export async function selectPosts(
  cwd: string,
  paths: readonly string[],
  isStaged = false,
): Promise<Selection> {
  const selected = new Map<Site, Set<string>>();
  const [skipped, absent, failures]: [string[], string[], GateError[]] = [[], [], []];
  const indexOf = memoize(openIndex);
  const admitterOf = memoize((site: Site) => admitter(site.config));
  const admits = (site: Site, file: string): boolean => admitterOf(site)(sitePath(site, file));
  const sitesIn = memoize((index: GitIndex | undefined) => ({
    rootOf: rootFinder(index),
    siteAt: memoize((root: string) =>
      openSite(root, cwd, index).catch((error) => void failures.push(siteFailure({ root, cwd }, error))),
    ),
  }));

  async function ownSite(file: string, outer: Site): Promise<Site | undefined> {
    const { rootOf, siteAt } = sitesIn(outer.index);
    const root = rootOf(dirname(file)) ?? outer.root;
    if (root.length <= outer.root.length) return admits(outer, file) ? outer : undefined;
    const roots = [root];
    for (let up = rootOf(dirname(root)); up && up.length > outer.root.length; up = rootOf(dirname(up)))
      roots.unshift(up);
    let site: Site | undefined = outer;
    for (const inner of roots) site = site && admits(site, file) ? await siteAt(inner) : undefined;
    return site && admits(site, file) ? site : undefined;
  }

  /** A commit can break the settings of a site without touching its posts, so that site is opened too. */
  async function openTouched({ index, staged = [] }: Place, outer: Site): Promise<void> {
    for (const root of new Set(staged.map((file) => sitesIn(index).rootOf(dirname(file))))) {
      if (root === undefined || root.length <= outer.root.length) continue;
      for (const { file } of index?.entries ?? []) {
        const site: Site | false | undefined =
          file.startsWith(root + sep) && isMarkdown(file) && (await ownSite(file, outer));
        if (!site || site.root !== root) continue;
        if (!selected.has(site)) selected.set(site, new Set());
        break;
      }
    }
  }

  const indexAround = (path: string): GitIndex => indexOf(gitTop(realPath(path), '--staged'));
  const ownRoot = once(() => sitesIn(isStaged ? indexAround(cwd) : undefined).rootOf(cwd) ?? cwd);

  for (const path of paths.length > 0 ? paths : [ownRoot()]) {
    const named = resolve(cwd, path);
    let place: Place;
    try {
      place = isStaged ? stagedPlace(named, indexAround(paths.length > 0 ? named : cwd)) : placeOnDisk(named);
    } catch (error) {
      failures.push(error instanceof GateError ? error : failureAt(path, error));
      continue;
    }
    const { rootOf, siteAt } = sitesIn(place.index);
    const outer = await siteAt(rootOf(place.folder) ?? unmarkedRoot(place.folder, cwd));
    if (outer === undefined) continue;
    if (!selected.has(outer)) selected.set(outer, new Set());
    await openTouched(place, outer);
    for (const folder of place.absent)
      if (admits(outer, join(folder, 'a.md'))) absent.push(slashed(cwd, folder));
    for (const file of place.files) {
      // A link may lead out of the site.
      const site = isWithin(outer.root, file) ? await ownSite(file, outer) : undefined;
      if (site) selected.set(site, (selected.get(site) ?? new Set<string>()).add(file));
      else if (place.isFile) skipped.push(path);
    }
  }
  const sites = Array.from(selected, ([site, files]) => ({
    site,
    files: (isStaged ? [...files].sort() : [...files]).map((file) => postFileAt(site, file)),
  }));
  return { sites: sites.sort((a, b) => (a.site.root < b.site.root ? -1 : 1)), skipped, absent, failures };
}

/** A text that is checked as this file, which need not exist. It has no files where its site does not admit it. */
export async function selectText(cwd: string, file: string, read: PostFile['read']): Promise<SitePosts> {
  const site = await findSite(cwd, dirname(file));
  const post = postFileAt(site, file, read);
  return { site, files: admitter(site.config)(post.path) ? [post] : [] };
}
