#!/usr/bin/env node
import { createRequire } from 'node:module';

// Importing one of Node's modules loads all that it can export. Requiring one, or a CommonJS bundle, is spared that.
const load = createRequire(import.meta.url);

const SHORT_RUN = [
  // Optimised code that comes sooner beats code that is a little faster.
  '--no-turbo-inlining',
  // A pattern is otherwise compiled twice: for the interpreter, and after one use as machine code.
  '--regexp-tier-up-ticks=0',
  // The wasm runtime is large and runs for milliseconds. Optimising it takes longer than a check, and over 100 MB.
  '--wasm-lazy-validation',
  '--no-wasm-tier-up',
  '--no-wasm-dynamic-tiering',
  // New objects get their full room at once, and not after a dozen collections.
  '--semi-space-growth-factor=16',
  // By default the heap may grow to four times what is in use.
  '--heap-growing-percent=30',
];

// The last flag of either list leaves all but the hottest functions unoptimised.
const SINCE_V8_12 = [...SHORT_RUN, '--invocation-count-for-turbofan=15000'];

/** By major version of V8, which prints an error for a flag that it does not know. Others keep their defaults. */
const FLAGS: Readonly<Record<number, readonly string[]>> = {
  11: [...SHORT_RUN, '--interrupt-budget=400000'],
  12: SINCE_V8_12,
  13: SINCE_V8_12,
  14: SINCE_V8_12,
};

// Node's own modules come compiled for the default flags, so those that a check needs are loaded first.
for (const name of ['net', 'perf_hooks', 'worker_threads', 'zlib']) load(`node:${name}`);
// V8's defaults suit a server, and most runs of the command end within a second.
const { setFlagsFromString } = load('node:v8') as typeof import('node:v8');
for (const flag of FLAGS[Number.parseInt(process.versions.v8)] ?? []) setFlagsFromString(flag);
// Since Node 22. What it keeps is valid under the same flags only, so this comes after them.
(load('node:module') as { enableCompileCache?: () => unknown }).enableCompileCache?.();

const { status } = load('./command.cjs') as typeof import('./cli/start.ts');
process.exitCode = await status;
