import { readFileSync, writeFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { build } from 'esbuild';
import { MODEL_FILE } from '../../src/runtime/session.ts';
import { takeSnapshot } from '../../src/runtime/snapshot.ts';
import { NODE } from './command.ts';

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
    define: { SNAPSHOT: JSON.stringify(snapshot), BINARY_BYTES: `${binary.length}` },
  });
  // Both would not fit in the install unpacked, and the binary packs better.
  writeFileSync('dist/ort/binary.deflate', deflateRawSync(binary, { level: 9 }));
  writeFileSync('dist/ort/memory.bin', contents);
}
