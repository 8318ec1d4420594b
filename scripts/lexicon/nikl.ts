import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SHARED } from '../corpus/houses.ts';

export interface NiklPair {
  readonly english: string;
  readonly hangul: string;
  readonly isName: boolean;
}

/** The loanword examples of the National Institute of Korean Language. */
export function niklPairs(): NiklPair[] {
  const rows = readFileSync(join(SHARED, 'words', 'nikl-pairs.tsv'), 'utf8').split('\n');
  return rows.filter(Boolean).map((row) => {
    const [english = '', hangul = ''] = row.split('\t');
    return { english, hangul, isName: !/^[a-z]/.test(english) };
  });
}
