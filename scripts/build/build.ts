import { chmodSync, copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { build, type BuildOptions } from 'esbuild';
import { writeDeclarations } from './declarations.ts';
import { noticesFor } from './notices.ts';

const WASM_RUNTIME = ['ort.wasm.min.mjs', 'ort-wasm-simd-threaded.mjs', 'ort-wasm-simd-threaded.wasm'];

const BUNDLE = {
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  external: ['satteri', 'onnxruntime-node'],
  // Bundled CommonJS libraries require Node's own modules.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
  metafile: true,
} satisfies BuildOptions;

rmSync('dist', { recursive: true, force: true });
// Built apart, so that the plugin does not cut the command into more chunks to load.
const command = await build({ ...BUNDLE, entryPoints: ['src/gate.ts'], splitting: true });
const plugin = await build({ ...BUNDLE, entryPoints: ['src/index.ts'], minify: true });
chmodSync('dist/gate.js', 0o755);

mkdirSync('dist/ort');
for (const name of WASM_RUNTIME)
  copyFileSync(`node_modules/onnxruntime-web/dist/${name}`, `dist/ort/${name}`);

writeDeclarations();
writeFileSync('dist/NOTICES.txt', noticesFor([command.metafile, plugin.metafile]));
