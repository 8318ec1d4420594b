import { readFileSync, writeFileSync } from 'node:fs';
import { crc32, deflateRawSync } from 'node:zlib';
import { build } from 'esbuild';
import type { OrtModule } from 'onnxruntime-web/ort-wasm-simd-threaded.mjs';
import { MODEL_FILE } from '../../src/runtime/session.ts';
import { type Snapshot, started } from '../../src/runtime/snapshot.ts';
import { NODE } from './command.ts';

const BLOCK = 4096;
const ERRORS_ONLY = 3;

function usedRanges(states: readonly Uint8Array[], length: number): Snapshot['ranges'] {
  const ranges: [number, number][] = [];
  for (let at = 0; at < length; at += BLOCK) {
    if (!states.some((bytes) => bytes.subarray(at, at + BLOCK).some(Boolean))) continue;
    const last = ranges.at(-1);
    if (last?.[1] === at) last[1] += BLOCK;
    else ranges.push([at, at + BLOCK]);
  }
  return ranges;
}

/** Opening the model leaves megabytes of freed memory behind. Zeroed, they need no saving. */
function wipeFreed(ort: OrtModule, bytes: () => Uint8Array): void {
  const end = bytes().findLastIndex(Boolean);
  const taken: number[] = [];
  for (let size = 256 * BLOCK; size >= BLOCK; size /= 2) {
    for (let address = 0; address + size < end;) {
      taken.push((address = ort._malloc(size)));
      if (address === 0) throw new Error('The wasm runtime is out of memory.');
      bytes().fill(0, address, address + size);
    }
  }
  for (const address of taken) ort._free(address);
}

async function takeSnapshot(
  binary: Uint8Array,
  model: Uint8Array,
): Promise<{ snapshot: Snapshot; contents: Buffer }> {
  const { ort, memory } = await started(new WebAssembly.Module(binary));
  const bytes = (): Uint8Array => new Uint8Array(memory.buffer);
  const fresh = bytes().slice();
  ort._OrtInit(1, ERRORS_ONLY);
  // As in `sessionOn`: no rewriting of the graph, and no arena.
  const options = ort._OrtCreateSessionOptions(0, 0, 0, 0, 0, 0, 0, ERRORS_ONLY, 0, 0);
  const address = ort._malloc(model.length);
  bytes().set(model, address);
  const session = ort._OrtCreateSession(address, model.length, options);
  if (session === 0) throw new Error('The wasm runtime cannot open the model.');
  ort._free(address);
  wipeFreed(ort, bytes);

  const memoryBytes = memory.buffer.byteLength;
  // What a fresh start writes must be overwritten, even with zeros.
  const ranges = usedRanges([bytes(), fresh], memoryBytes);
  return {
    snapshot: { modelChecksum: crc32(model), session, memoryBytes, ranges },
    contents: Buffer.concat(ranges.map((range) => bytes().subarray(...range))),
  };
}

export async function buildWasmRuntime(): Promise<void> {
  const binary = readFileSync('node_modules/onnxruntime-web/dist/ort-wasm-simd-threaded.wasm');
  // The runtime keeps the script's path in its memory, which must not name the builder's folders.
  process.argv[1] = 'gate';
  const { snapshot, contents } = await takeSnapshot(binary, readFileSync(MODEL_FILE));
  await build({
    ...NODE,
    entryPoints: ['src/runtime/wasm.ts'],
    outfile: 'dist/ort/runtime.mjs',
    format: 'esm',
    alias: { 'onnxruntime-web/wasm': './node_modules/onnxruntime-web/dist/ort.wasm.min.mjs' },
    define: { SNAPSHOT: JSON.stringify(snapshot) },
  });
  // Both would not fit in the install unpacked, and the binary packs better.
  writeFileSync('dist/ort/binary.deflate', deflateRawSync(binary, { level: 9 }));
  writeFileSync('dist/ort/memory.bin', contents);
}
