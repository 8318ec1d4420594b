import { createRequire } from 'node:module';

/** For a module that is slow to load and that many runs do without. */
export const loadModule = createRequire(import.meta.url);
