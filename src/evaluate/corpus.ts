import { join } from 'node:path';
import { readAsset } from '../assets.ts';
import type { Post } from '../terms/post.ts';
import { indexGuides } from '../style/guides/retrieve.ts';
import type { Bench } from './labelled-words.ts';
import { slashed } from '../project/paths.ts';
import { walk } from '../project/post-files.ts';
import type { Reader } from '../project/reading.ts';
import { about, readText } from '../project/text-file.ts';

export const MANIFEST = 'manifest.tsv';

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

function records(table: string): Record<string, string | undefined>[] {
  const [header = [], ...rows] = table
    .split(/\r?\n/)
    .filter(Boolean)
    .map((row) => row.split('\t'));
  return rows.map((cells) => Object.fromEntries(header.map((column, index) => [column, cells[index]])));
}

/** A folder of sites, listed in a manifest whose first column names each one's folder. */
export function readCorpus(folder: string): CorpusSite[] {
  const manifest = join(folder, MANIFEST);
  const sources = records(readAsset('datasets/sources.tsv'));
  return records(about(manifest, () => readText(manifest)).source).map((row) => {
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

function sourceOf({ root }: CorpusSite, path: string): string {
  return about(join(root, path), () => readText(join(root, path))).source;
}

export function koreanPosts(site: CorpusSite, reader: Reader): Post[] {
  return site.posts
    .map((path) => reader.readPost({ path: path.normalize('NFC'), source: sourceOf(site, path) }))
    .filter((post) => post.prose.blocks.length > 0);
}

/** The site with its written guides and no rules. */
export function benchOf(site: CorpusSite, reader: Reader): Bench {
  const guides = site.guides.map((path) => ({ path, source: sourceOf(site, path) }));
  return { ...reader, rules: () => [], guides: indexGuides(guides, reader.parse) };
}
