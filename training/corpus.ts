import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type CorpusSite, readCorpus } from '../src/evaluate/corpus.ts';

export type { CorpusSite };

/** The training data is not in this repository. */
export const SHARED = resolve(process.env['GATE_SHARED'] ?? '../shared');

export function corpusSites(): CorpusSite[] {
  const folder = join(SHARED, 'corpus');
  if (!existsSync(folder))
    throw new Error(`${folder} is missing. Set GATE_SHARED to the folder that holds corpus/.`);
  return readCorpus(folder);
}
