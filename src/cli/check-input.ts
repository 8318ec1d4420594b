import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { admitter } from '../config/admits.ts';
import { findHouse } from '../house/house.ts';
import { isPost, postFileAt } from '../house/post-files.ts';
import { decodeText, refuseOversize } from '../house/text-file.ts';
import type { Scope } from './check-scope.ts';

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
  const house = await findHouse(cwd);
  const post = postFileAt(house, realPlace(resolve(house.cwd, name)), () => {
    refuseOversize(input.length);
    return decodeText(input);
  });
  const isChecked = isPost(post, admitter(house.config));
  return {
    house,
    files: isChecked ? [post] : [],
    skipped: isChecked ? [] : [name],
    failures: [],
    review: (_, findings) => findings,
  };
}
