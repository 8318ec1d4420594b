import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A file that ships in the package. This module sits one folder below the root, in `src` and in `dist`. */
export function assetPath(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

export function readAsset(path: string): string {
  return readFileSync(assetPath(path), 'utf8');
}

export function packageVersion(): string {
  return (JSON.parse(readAsset('package.json')) as { version: string }).version;
}
