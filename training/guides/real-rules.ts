import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readAsset } from '../../src/assets.ts';
import type { GuideFile } from '../../src/style/guides/types.ts';

/** What a real guide asks for one term. With no forms, it has no rule on it. */
export interface RealRule {
  readonly guide: string;
  readonly shape: string;
  readonly english: string;
  readonly wanted: readonly string[];
  readonly unwanted: readonly string[];
}

/** The stretch of a guide that was labelled, in code points. */
export interface Source {
  readonly guide: string;
  readonly start: number;
  readonly end: number;
  readonly checksum: string;
}

const rowsOf = (name: string): string[][] =>
  readAsset(`datasets/guides/${name}.tsv`)
    .split('\n')
    .slice(1)
    .filter(Boolean)
    .map((row) => row.split('\t'));

export function loadRealRules(split: 'development' | 'test'): RealRule[] {
  const formsOf = (list: string = ''): string[] => list.split(',').filter(Boolean);
  return rowsOf(split).map(([guide = '', shape = '', english = '', wanted, unwanted]) => ({
    guide,
    shape,
    english,
    wanted: formsOf(wanted),
    unwanted: formsOf(unwanted),
  }));
}

export function loadSources(): Source[] {
  return rowsOf('sources').map(([guide = '', , start, end, checksum = '']) => ({
    guide,
    start: Number(start),
    end: Number(end),
    checksum,
  }));
}

/** The copy may be the whole file or only the stretch. */
export function readCopy(
  folder: string,
  { guide, start, end, checksum }: Source,
): GuideFile & { readonly isAsLabelled: boolean } {
  const copy = [...readFileSync(join(folder, guide), 'utf8')];
  const source = (copy.length > end - start ? copy.slice(start, end) : copy).join('');
  const isAsLabelled = createHash('sha256').update(source).digest('hex').startsWith(checksum);
  return { path: guide, source, isAsLabelled };
}
