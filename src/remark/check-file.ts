import { existsSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Root } from 'mdast';
import type { VFile } from 'vfile';
import type { Message } from '../base/message.ts';
import { admitter, isMarkdown } from '../project/config/admits.ts';
import { checkFiles } from '../check.ts';
import { findSite, type Site, isOutside, realPath } from '../project/site.ts';
import { postFileAt } from '../project/post-files.ts';
import { about } from '../project/text-file.ts';
import type { Entry } from '../report/report.ts';
import { gateFor } from './open-gates.ts';
import type { Options } from './options.ts';
import { nameOf, sourceOf } from './source.ts';

function nearestFolder(path: string): string {
  const folder = dirname(path);
  return existsSync(folder) || folder === path ? folder : nearestFolder(folder);
}

async function siteOf(path: string, buildFolder: string, cwd: Options['cwd']): Promise<Site> {
  if (cwd !== undefined) {
    const folder = cwd instanceof URL ? fileURLToPath(cwd) : cwd;
    return findSite(about(folder, () => realpathSync.native(folder)));
  }
  const site = await findSite(nearestFolder(path));
  // With nothing to mark a site, it is the working folder, as it is for the command.
  return site.hasConfig || site.isInGit || !existsSync(buildFolder) ? site : findSite(buildFolder);
}

/** What the command would report for this file. */
export async function checkFile(
  tree: Root,
  file: VFile,
  { cwd, allowedOrigins = [] }: Options,
  notify: (notice: Message) => void,
): Promise<Entry[]> {
  const path = resolve(file.cwd, nameOf(file, tree));
  const site = { ...(await siteOf(path, file.cwd, cwd)), cwd: realPath(resolve(file.cwd)) };
  const post = postFileAt(site, realPath(path), () => ({ source: sourceOf(file), hasBom: false }));
  const admits = isOutside(post.path) ? isMarkdown : admitter(site.config);
  if (file.path !== undefined && !admits(post.path)) return [];

  const checked = await checkFiles(await gateFor(site, post, { allowedOrigins, notify }), [post], {
    all: false,
    fix: false,
    review: (_, findings) => findings,
    onFailure(failure) {
      throw failure;
    },
  });
  return checked.flatMap(({ source, findings }) =>
    findings.map((finding) => ({ path: post.shown, source, finding, isFixed: false })),
  );
}
