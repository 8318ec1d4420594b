import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { admitter } from '../../project/config/admits.ts';
import { findSite } from '../../project/site.ts';
import { isPost, postFileAt } from '../../project/post-files.ts';
import { decodeText, refuseOversize } from '../../project/text-file.ts';
import type { Scope } from './scope.ts';

/** The real path that a file has, or would have once it is saved. */
function realPlace(file: string): string {
  if (existsSync(file)) return realpathSync.native(file);
  return dirname(file) === file ? file : join(realPlace(dirname(file)), basename(file));
}

export function readInput(): Promise<Buffer> {
  return buffer(process.stdin);
}

/** The name decides the syntax, whether the config admits the text, and whose counts are taken out of the habit. */
export async function inputScope(name: string, input: Buffer, cwd: string): Promise<Scope> {
  const site = await findSite(cwd);
  const post = postFileAt(site, realPlace(resolve(site.cwd, name)), () => {
    refuseOversize(input.length);
    return decodeText(input);
  });
  const isChecked = isPost(post, admitter(site.config));
  return {
    site,
    files: isChecked ? [post] : [],
    skipped: isChecked ? [] : [name],
    failures: [],
    review: (_, findings) => findings,
  };
}
