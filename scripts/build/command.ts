import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Metafile, type Plugin } from 'esbuild';
import { BUNDLE_FILE, WORKER_FILE } from '../../src/cli/bundle.ts';

/** Names stay, and lines stay short, so that a stack trace can still be read. */
export const NODE = {
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
} as const;

/** satteri's 30 modules are bundled, but its binary stays in its own package, and is looked for from there. */
const satteriInPlace: Plugin = {
  name: 'satteri-in-place',
  setup(bundler) {
    const home = "new URL('../index.js', require('node:url').pathToFileURL(require.resolve('satteri'))).href";
    bundler.onLoad({ filter: /[\\/]satteri[\\/]index\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8')
        .replace('const require = createRequire', `const home = ${home};\nconst load = createRequire`)
        .replace(/(?<![.\w])require\((?!'node:url')/g, 'load(')
        .replaceAll('import.meta.url', 'home'),
    }));
  },
};

/** esbuild leaves regular expressions and comments as they are, and ASCII loads without decoding. */
function inAscii(code: string): string {
  return code.replace(/\\[ -~]|\\?([^\t-~])/g, (found, unit?: string) =>
    unit === undefined ? found : `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** One script, whose modules still start only when they are imported. */
export async function buildCommand(): Promise<Metafile> {
  await build({ ...NODE, entryPoints: ['src/gate.ts'], outdir: 'dist', format: 'esm' });
  chmodSync('dist/gate.js', 0o755);
  await build({
    ...NODE,
    entryPoints: ['src/cli/model-worker.ts'],
    outfile: join('dist', WORKER_FILE),
    format: 'cjs',
    banner: { js: "'use strict'; const bundleUrl = require('node:url').pathToFileURL(__filename).href;" },
    define: { 'import.meta.url': 'bundleUrl' },
  });
  const { outputFiles, metafile } = await build({
    ...NODE,
    entryPoints: ['src/cli/start.ts'],
    format: 'cjs',
    banner: { js: "'use strict';" },
    define: { 'import.meta.url': 'bundleUrl' },
    // The build for Node reads `process.env` at every token.
    alias: { yaml: './node_modules/yaml/browser/index.js' },
    plugins: [satteriInPlace],
    external: ['onnxruntime-node'],
    logOverride: { 'require-resolve-not-external': 'silent' },
    metafile: true,
    write: false,
  });
  writeFileSync(join('dist', BUNDLE_FILE), inAscii(outputFiles.map(({ text }) => text).join('')));
  return metafile;
}

/** Checks a copy of the example blog, so that the bytecode covers what a check runs. */
export async function saveBytecode(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'gate-build-'));
  const contents = `
    import { loadBundle } from './src/cli/bundle.ts';
    const bundle = loadBundle(new URL('.', import.meta.url));
    // A check that could not be done fails the build.
    if ((await bundle.start(['check'], { isTuned: false })) === 2) process.exit(2);
    bundle.saveBytecode();`;
  try {
    cpSync('examples/blog', join(folder, 'blog'), { recursive: true });
    const outfile = join(folder, 'check.mjs');
    const define = { 'import.meta.url': JSON.stringify(pathToFileURL(resolve('dist/gate.js')).href) };
    await build({ ...NODE, stdin: { contents, resolveDir: '.' }, format: 'esm', define, outfile });
    // A process of its own: V8 refuses bytecode that was made under other flags.
    execFileSync(process.execPath, [outfile], { cwd: join(folder, 'blog'), stdio: ['ignore', 'ignore', 2] });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
