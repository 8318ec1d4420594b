import { basename } from 'node:path';
import type { VFile } from 'vfile';
import { syntaxOf } from '../markdown/syntax.ts';

/** remark-cli, and the editors on its engine, show every message and fail on a fatal one. */
export function isInEngine(file: VFile): boolean {
  return 'unifiedEngineGiven' in file.data;
}

/** The content loader of Astro 5 and 6 catches what a plugin throws, caches the post as empty, and builds on. */
export function isInAstroLoader(file: VFile): boolean {
  return 'astro' in file.data && syntaxOf(file.path ?? '') === 'markdown';
}

/** `sync` and `check` fill the cache that a later `build` trusts. */
const ASTRO_BUILDS = ['build', 'sync', 'check'];
/** Time for the next post to arrive, so that one failed build names them all. */
const PATIENCE_MS = 1000;

let ending: NodeJS.Timeout | undefined;

export function isAstroBuild(): boolean {
  const [, program = '', ...args] = process.argv;
  return basename(program).startsWith('astro') && args.some((arg) => ASTRO_BUILDS.includes(arg));
}

export function postponeEnding(): void {
  ending?.refresh();
}

/** Never settles, so that Astro cannot cache the post as checked. */
export function endAstroBuild(): Promise<never> {
  ending ??= setTimeout(() => process.exit(1), PATIENCE_MS);
  return new Promise(() => {});
}
