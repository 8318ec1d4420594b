import { realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Root } from 'mdast';
import type { Message } from '../base/message.ts';
import { checkOne } from '../project/check-files.ts';
import { admitter, isMarkdown } from '../project/config/admits.ts';
import { gateKeeper, type GateOf } from '../project/gate-keeper.ts';
import { isOutside, nearestWith, realPath } from '../project/paths.ts';
import { postFileAt } from '../project/post-files.ts';
import { readerWith } from '../project/reading.ts';
import { findSite, type Site } from '../project/site.ts';
import { about } from '../project/text-file.ts';
import type { Entry } from '../report/report.ts';
import { readerOf } from '../terms/post.ts';
import { parserGiven } from './given-tree.ts';
import type { Options } from './options.ts';
import { type GivenFile, nameOf, sourceOf } from './source.ts';

/** By the origins that are allowed, and shared by all processors: an MDX build makes a new one for each file. */
const keepers = new Map<string, GateOf>();

async function keeperFor(
  allowedOrigins: readonly string[],
  notify: (notice: Message) => void,
): Promise<GateOf> {
  // Imported here, so that a platform without satteri's binary is told why, and can still use `remarkCandidates`.
  const { parseFast } = await import('../markdown/parse-fast.ts');
  const key = allowedOrigins.join(' ');
  const keeper =
    keepers.get(key) ??
    gateKeeper({ allowedOrigins, notify, env: process.env, reader: readerWith(parseFast) });
  keepers.set(key, keeper);
  return keeper;
}

export function siteOf(path: string, buildFolder: string, cwd: Options['cwd']): Promise<Site> {
  if (cwd === undefined) return findSite(nearestWith(buildFolder, '.') ?? buildFolder, dirname(path));
  const folder = cwd instanceof URL ? fileURLToPath(cwd) : cwd;
  return findSite(about(folder, () => realpathSync.native(folder)));
}

/** What the command would report for this file. */
export async function checkFile(
  tree: Root,
  file: GivenFile,
  { cwd, allowedOrigins = [] }: Options,
  notify: (notice: Message) => void,
): Promise<Entry[]> {
  const buildFolder = realPath(resolve(file.cwd));
  const path = realPath(resolve(file.cwd, nameOf(file, tree)));
  const site = { ...(await siteOf(path, buildFolder, cwd)), cwd: buildFolder };
  const post = postFileAt(site, path, () => ({ source: sourceOf(file), hasBom: false }));
  const admits = isOutside(post.path) ? isMarkdown : admitter(site.config);
  if (file.path !== undefined && !admits(post.path)) return [];

  const gateOf = await keeperFor(allowedOrigins, notify);
  const gate = await gateOf(site, path);
  const { readPost } = readerOf(parserGiven(tree, gate.parse), gate.lexicon);
  const { source, findings } = await checkOne({ ...gate, readPost }, post);
  return findings.map((finding) => ({ path: post.shown, source, finding, isFixed: false }));
}
