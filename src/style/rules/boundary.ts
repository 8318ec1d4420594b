import { cutsOf, isCommonPart } from '../../terms/corrections.ts';
import { isKoreanHere } from '../../terms/homograph.ts';
import { hangsOnOtherText, tokenReader } from '../../terms/tokens.ts';
import { isAlphanumeric, isSyllable, runEnd, runStart } from '../../terms/hangul/letters.ts';
import { canFollow, tailAt, tailKind } from '../../terms/hangul/tail.ts';
import type { Lexicon } from '../../terms/lexicon/types.ts';
import { stemsOf } from '../../terms/word.ts';
import type { TermRule } from './types.ts';

/** What makes English part of an identifier, a handle or a longer word. */
const CONTINUES_LEFT = /(?:[A-Za-z\dÀ-ſ]_*|[@#$\\])$/;
const CONTINUES_RIGHT = /^(?:_*[A-Za-z\dÀ-ſ]|\(\)|['’][a-z]|\+\+|#|@\w)/;

/** The scan finds 렌더링 in 재렌더링 and 데이터 in 데이터구조, and a rule must settle whatever the scan finds. */
function isScannedStem(text: string, start: number, end: number, lexicon: Lexicon): boolean {
  const tokenStart = runStart(text, start, isSyllable);
  const { reading } = tokenReader(lexicon)(text.slice(tokenStart, runEnd(text, end, isSyllable)));
  return (
    reading.kind === 'known' &&
    reading.offset === start - tokenStart &&
    reading.loanword.hangul.length === end - start
  );
}

function endsKoreanWord(text: string, start: number, end: number, lexicon: Lexicon): boolean {
  const stemStart = Math.max(start, runStart(text, end, isSyllable));
  const stem = text.slice(stemStart, end);
  const token = text.slice(stemStart, runEnd(text, end, isSyllable));
  if (stemStart === start && hangsOnOtherText(text, start, token.length)) return false;
  if (isKoreanHere(text, start, end)) return false;
  if (token === stem) return true;
  const tail = lexicon.isKorean(token) ? token.slice(stem.length) : tailAt(text, end);
  if (!canFollow(stem, tail)) return isScannedStem(text, stemStart, end, lexicon);
  const { reading } = tokenReader(lexicon)(token);
  // 기본적 is a word of its own, unlike 기본들.
  if (!tail.startsWith('들') && tailKind(tail) === 'suffix' && lexicon.isKorean(stem + tail.charAt(0)))
    return false;
  // 로그인 is not 로그 with a tail, nor is 바로 바.
  if (reading.kind === 'known') return reading.loanword.hangul.length <= stem.length;
  return reading.kind === 'unknown' || !lexicon.lookup(stem);
}

/** Whether the text from `start` to `end` is a whole word, or whole words, with at most a tail after it. */
export function isWholeWord(text: string, start: number, end: number, lexicon: Lexicon): boolean {
  const first = text.charCodeAt(start);
  const last = text.charCodeAt(end - 1);
  if (isSyllable(first) && isSyllable(text.charCodeAt(start - 1)))
    return isScannedStem(text, start, end, lexicon);
  if (isAlphanumeric(first) && CONTINUES_LEFT.test(text.slice(Math.max(0, start - 3), start))) return false;
  if (isSyllable(last)) return endsKoreanWord(text, start, end, lexicon);
  return !isAlphanumeric(last) || !CONTINUES_RIGHT.test(text.slice(end, end + 3));
}

/** Whether Hangul is one of the words of a solid compound, however that is cut: 메세지 in 에러메세지, but not 포트 in 리포트. */
export function isInCompound(text: string, start: number, end: number, lexicon: Lexicon): boolean {
  const word = text.slice(start, end);
  if (!/^[가-힣]{2,}$/.test(word)) return false;
  const first = runStart(text, start, isSyllable);
  const stems = stemsOf(text.slice(first, runEnd(text, end, isSyllable)));
  const isListed = (stem: string): boolean =>
    !!(lexicon.lookup(stem) ?? lexicon.noun(stem)) || lexicon.isKorean(stem) || lexicon.isOtherLoanword(stem);
  if (stems.some(isListed)) return false;
  // The rule vouches for its own word.
  const withWord: Lexicon = { ...lexicon, noun: (part) => (part === word ? [] : lexicon.noun(part)) };
  const hasWord = (parts: readonly string[]): boolean =>
    parts.some((part, index) => part === word && parts.slice(0, index).join('').length === start - first) &&
    // Two syllables turn up by chance, in a name or in a word of its own: 체리피커.
    (word.length > 2 ||
      parts.every((part) => part === word || (part.length > 1 && isCommonPart(part, lexicon))));
  const cuts = stems.flatMap((stem) => cutsOf(stem, withWord));
  const fewest = Math.min(...cuts.map(({ length }) => length));
  return cuts.length > 0 && cuts.every((parts) => parts.length > fewest || hasWord(parts));
}

/** A prh rule may mend part of a verb, and the 다 of 됐다 is no copula. */
export function takesParticle(
  text: string,
  end: number,
  { use, rewrite }: TermRule,
  lexicon: Lexicon,
): boolean {
  const word = rewrite && /[가-힣]+$/.exec(use)?.[0];
  return (
    !word || !!(lexicon.noun(word) ?? lexicon.lookup(word)) || tailKind(tailAt(text, end)) === 'particle'
  );
}
