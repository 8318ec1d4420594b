import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SHARED } from '../corpus.ts';

export interface NiklPair {
  readonly english: string;
  readonly hangul: string;
}

/** The loanword examples of the National Institute of Korean Language, without the names: most are not English. */
export function niklWords(): NiklPair[] {
  const rows = readFileSync(join(SHARED, 'words', 'nikl-pairs.tsv'), 'utf8').split('\n');
  return rows
    .filter((row) => /^[a-z]/.test(row))
    .map((row) => {
      const [english = '', hangul = ''] = row.split('\t');
      return { english, hangul };
    });
}
