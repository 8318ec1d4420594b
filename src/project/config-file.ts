import { CONFIG_FILE } from './config/config.ts';
import type { ConfigEdit } from './config/edit.ts';
import { CONFIG_VERSION } from './config/schema.ts';
import { editFile } from './edit-file.ts';
import type { Site } from './site.ts';

/** Edits `.gate.yml` as it stands on disk now, or starts one. */
export function editConfig(site: Pick<Site, 'root'>, edit: ConfigEdit): void {
  editFile(site.root, CONFIG_FILE, (source) => edit(source ?? `version: ${CONFIG_VERSION}\n`));
}
