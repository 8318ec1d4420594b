import { createRequire } from 'node:module';

/** For a module that is slow to load and that many runs do without. */
export const loadModule = createRequire(import.meta.url);

/** Libraries that the build puts in files of their own, so that a run without a pattern or a script never reads them. */
export const LATE_LIBRARIES = {
  re2js: 're2js.cjs',
  '@eslint-community/regexpp': 'regexpp.cjs',
  acorn: 'acorn.cjs',
  'acorn-jsx': 'acorn-jsx.cjs',
} as const;

export function loadLibrary(name: keyof typeof LATE_LIBRARIES): unknown {
  return loadModule(import.meta.url.endsWith('.ts') ? name : `./${LATE_LIBRARIES[name]}`);
}
