import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';

/** The first folder from here upwards that holds one of these. */
export function nearestWith(folder: string, ...names: string[]): string | undefined {
  if (names.some((name) => existsSync(join(folder, name)))) return folder;
  return dirname(folder) === folder ? undefined : nearestWith(dirname(folder), ...names);
}

/** Also for a new post, which may not be on disk yet, nor even its folder. */
export function realPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}

export function slashed(from: string, to: string): string {
  return relative(from, to).replaceAll(sep, '/');
}

export function isOutside(path: string): boolean {
  return path === '..' || path.startsWith('../') || isAbsolute(path);
}

/** A folder is within itself. macOS may spell a name decomposed that git has composed. */
export function isWithin(folder: string, path: string): boolean {
  return !isOutside(slashed(folder.normalize('NFC'), path.normalize('NFC')));
}
