// The entry point of the wasm runtime's bundle, which lies beside the memory that it reads.
import type { OrtModule } from 'onnxruntime-web/ort-wasm-simd-threaded.mjs';
import { env } from 'onnxruntime-web/wasm';
import { resume, type Snapshot } from './snapshot.ts';

export { InferenceSession, Tensor } from 'onnxruntime-web/wasm';

/** The build fills this in. */
declare const SNAPSHOT: Snapshot;

/** Whoever imports this gives the compiled code, before the first session opens. */
export const given: { code?: Promise<WebAssembly.Module> } = {};

env.wasm.numThreads = 1;
// The library imports this file again, for its default export.
env.wasm.wasmPaths = { mjs: import.meta.url };

export default async function startRuntime(): Promise<OrtModule> {
  return resume((await given.code) as WebAssembly.Module, SNAPSHOT, new URL('memory.bin', import.meta.url));
}
