import { readAsset } from '../../src/assets.ts';
import type { Post } from '../../src/terms/post.ts';
import { formatDataset, parseDataset } from '../../src/evaluate/dataset.ts';
import { type Bench, habitOfPosts, usesIn } from '../../src/evaluate/labelled-words.ts';
import { outcomeOf, scoreWords } from '../../src/evaluate/outcomes.ts';
import { isMostlyHangul } from '../../src/evaluate/published-posts.ts';
import type { Use } from '../../src/evaluate/types.ts';
import { encodeExcerpt } from '../../src/decide/model/excerpt-features.ts';
import type { DecisionModel } from '../../src/decide/model/types.ts';
import { examiner, type OpenCase } from '../../src/decide/state/examine.ts';
import { UNCERTIFIED } from '../../src/decide/threshold/operating-point.ts';

export const PUBLISHED = 'datasets/published-posts.tsv';

export interface PostAtRisk {
  readonly site: string;
  /** The uses that a low threshold would edit, though the site mostly writes them in Hangul. Mostly none. */
  readonly uses: readonly Use[];
}

export function postsAtRisk(site: string, bench: Bench, posts: readonly Post[]): PostAtRisk[] {
  const habit = habitOfPosts(bench, posts);
  const examine = examiner({ ...bench, habit });
  const isAtRisk = (_: string, { evidence }: OpenCase): boolean =>
    evidence.habit.english.uses + evidence.englishInPost > evidence.habit.hangul.uses &&
    isMostlyHangul(evidence.word.hangul, evidence.word.english, habit, bench.vocabulary);
  return posts.map((post) => ({
    site,
    uses: usesIn(examine(post), isAtRisk, bench).flatMap(([, use]) => (use.ceiling === 'fix' ? [use] : [])),
  }));
}

/** A post takes a word's place in the dataset. Its key, `17/1469`, also counts the posts that have no row. */
export function formatPublished(posts: readonly PostAtRisk[]): string {
  return formatDataset(
    posts.map((post, index) => ({ ...post, key: `${index + 1}/${posts.length}`, label: 'keep' })),
    encodeExcerpt,
  );
}

/** For each post of the certification sites, the highest `thinFix` at which it would be wrongly edited, or 0. */
export async function publishedRisks(model: DecisionModel, fix: number): Promise<number[]> {
  const posts = parseDataset(readAsset(PUBLISHED));
  const risks = (await scoreWords(posts, model)).map((post) =>
    outcomeOf(post, { ...UNCERTIFIED, fix, thinFix: Infinity }).hasError
      ? 1
      : outcomeOf(post, UNCERTIFIED).risk,
  );
  return Array.from({ length: Number(posts[0]?.key.split('/')[1] ?? 0) }, (_, index) => risks[index] ?? 0);
}
