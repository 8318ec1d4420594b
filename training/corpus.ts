import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type CorpusSite, readCorpus } from '../src/evaluate/sites.ts';

export type { CorpusSite };

/** The training data is not in this repository. */
export const SHARED = resolve(process.env['GATE_SHARED'] ?? '../shared');

function allSites(): CorpusSite[] {
  const folder = join(SHARED, 'corpus');
  if (!existsSync(folder))
    throw new Error(`${folder} is missing. Set GATE_SHARED to the folder that holds corpus/.`);
  return readCorpus(folder);
}

/** The sites that may be mined, trained on and read. */
export function corpusSites(): CorpusSite[] {
  return allSites().filter((site) => !site.certifies);
}

export function certifyingSites(): CorpusSite[] {
  return allSites().filter((site) => site.certifies);
}
