import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { at, GateError } from '../base/message.ts';
import { CONFIG_FILE } from './config/config.ts';
import type { ConfigEdit } from './config/edit.ts';
import { CONFIG_VERSION } from './config/schema.ts';
import { isOutside, slashed } from './paths.ts';
import type { Site } from './site.ts';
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

/** Edits `.gate.yml` as it stands on disk now, or starts one. */
export function editConfig(site: Pick<Site, 'root'>, edit: ConfigEdit): void {
  editFile(site.root, CONFIG_FILE, (source) => edit(source ?? `version: ${CONFIG_VERSION}\n`));
}
