// The entry point of the wasm runtime's bundle, which lies beside the files that it reads.
import { readFileSync } from 'node:fs';
import { inflateRawSync } from 'node:zlib';
import type { OrtModule } from 'onnxruntime-web/ort-wasm-simd-threaded.mjs';
import { env } from 'onnxruntime-web/wasm';
import { resume, type Snapshot } from './snapshot.ts';

export { InferenceSession, Tensor } from 'onnxruntime-web/wasm';

/** The build fills these in. */
declare const SNAPSHOT: Snapshot;
declare const BINARY_BYTES: number;

env.wasm.numThreads = 1;
// The library imports this file again, for its default export.
env.wasm.wasmPaths = { mjs: import.meta.url };

export default function startRuntime(): Promise<OrtModule> {
  const packed = readFileSync(new URL('binary.deflate', import.meta.url));
  // One chunk, so that nothing is copied.
  const binary = inflateRawSync(packed, { chunkSize: BINARY_BYTES + 1 });
  return resume(binary, SNAPSHOT, new URL('memory.bin', import.meta.url));
}
