import { knownKeys } from '../../src/habit/lean.ts';
import type { Reader } from '../../src/house/reading.ts';
import { isMostlyHangul } from '../../src/measure/published-posts.ts';
import { examiner, type OpenCase } from '../../src/state/examine.ts';
import type { State } from '../../src/state/types.ts';
import { FIVE_POSTS, habitOfPosts, labelledWords, usesIn } from '../../src/measure/labelled-words.ts';
import type { Spelt } from '../../src/measure/labels.ts';
import { splitPosts } from '../../src/measure/split.ts';
import type { LabelledWord } from '../../src/measure/types.ts';
import { benchOf, type CorpusHouse, koreanPosts } from '../../src/house/corpus.ts';

export interface Draw {
  /** How many posts gave the habit. */
  readonly size: number | 'all';
  readonly words: readonly LabelledWord[];
}

export interface TrainingHouse {
  readonly name: string;
  /** Over all its posts, for the priors of other houses. */
  readonly spelt: ReadonlyMap<string, Spelt>;
  /** For each published post, the uses that a low threshold would edit though the house mostly writes them in Hangul. */
  readonly atRisk: readonly (readonly State[])[];
  readonly draws: readonly Draw[];
}

/** Each is a fresh 70 : 30 split. The small ones teach the model what a young blog's few counts are worth. */
const SIZES = ['all', 'all', 'all', 20, FIVE_POSTS, FIVE_POSTS, 0] as const;

export function trainingHouse(house: CorpusHouse, reader: Reader): TrainingHouse {
  const posts = koreanPosts(house, reader);
  const bench = benchOf(house, reader);
  const { vocabulary } = reader;
  const habit = habitOfPosts(bench, posts);
  const { tally, terms } = habit;
  const examine = examiner({ ...bench, habit });
  const isAtRisk = (_: string, { evidence: { word, habit: others, englishInPost } }: OpenCase): boolean =>
    others.english.uses + englishInPost > others.hangul.uses &&
    isMostlyHangul(word.hangul, word.english, habit, vocabulary);
  const speltAs = (key: string): Spelt => ({
    english: tally('english', key).uses,
    hangul: vocabulary.spellings(key).reduce((sum, spelling) => sum + tally('hangul', spelling).uses, 0),
  });
  return {
    name: house.name,
    spelt: new Map(
      [...knownKeys(vocabulary, terms('english'), terms('hangul'))].map((key) => [key, speltAs(key)]),
    ),
    atRisk: posts.map((post) =>
      usesIn(examine(post), isAtRisk, bench).flatMap(([, use]) => (use.ceiling === 'fix' ? [use.state] : [])),
    ),
    draws: SIZES.map((size, seed) => {
      const { habitPosts, labelPosts } = splitPosts(posts, seed);
      const split = { habitPosts: size === 'all' ? habitPosts : habitPosts.slice(0, size), labelPosts };
      return { size, words: labelledWords(house.name, bench, split) };
    }),
  };
}
