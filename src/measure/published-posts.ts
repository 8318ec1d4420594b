import { englishKey } from '../base/english-key.ts';
import type { Post } from '../candidates/post.ts';
import { type Gate, judgeWith } from '../findings/gate.ts';
import type { Finding } from '../findings/types.ts';
import { habitOf } from '../habit/habit.ts';
import { indexHabit } from '../habit/habit-index.ts';

export interface PublishedPost {
  /** It would get an auto-fix of a word that its house mostly writes in Hangul. */
  readonly isWronglyEdited: boolean;
  readonly isEdited: boolean;
  readonly warnings: number;
}

/** Checks each post against the rest of its house. This also meets the words that are written both ways and have no label. */
export async function checkPublished(
  gate: Omit<Gate, 'habit'>,
  posts: readonly Post[],
): Promise<PublishedPost[]> {
  const { vocabulary, countUsage } = gate;
  const habit = indexHabit(
    habitOf(
      vocabulary,
      posts.map((post) => [post.path, countUsage(post)] as const),
    ),
    vocabulary,
  );
  const isMostlyHangul = ({ text, replacement }: Finding): boolean => {
    const key = englishKey(replacement);
    const spellings = [...new Set([text, ...vocabulary.spellings(key)])];
    return (
      spellings.reduce((sum, spelling) => sum + habit.tally('hangul', spelling).uses, 0) >
      habit.tally('english', key).uses
    );
  };
  return (await judgeWith({ ...gate, habit })(posts)).map((judgement) => {
    const findings = judgement.findings.filter((finding) => finding.source === 'model');
    const fixes = findings.filter((finding) => finding.action === 'fix');
    return {
      isWronglyEdited: fixes.some(isMostlyHangul),
      isEdited: fixes.length > 0,
      warnings: findings.filter((finding) => finding.severity === 'warning').length,
    };
  });
}
