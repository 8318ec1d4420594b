import { englishKey } from '../base/english-key.ts';
import { type Counts, pairCount } from '../style/habit/counts.ts';
import type { RuleViolation } from '../style/rules/types.ts';
import type { Lexicon } from '../terms/lexicon/types.ts';
import { repeatedAfter } from '../terms/particle.ts';
import { surroundingsOf } from '../terms/surroundings.ts';
import { formOf } from '../terms/term.ts';

const HANGUL = /[가-힣]/;

/** Whether a rule would leave half a term in each script (데이트 picker), where the site never writes that pair. */
export function isHalfPhrase(match: RuleViolation, use: string, counts: Counts, lexicon: Lexicon): boolean {
  const toHangul = HANGUL.test(use);
  const keepsScript = toHangul === HANGUL.test(match.text);
  // Respelling a word (쓰레드 풀) splits no phrase, and translating it only a fixed one (풀 요청).
  if (keepsScript && formOf(use, lexicon).script !== 'korean') return false;
  const { before, after } = surroundingsOf(match.block, match, lexicon);
  const isFixedPhrase = (neighbour: string): boolean =>
    lexicon.lookup(neighbour === before ? `${before} ${match.text}` : `${match.text} ${after}`) !== undefined;
  const splits = (neighbour: string, left: string, right: string): boolean => {
    const { uses, inPost } = pairCount(counts, left, right);
    // Nor does putting a word into its neighbour's Hangul (메인 thread).
    const isWhole = keepsScript ? !isFixedPhrase(neighbour) : toHangul && HANGUL.test(neighbour);
    return !isWhole && uses + inPost === 0;
  };
  // A name before a noun is whole: React 앱.
  const isName =
    lexicon.nameOf(englishKey(use))?.spellings.includes(use) === true &&
    lexicon.lookup(match.text)?.isName === true;
  const isAbsorbed = repeatedAfter(match.block.text, match.end, match.text, use) > 0;
  return (
    (before !== undefined && splits(before, before, use)) ||
    (after !== undefined && !isName && !isAbsorbed && splits(after, use, after))
  );
}
