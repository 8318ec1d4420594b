import { basename } from 'node:path';
import type { VFile } from 'vfile';
import { once } from '../base/memo.ts';
import { syntaxOf } from '../markdown/parse-dialect.ts';

/** remark-cli, and the editors on its engine, show every message and fail on a fatal one. */
export function isInEngine(file: VFile): boolean {
  return 'unifiedEngineGiven' in file.data;
}

/** The content loader of Astro 5 and 6 catches what a plugin throws, caches the post as empty, and builds on. */
export function isInAstroLoader(file: VFile): boolean {
  return 'astro' in file.data && syntaxOf(file.path ?? '') === 'markdown';
}

/** Some hosts mark neither the file nor the process, but are on the stack while plugins are attached. */
function isAttachedBy(host: RegExp): boolean {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 30;
  const { stack = '' } = new Error();
  Error.stackTraceLimit = stackTraceLimit;
  return host.test(stack);
}

/** Velite catches what a plugin throws, drops the post from the site, and exits 0. */
export const isAttachedByVelite = (): boolean => isAttachedBy(/[\\/]velite[\\/]dist[\\/]/);

/** MDX's esbuild plugin, which mdx-bundler and Contentlayer use, fails on a fatal message and repeats the others. */
export const isAttachedByEsbuild = (): boolean => isAttachedBy(/[\\/]@mdx-js[\\/]esbuild[\\/]/);

/** Turbopack keeps a loader's error on disk until the post changes, and a plugin cannot tell it what else it read. */
export const isAttachedByTurbopack = (): boolean =>
  'TURBOPACK' in process.env && isAttachedBy(/[\\/]@mdx-js[\\/]loader[\\/]/);

const failedFiles = new Set<string>();

// A framework such as Next.js ends with `process.exit(0)`, which only an exit listener can overrule.
const failAtExit = once(() =>
  process.on('exit', (status) => {
    if (status === 0 && failedFiles.size > 0) process.exitCode = 1;
  }),
);

/** Fails a process that is not ours to end, unless the file is mended first, as it may be under a watcher. */
export function noteOutcome({ path = '' }: { readonly path?: string }, hasFailed: boolean): void {
  if (!hasFailed) return void (path !== '' && failedFiles.delete(path));
  failedFiles.add(path);
  failAtExit();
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
