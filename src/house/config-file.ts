import { CONFIG_FILE } from '../config/config.ts';
import type { ConfigEdit } from '../config/edit.ts';
import { CONFIG_VERSION } from '../config/schema.ts';
import { editFile } from './edit-file.ts';
import type { House } from './house.ts';

/** Edits `.gate.yml` as it stands on disk now, or starts one. */
export function editConfig(house: Pick<House, 'root'>, edit: ConfigEdit): void {
  editFile(house.root, CONFIG_FILE, (source) => edit(source ?? `version: ${CONFIG_VERSION}\n`));
}
