import { join } from 'node:path';
import * as v from 'valibot';
import type { GateError, Message } from '../base/message.ts';
import type { Gate } from '../check.ts';
import { readAsset } from '../host.ts';
import { parseFast } from '../markdown/parse-fast.ts';
import { DEFAULT_CONFIG } from '../project/config/config.ts';
import { loadGuides } from '../project/guide-files.ts';
import { loadRules } from '../project/open-gate.ts';
import { slashed } from '../project/paths.ts';
import { trackedPosts, walk } from '../project/post-files.ts';
import { loadPosts, readerWith } from '../project/reading.ts';
import type { Site } from '../project/site.ts';
import { about, readText } from '../project/text-file.ts';
import { countHabit, type HabitIndex, indexHabit } from '../style/habit/habit.ts';
import type { Post } from '../terms/post.ts';
import { parseTable } from './table.ts';

/** A site's Korean posts, and all that a check of them needs but a habit and a model. */
export interface OpenSite extends Omit<Gate, 'habit' | 'model' | 'operatingPoint'> {
  readonly name: string;
  readonly posts: readonly Post[];
  readonly hasGuides: boolean;
}

export function habitOfPosts(posts: readonly Post[]): HabitIndex {
  return indexHabit(countHabit(posts));
}

const isKorean = (post: Post): boolean => post.prose.blocks.length > 0;
const review: Gate['review'] = (_, findings) => findings;

/** With its own rules, guides and checks, and without its baseline. */
export async function openOwnSite(
  site: Site,
  notify: (notice: Message) => void,
  onFailure: (failure: GateError) => void,
): Promise<OpenSite> {
  const reader = readerWith(parseFast);
  return {
    ...reader,
    name: '.',
    rules: await loadRules(site, reader, notify),
    guides: await loadGuides(site, reader, notify),
    hasGuides: site.config.guides.length > 0,
    checks: site.config.checks,
    review,
    posts: Array.from(loadPosts(reader, trackedPosts(site), onFailure), ({ post }) => post).filter(isKorean),
  };
}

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

/** With no configuration. */
export function openBareSite(name: string, sources: readonly Pick<Post, 'path' | 'source'>[]): OpenSite {
  const reader = readerWith(parseFast);
  const posts = sources
    .map((each) => about(`${name}/${each.path}`, () => reader.readPost(each)))
    .filter(isKorean);
  const { checks } = DEFAULT_CONFIG;
  return { ...reader, name, posts, rules: () => [], guides: undefined, hasGuides: false, checks, review };
}

/** As published: so its proposals were judged. */
export function openCorpusSite({ name, root, posts }: CorpusSite): OpenSite {
  const read = (file: string): string => about(file, () => readText(file)).source;
  return openBareSite(
    name,
    posts.map((path) => ({ path: path.normalize('NFC'), source: read(join(root, path)) })),
  );
}
