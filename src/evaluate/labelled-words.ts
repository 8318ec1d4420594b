import { englishKey } from '../base/english-key.ts';
import { loneWord, type Post } from '../terms/post.ts';
import { forcedFindings } from '../findings/forced.ts';
import type { Gate } from '../findings/gate.ts';
import { habitOf } from '../style/habit/habit.ts';
import { type HabitIndex, indexHabit } from '../style/habit/habit-index.ts';
import { type Examination, examiner, type OpenCase } from '../decide/state/examine.ts';
import { englishUsesIn, labelOf, planted, type Spelt } from './labels.ts';
import type { Label, LabelledWord, Use } from './types.ts';

/** A site's tools, without its habit or its model. */
export type Bench = Omit<Gate, 'habit' | 'model' | 'operatingPoint'>;

/** The habit of a young blog. */
export const FIVE_POSTS = 5;

export interface Split {
  readonly habitPosts: readonly Post[];
  readonly labelPosts: readonly Post[];
}

export function habitOfPosts({ vocabulary, countUsage }: Bench, posts: readonly Post[]): HabitIndex {
  return indexHabit(
    habitOf(
      vocabulary,
      posts.map((post) => [post.path, countUsage(post)] as const),
    ),
    vocabulary,
  );
}

/** The word that a use counts for does not depend on the habit. */
function keyOf({ candidate }: OpenCase): string {
  return englishKey(candidate.loanword.english[0]);
}

/** Some of a post's open cases, each with its word's key. */
export function usesIn(
  examination: Examination,
  isWanted: (key: string, open: OpenCase) => boolean,
  bench: Bench,
): [string, Use][] {
  const open = examination.open.filter((each) => isWanted(keyOf(each), each));
  const findings = new Map(
    forcedFindings({ ...examination, open, matches: [] }, bench).map((finding) => [finding.start, finding]),
  );
  return open.flatMap((each): [string, Use][] => {
    const finding = findings.get(each.candidate.block.locate(each.candidate).start);
    if (finding === undefined) return [];
    const ceiling = finding.action === 'fix' ? 'fix' : finding.severity === 'error' ? 'error' : 'warning';
    return [
      [keyOf(each), { state: { sentence: finding.sentence, evidence: each.evidence }, ceiling, count: 1 }],
    ];
  });
}

/**
 * Labels a site's words from `labelPosts` alone, and examines each use as `gate check` does, with the habit of
 * `habitPosts`. Keep words are met in the posts as published, and revert words in copies that have them in Hangul.
 * `given` holds a user's own labels, which overrule the counts.
 */
export function labelledWords(
  site: string,
  bench: Bench,
  split: Split,
  given?: ReadonlyMap<string, Label>,
): LabelledWord[] {
  const examine = examiner({ ...bench, habit: habitOfPosts(bench, split.habitPosts) });
  const published = split.labelPosts.map(examine);

  const spelt = new Map<string, Spelt>();
  const count = (key: string, script: keyof Spelt): void => {
    const counts = spelt.get(key) ?? { english: 0, hangul: 0 };
    counts[script]++;
    spelt.set(key, counts);
  };
  for (const { post, open } of published) {
    for (const key of englishUsesIn(post)) count(key, 'english');
    for (const each of open) count(keyOf(each), 'hangul');
  }
  const labels = new Map([...spelt].map(([key, counts]) => [key, given?.get(key) ?? labelOf(counts)]));

  const words = new Map<string, LabelledWord & { uses: Use[] }>();
  const collect = (label: Label, uses: readonly [string, Use][]): void => {
    for (const [key, use] of uses) {
      const word = words.get(key) ?? { site, key, label, uses: [] };
      word.uses.push(use);
      words.set(key, word);
    }
  };
  for (const examination of published) {
    const { post } = examination;
    collect(
      'keep',
      usesIn(examination, (key) => labels.get(key) === 'keep', bench),
    );
    const drifted = new Set(englishUsesIn(post).filter((key) => labels.get(key) === 'revert'));
    if (drifted.size === 0) continue;
    const draft = bench.readPost({ path: post.path, source: planted(post, drifted, bench.vocabulary) });
    collect(
      'revert',
      usesIn(examine(draft), (key) => drifted.has(key), bench),
    );
  }
  for (const [key, label] of given ?? []) {
    const [hangul] = words.has(key) ? [] : bench.vocabulary.spellings(key);
    if (hangul !== undefined)
      collect(
        label,
        usesIn(examine(bench.readPost(loneWord(hangul))), (other) => other === key, bench),
      );
  }
  return [...words.values()].sort((a, b) => (a.key < b.key ? -1 : 1));
}
