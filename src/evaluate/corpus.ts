import { join } from 'node:path';
import * as v from 'valibot';
import { readAsset } from '../assets.ts';
import { slashed } from '../project/paths.ts';
import { walk } from '../project/post-files.ts';
import { about, readText } from '../project/text-file.ts';
import { parseTable } from './table.ts';

export const MANIFEST = 'manifest.tsv';
const SOURCES = 'datasets/sources.tsv';

export interface CorpusSite {
  readonly name: string;
  readonly repository: string;
  readonly root: string;
  /** Relative to `root`. */
  readonly guides: readonly string[];
  /** Relative to `root`, sorted, without the guides: those list wrong forms on purpose. */
  readonly posts: readonly string[];
  /** The shipped model was fitted on it, so it cannot measure that model. */
  readonly isTraining: boolean;
  /** The manifest keeps it for certifying, so nothing may be learned from it. */
  readonly certifies: boolean;
}

function records(table: string, name: string): Record<string, string>[] {
  return parseTable(table, name, v.record(v.string(), v.string())).rows;
}

/** A folder of sites, listed in a manifest whose first column names each one's folder. */
export function readCorpus(folder: string): CorpusSite[] {
  const manifest = join(folder, MANIFEST);
  const sources = records(readAsset(SOURCES), SOURCES);
  return records(about(manifest, () => readText(manifest)).source, manifest).map((row) => {
    const { repo: repository = '', style_guide = '' } = row;
    const [name = ''] = Object.values(row);
    const root = join(folder, name);
    const guides = style_guide.split(';').filter(Boolean);
    const posts = about(root, () => walk(root)).map((file) => slashed(root, file));
    const isTraining = sources.some(({ site, role }) => site === name && role === 'training');
    return {
      name,
      repository,
      root,
      guides,
      posts: posts.filter((path) => !guides.includes(path)).sort(),
      isTraining,
      certifies: row['use'] === 'certify',
    };
  });
}
