import { englishKey } from '../base/english-key.ts';
import { type Counts, pairCount } from '../style/habit/counts.ts';
import type { RuleViolation } from '../style/rules/types.ts';
import type { Lexicon } from '../terms/lexicon/types.ts';
import { surroundingsOf } from '../terms/surroundings.ts';

const HANGUL = /[가-힣]/;

/** Whether a rule would leave half a term in each script (데이트 picker), where the site never writes that pair. */
export function isHalfPhrase(match: RuleViolation, use: string, counts: Counts, lexicon: Lexicon): boolean {
  const toHangul = HANGUL.test(use);
  // Respelling a word (쓰레드 풀), or putting it into its neighbour's Hangul (메인 thread), splits no phrase.
  if (toHangul === HANGUL.test(match.text)) return false;
  const { before, after } = surroundingsOf(match.block, match, lexicon);
  const splits = (neighbour: string, left: string, right: string): boolean => {
    const { uses, inPost } = pairCount(counts, left, right);
    return !(toHangul && HANGUL.test(neighbour)) && uses + inPost === 0;
  };
  // A name before a noun is whole: React 앱.
  const isName =
    lexicon.nameOf(englishKey(use))?.spellings.includes(use) === true &&
    lexicon.lookup(match.text)?.isName === true;
  return (
    (before !== undefined && splits(before, before, use)) ||
    (after !== undefined && !isName && splits(after, use, after))
  );
}
