import { existsSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Root } from 'mdast';
import type { VFile } from 'vfile';
import type { Message } from '../base/message.ts';
import { admitter, isMarkdown } from '../config/admits.ts';
import { checkFiles } from '../house/check-files.ts';
import { findHouse, type House, isOutside, realPath } from '../house/house.ts';
import { postFileAt } from '../house/post-files.ts';
import { about } from '../house/text-file.ts';
import type { Entry } from '../report/report.ts';
import { gateFor } from './open-gates.ts';
import type { Options } from './options.ts';
import { nameOf, sourceOf } from './source.ts';

function nearestFolder(path: string): string {
  const folder = dirname(path);
  return existsSync(folder) || folder === path ? folder : nearestFolder(folder);
}

async function houseOf(path: string, buildFolder: string, cwd: Options['cwd']): Promise<House> {
  if (cwd !== undefined) {
    const folder = cwd instanceof URL ? fileURLToPath(cwd) : cwd;
    return findHouse(about(folder, () => realpathSync.native(folder)));
  }
  const house = await findHouse(nearestFolder(path));
  // With nothing to mark a house, it is the working folder, as it is for the command.
  return house.hasConfig || house.isInGit || !existsSync(buildFolder) ? house : findHouse(buildFolder);
}

/** What the command would report for this file. */
export async function checkFile(
  tree: Root,
  file: VFile,
  { cwd, allowedOrigins = [] }: Options,
  notify: (notice: Message) => void,
): Promise<Entry[]> {
  const path = resolve(file.cwd, nameOf(file, tree));
  const house = { ...(await houseOf(path, file.cwd, cwd)), cwd: realPath(resolve(file.cwd)) };
  const post = postFileAt(house, realPath(path), () => ({ source: sourceOf(file), hasBom: false }));
  const admits = isOutside(post.path) ? isMarkdown : admitter(house.config);
  if (file.path !== undefined && !admits(post.path)) return [];

  const checked = await checkFiles(await gateFor(house, post, { allowedOrigins, notify }), [post], {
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
