import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { at, GateError } from '../base/message.ts';
import { isOutside, slashed } from './site.ts';
import { about, readText } from './text-file.ts';
import { replaceText, writeWhole } from './write-file.ts';

/** Changes or makes a file of the site's own, and tells whether it did. `source` is undefined for a missing file. */
export function editFile(root: string, path: string, edit: (source: string | undefined) => string): boolean {
  const file = join(root, path);
  const exists = existsSync(file);
  const read = exists ? about(path, () => readText(file)) : undefined;
  const edited = edit(read?.source);
  if (edited === read?.source) return false;
  if (isOutside(slashed(root, realpathSync.native(exists ? file : dirname(file))))) {
    throw new GateError(
      at(path, { en: 'links to a place outside the site', ko: '사이트 밖을 가리키는 링크입니다' }),
    );
  }
  about(path, () => (read ? replaceText(file, read, edited) : writeWhole(file, edited)));
  return true;
}
