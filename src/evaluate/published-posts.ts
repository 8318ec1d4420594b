import { englishKey } from '../base/english-key.ts';
import type { Post } from '../terms/post.ts';
import { type Gate, judgeWith } from '../findings/gate.ts';
import type { HabitIndex } from '../style/habit/habit-index.ts';
import type { Vocabulary } from '../style/habit/lean.ts';
import { habitOfPosts } from './labelled-words.ts';

export interface PublishedPost {
  /** It would get an auto-fix of a word that its site mostly writes in Hangul. */
  readonly isWronglyEdited: boolean;
  readonly isEdited: boolean;
  readonly warnings: number;
}

/** Over all of a site's posts, the one being checked included. */
export function isMostlyHangul(
  hangul: string,
  english: string,
  habit: HabitIndex,
  vocabulary: Vocabulary,
): boolean {
  const key = englishKey(english);
  const spellings = [...new Set([hangul, ...vocabulary.spellings(key)])];
  const uses = spellings.reduce((sum, spelling) => sum + habit.tally('hangul', spelling).uses, 0);
  return uses > habit.tally('english', key).uses;
}

/** Checks each post against the rest of its site. This also meets the words that are written both ways and have no label. */
export async function checkPublished(
  gate: Omit<Gate, 'habit'>,
  posts: readonly Post[],
): Promise<PublishedPost[]> {
  const habit = habitOfPosts(gate, posts);
  return (await judgeWith({ ...gate, habit })(posts)).map((judgement) => {
    const findings = judgement.findings.filter((finding) => finding.source === 'model');
    const fixes = findings.filter((finding) => finding.action === 'fix');
    return {
      isWronglyEdited: fixes.some(({ text, replacement }) =>
        isMostlyHangul(text, replacement, habit, gate.vocabulary),
      ),
      isEdited: fixes.length > 0,
      warnings: findings.filter((finding) => finding.severity === 'warning').length,
    };
  });
}
