import { chmodSync, copyFileSync, mkdirSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

const WASM_RUNTIME = ['ort.wasm.min.mjs', 'ort-wasm-simd-threaded.mjs', 'ort-wasm-simd-threaded.wasm'];

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: ['src/gate.ts'],
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  external: ['satteri', 'onnxruntime-node'],
  // Bundled CommonJS libraries require Node's own modules.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
});
chmodSync('dist/gate.js', 0o755);

mkdirSync('dist/ort');
for (const name of WASM_RUNTIME)
  copyFileSync(`node_modules/onnxruntime-web/dist/${name}`, `dist/ort/${name}`);
