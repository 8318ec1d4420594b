import { knownKeys } from '../../src/style/habit/lean.ts';
import type { Reader } from '../../src/project/reading.ts';
import { FIVE_POSTS, habitOfPosts, labelledWords } from '../../src/evaluate/labelled-words.ts';
import type { Spelt } from '../../src/evaluate/labels.ts';
import { splitPosts } from '../../src/evaluate/split.ts';
import type { LabelledWord } from '../../src/evaluate/types.ts';
import { benchOf, type CorpusSite, koreanPosts } from '../../src/evaluate/corpus.ts';
import { type PostAtRisk, postsAtRisk } from './published.ts';

export interface Draw {
  /** How many posts gave the habit. */
  readonly size: number | 'all';
  readonly words: readonly LabelledWord[];
}

export interface TrainingSite {
  readonly name: string;
  /** Over all its posts, for the priors of other sites. */
  readonly spelt: ReadonlyMap<string, Spelt>;
  readonly published: readonly PostAtRisk[];
  readonly draws: readonly Draw[];
}

/** Each is a fresh 70 : 30 split. The small ones teach the model what a young blog's few counts are worth. */
const SIZES = ['all', 'all', 'all', 20, FIVE_POSTS, FIVE_POSTS, 0] as const;

export function trainingSite(site: CorpusSite, reader: Reader): TrainingSite {
  const posts = koreanPosts(site, reader);
  const bench = benchOf(site, reader);
  const { vocabulary } = reader;
  const { tally, terms } = habitOfPosts(bench, posts);
  const speltAs = (key: string): Spelt => ({
    english: tally('english', key).uses,
    hangul: vocabulary.spellings(key).reduce((sum, spelling) => sum + tally('hangul', spelling).uses, 0),
  });
  return {
    name: site.name,
    spelt: new Map(
      [...knownKeys(vocabulary, terms('english'), terms('hangul'))].map((key) => [key, speltAs(key)]),
    ),
    published: postsAtRisk(site.name, bench, posts),
    draws: SIZES.map((size, seed) => {
      const { habitPosts, labelPosts } = splitPosts(posts, seed);
      const split = { habitPosts: size === 'all' ? habitPosts : habitPosts.slice(0, size), labelPosts };
      return { size, words: labelledWords(site.name, bench, split) };
    }),
  };
}
