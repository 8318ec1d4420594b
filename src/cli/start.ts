// The entry point of the command's bundle.
import { setFlagsFromString } from 'node:v8';
import { main } from './main.ts';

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

// V8's defaults suit a server, and most runs of the command end within a second.
for (const flag of FLAGS[Number.parseInt(process.versions.v8)] ?? []) setFlagsFromString(flag);

// A reader that has seen enough (`gate check | head`) is no failure, and the verdict still stands.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.exit(2);
  });
}

export const status = main(process.argv.slice(2));
