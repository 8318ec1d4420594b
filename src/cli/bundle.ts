import { createRequire } from 'node:module';
import type { Worker } from 'node:worker_threads';
import type { start } from './start.ts';

// Importing one of Node's modules loads all that it can export. Requiring it does not.
const require = createRequire(import.meta.url);
const { existsSync, readFileSync, writeFileSync } = require('node:fs') as typeof import('node:fs');
const { Script } = require('node:vm') as typeof import('node:vm');

export const BUNDLE_FILE = 'command.cjs';
export const WORKER_FILE = 'model-worker.cjs';
/** Bytecode suits only the Node that made it. Any other finds no file, and compiles as usual. */
const BYTECODE_FILE = `command-${process.version}-${process.platform}-${process.arch}.bytecode`;

export interface Bundle {
  readonly start: typeof start;
  /** Keeps what has been compiled so far for later runs. Only the build does this. */
  readonly saveBytecode: () => void;
}

/** Four bytes at a step, which takes less time than loading `node:crypto` or `node:zlib` would. */
function checksumOf(source: Buffer): Buffer {
  const words = new Int32Array(source.buffer, source.byteOffset, source.length >> 2);
  let sum = 0;
  for (let index = 0; index < words.length; index++)
    sum = Math.imul(((sum << 13) | (sum >>> 19)) ^ (words[index] as number), 0x9e3779b1);
  return Buffer.concat([Buffer.from(Int32Array.of(sum).buffer), source.subarray(-4)]);
}

/** V8 checks only the length of the source, so the file starts with a checksum to compare. */
function bytecodeFor(source: Buffer, file: URL): Buffer | undefined {
  if (!existsSync(file)) return undefined;
  const saved = readFileSync(file);
  const checksum = checksumOf(source);
  return checksum.equals(saved.subarray(0, checksum.length)) ? saved.subarray(checksum.length) : undefined;
}

/** The runtime takes longer to start than a page takes to read, so the commands that score start it first of all. */
export function startModelWorker(folder: URL, command: string | undefined): Worker | undefined {
  if (command !== 'check' && command !== 'baseline' && command !== 'explain') return undefined;
  const threads = require('node:worker_threads') as typeof import('node:worker_threads');
  return new threads.Worker(new URL(WORKER_FILE, folder));
}

/** Loads the command without compiling it anew on every run. */
export function loadBundle(folder: URL): Bundle {
  const url = new URL(BUNDLE_FILE, folder);
  const bytecodeFile = new URL(BYTECODE_FILE, folder);
  const source = readFileSync(url);
  const script = new Script(`(function (module, require, bundleUrl) {${source.toString('latin1')}\n})`, {
    filename: url.href,
    cachedData: bytecodeFor(source, bytecodeFile),
  });
  const module = { exports: {} as Pick<Bundle, 'start'> };
  script.runInThisContext()(module, require, url.href);
  return {
    start: module.exports.start,
    saveBytecode: () =>
      writeFileSync(bytecodeFile, Buffer.concat([checksumOf(source), script.createCachedData()])),
  };
}
