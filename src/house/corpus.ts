import { join } from 'node:path';
import { readAsset } from '../assets.ts';
import type { Post } from '../candidates/post.ts';
import { indexGuides } from '../guides/retrieve.ts';
import type { Bench } from '../measure/labelled-words.ts';
import { slashed } from './house.ts';
import { walk } from './post-files.ts';
import type { Reader } from './reading.ts';
import { about, readText } from './text-file.ts';

export const MANIFEST = 'manifest.tsv';

export interface CorpusHouse {
  readonly name: string;
  readonly repository: string;
  readonly root: string;
  /** Relative to `root`. */
  readonly guides: readonly string[];
  /** Relative to `root`, sorted, without the guides: those list wrong forms on purpose. */
  readonly posts: readonly string[];
  /** The shipped model was fitted on it, so it cannot measure that model. */
  readonly isTraining: boolean;
}

function records(table: string): Record<string, string | undefined>[] {
  const [header = [], ...rows] = table
    .split(/\r?\n/)
    .filter(Boolean)
    .map((row) => row.split('\t'));
  return rows.map((cells) => Object.fromEntries(header.map((column, index) => [column, cells[index]])));
}

/** A folder of houses, listed in a manifest with the columns `house` and `style_guide`. */
export function readCorpus(folder: string): CorpusHouse[] {
  const manifest = join(folder, MANIFEST);
  const sources = records(readAsset('datasets/sources.tsv'));
  return records(about(manifest, () => readText(manifest)).source).map(
    ({ house: name = '', repo: repository = '', style_guide = '' }) => {
      const root = join(folder, name);
      const guides = style_guide.split(';').filter(Boolean);
      const posts = about(root, () => walk(root)).map((file) => slashed(root, file));
      const isTraining = sources.some(({ house, role }) => house === name && role === 'training');
      return {
        name,
        repository,
        root,
        guides,
        posts: posts.filter((path) => !guides.includes(path)).sort(),
        isTraining,
      };
    },
  );
}

function sourceOf({ root }: CorpusHouse, path: string): string {
  return about(join(root, path), () => readText(join(root, path))).source;
}

export function koreanPosts(house: CorpusHouse, reader: Reader): Post[] {
  return house.posts
    .map((path) => reader.readPost({ path: path.normalize('NFC'), source: sourceOf(house, path) }))
    .filter((post) => post.prose.blocks.length > 0);
}

/** The house with its written guides and no rules. */
export function benchOf(house: CorpusHouse, reader: Reader): Bench {
  const guides = house.guides.map((path) => ({ path, source: sourceOf(house, path) }));
  return { ...reader, rules: () => [], guides: indexGuides(guides, reader.parse) };
}
