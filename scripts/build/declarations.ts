import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const EMITTED = 'dist/emitted';
const SHIPPED = 'dist/types';
const OWN_IMPORT = /(["'])(\.\.?\/[^"']+)\.ts\1/g;

/** Ships only the declarations that the entry point reaches: the others name libraries that users do not get. */
export function writeDeclarations(): void {
  const tsc = ['node_modules/typescript/bin/tsc', '--project', 'scripts/build/tsconfig.types.json'];
  execFileSync(process.execPath, [...tsc, '--outDir', EMITTED], { stdio: 'inherit' });
  const reached = new Set(['index.d.ts']);
  for (const path of reached) {
    const text = readFileSync(join(EMITTED, path), 'utf8');
    for (const [, , imported] of text.matchAll(OWN_IMPORT))
      reached.add(join(dirname(path), `${imported}.d.ts`));
    mkdirSync(dirname(join(SHIPPED, path)), { recursive: true });
    writeFileSync(join(SHIPPED, path), text.replace(OWN_IMPORT, '$1$2.js$1'));
  }
  rmSync(EMITTED, { recursive: true });
}
