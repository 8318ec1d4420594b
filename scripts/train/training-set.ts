import { knownKeys } from '../../src/habit/lean.ts';
import type { Reader } from '../../src/house/reading.ts';
import { FIVE_POSTS, habitOfPosts, labelledWords } from '../../src/measure/labelled-words.ts';
import type { Spelt } from '../../src/measure/labels.ts';
import { splitPosts } from '../../src/measure/split.ts';
import type { LabelledWord } from '../../src/measure/types.ts';
import { benchOf, type CorpusHouse, koreanPosts } from '../../src/house/corpus.ts';
import { type PostAtRisk, postsAtRisk } from './published.ts';

export interface Draw {
  /** How many posts gave the habit. */
  readonly size: number | 'all';
  readonly words: readonly LabelledWord[];
}

export interface TrainingHouse {
  readonly name: string;
  /** Over all its posts, for the priors of other houses. */
  readonly spelt: ReadonlyMap<string, Spelt>;
  readonly published: readonly PostAtRisk[];
  readonly draws: readonly Draw[];
}

/** Each is a fresh 70 : 30 split. The small ones teach the model what a young blog's few counts are worth. */
const SIZES = ['all', 'all', 'all', 20, FIVE_POSTS, FIVE_POSTS, 0] as const;

export function trainingHouse(house: CorpusHouse, reader: Reader): TrainingHouse {
  const posts = koreanPosts(house, reader);
  const bench = benchOf(house, reader);
  const { vocabulary } = reader;
  const { tally, terms } = habitOfPosts(bench, posts);
  const speltAs = (key: string): Spelt => ({
    english: tally('english', key).uses,
    hangul: vocabulary.spellings(key).reduce((sum, spelling) => sum + tally('hangul', spelling).uses, 0),
  });
  return {
    name: house.name,
    spelt: new Map(
      [...knownKeys(vocabulary, terms('english'), terms('hangul'))].map((key) => [key, speltAs(key)]),
    ),
    published: postsAtRisk(house.name, bench, posts),
    draws: SIZES.map((size, seed) => {
      const { habitPosts, labelPosts } = splitPosts(posts, seed);
      const split = { habitPosts: size === 'all' ? habitPosts : habitPosts.slice(0, size), labelPosts };
      return { size, words: labelledWords(house.name, bench, split) };
    }),
  };
}
