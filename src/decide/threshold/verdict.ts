import type { Excerpt } from '../../style/guides/types.ts';
import type { Score, Stance } from '../model/types.ts';
import type { Evidence, Tally } from '../state/types.ts';
import { type OperatingPoint, tempered } from './operating-point.ts';

/** Why the evidence on a word is not enough for an edit. */
export type EvidenceDoubt = 'below-threshold' | 'uncertified' | 'no-habit' | 'guide-against-habit';

export interface GuideRuling {
  readonly excerpt: Excerpt;
  readonly stance: Exclude<Stance, 'silent'>;
}

export interface Verdict {
  readonly probability: number;
  readonly isKept: boolean;
  readonly doubt?: EvidenceDoubt;
  readonly ruling?: GuideRuling;
}

const STRONG = { uses: 5, files: 2, share: 0.8 };
/** One use may be a slip. */
const USES_BEHIND_A_FIX = 2;
const USES_BEHIND_A_GUIDE = 3;
/** Other words of its kind that the site writes in English. */
const WORDS_BEHIND_A_GUESS = 3;

export function isStrongHabit(side: Tally, other: Tally): boolean {
  return (
    side.uses >= STRONG.uses &&
    side.files >= STRONG.files &&
    side.uses >= STRONG.share * (side.uses + other.uses)
  );
}

/** Excerpts that name the word come first. Among equals, one that keeps the Hangul wins. */
function rulingOf({ excerpts }: Evidence, { stances = [] }: Score): GuideRuling | undefined {
  let ruling: GuideRuling | undefined;
  excerpts.forEach((excerpt, index) => {
    const stance = stances[index] ?? 'silent';
    const overrules =
      stance === 'hangul' && ruling?.stance === 'english' && ruling.excerpt.namesWord === excerpt.namesWord;
    if (stance !== 'silent' && (ruling === undefined || overrules)) ruling = { excerpt, stance };
  });
  return ruling;
}

/** Whether the site's own writing, and not only a guide or other sites' practice, speaks for the English. */
function habitBacksEnglish({ habit, englishInPost, excerpts }: Evidence, { stances }: Score): boolean {
  const uses = habit.english.uses + englishInPost;
  const isGuided = stances ? stances.includes('english') : excerpts.length > 0;
  const least = isGuided ? USES_BEHIND_A_GUIDE : USES_BEHIND_A_FIX;
  return uses >= least && uses >= STRONG.share * (uses + habit.hangul.uses);
}

/** A report would only nag: the site prefers the Hangul, or gives no ground for guessing at a word that it never writes. */
function isPointless(
  { habit, englishInPost, isGuessed, siteLean }: Evidence,
  ruling: GuideRuling | undefined,
): boolean {
  const uses = habit.english.uses + englishInPost;
  if (habit.hangul.uses > uses && habit.hangul.files >= STRONG.files) return true;
  return uses === 0 && (isGuessed || (ruling === undefined && siteLean.english < WORDS_BEHIND_A_GUESS));
}

export function verdictOn(evidence: Evidence, score: Score, point: OperatingPoint): Verdict {
  const probability = tempered(score.probability, point.temperature);
  const ruling = rulingOf(evidence, score);
  const kept: Verdict = { probability, isKept: true, ruling };
  const found = (doubt?: EvidenceDoubt): Verdict => ({ probability, isKept: false, doubt, ruling });
  const { english, hangul } = evidence.habit;

  if (ruling?.stance === 'hangul' && isStrongHabit(english, hangul)) return found('guide-against-habit');
  if (ruling?.excerpt.namesWord) {
    if (ruling.stance === 'hangul') return kept;
    if (isStrongHabit(hangul, english)) return found('guide-against-habit');
  } else if (probability < Math.min(point.report, point.fix ?? 1) || isPointless(evidence, ruling))
    return kept;

  if (!habitBacksEnglish(evidence, score)) return found('no-habit');
  if (point.fix === null) return found('uncertified');
  const fix = isStrongHabit(english, hangul) ? point.fix : Math.max(point.fix, point.thinFix ?? 0);
  return found(probability < fix || ruling?.stance === 'hangul' ? 'below-threshold' : undefined);
}
