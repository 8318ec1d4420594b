import { englishKey } from '../base/english-key.ts';
import type { Post } from '../terms/post.ts';
import { applyEdits } from '../findings/edits/apply.ts';
import type { Vocabulary } from '../style/habit/lean.ts';
import type { Label } from './types.ts';

const LEAST_USES = 3;
const LEAST_SHARE = 0.9;

export interface Spelt {
  english: number;
  hangul: number;
}

export function labelOf({ english, hangul }: Spelt): Label | undefined {
  const uses = english + hangul;
  if (uses < LEAST_USES) return undefined;
  return english >= LEAST_SHARE * uses ? 'revert' : hangul >= LEAST_SHARE * uses ? 'keep' : undefined;
}

/** The keys of the English terms that stand alone in a post, once for each use. */
export function englishUsesIn({ words }: Post): string[] {
  return words.english.filter((run) => run.standsAlone && !run.isGloss).map((run) => englishKey(run.text));
}

/** The post as a drifting writer would draft it: these English terms in Hangul, wherever they stand alone. */
export function planted(post: Post, keys: ReadonlySet<string>, vocabulary: Vocabulary): string {
  const edits = post.words.english.flatMap((run) => {
    const key = englishKey(run.text);
    const [hangul] = keys.has(key) && run.standsAlone && !run.isGloss ? vocabulary.spellings(key) : [];
    if (hangul === undefined) return [];
    const { start, end, lock } = run.block.locate(run);
    return lock === 'split-by-markup' ? [] : [{ start, end, text: hangul }];
  });
  return applyEdits(post.source, edits);
}
