import { englishKey } from '../../base/english-key.ts';
import type { Span } from '../../base/span.ts';
import { isLatin, isSyllable, REACH, runStart, unitAt } from '../hangul/letters.ts';
import type { Lexicon } from '../lexicon/types.ts';
import { tokenReader } from '../tokens.ts';
import { ahead, behind, CLOSERS, OPENERS } from './around.ts';

// Glosses that are known by their form alone, where the lexicon cannot pair the halves.

const { raw } = String;
const ENGLISH = raw`[A-Za-z\d '’&./-]{0,60}`;

const opensAfterKorean = behind(
  raw`[가-힣\uFFFC]${CLOSERS}(?:\s?[(（〔]|[[^~])(?:[^()（）]{1,40}[,;:] ?)? ?${OPENERS}${ENGLISH}`,
);
const closesItem = ahead(raw`${ENGLISH}${CLOSERS} ?[)）〕\]^~,;]`);
/** Where a space was merely left out: `이것은component다`. */
const followsParticle = behind('.[을를은는]|에서|으로');

function isInKoreanBracket(text: string, { start, end }: Span): boolean {
  return !isSyllable(unitAt(text, end)) && closesItem(text, end) && opensAfterKorean(text, start);
}

/** In 상태(state) and 상태state the English explains the Korean. A name there is an example: 언어(python). */
export function explainsKorean(text: string, span: Span, lexicon: Lexicon): boolean {
  // The first word of 객체 지향object oriented is the one that touches the Korean.
  const first = runStart(text, span.start, (code) => isLatin(code) || code === 0x20);
  const isAttached =
    text[first] !== ' ' && isSyllable(unitAt(text, first - 1)) && !followsParticle(text, first);
  if (!isAttached && !isInKoreanBracket(text, span)) return false;
  return !lexicon.spellingsOf(englishKey(text.slice(span.start, span.end))).some(({ isName }) => isName);
}

const precedesEnglish = ahead(raw`(?:${CLOSERS} ?[(（]${OPENERS}|[[^-])?[A-Za-z][a-z]{2}`);
const followsKorean = behind('[가-힣]-?');
const precedesAnyEnglish = ahead(raw`${CLOSERS} ?[(（][A-Za-z\uFFFC]`);
const opensAfterEnglish = behind(raw`[A-Za-z\uFFFC]${CLOSERS} ?[(（](?:[가-힣]{1,10} ){0,2}`);
const closesKorean = ahead('(?: [가-힣]{1,10}){0,2}[)）,]');
const KOREAN_ASIDE = new RegExp(`^${CLOSERS} ?[(（]([가-힣]{1,10}(?: [가-힣]{1,10}){0,2})[)）,]`);

/** The other script stands across a bracket, and nothing shows that it means something else. */
export function mayBeGloss(text: string, span: Span, lexicon: Lexicon): boolean {
  const { start, end } = span;
  const kindOf = (words: string): string => tokenReader(lexicon)(words).reading.kind;
  if (!isSyllable(unitAt(text, start))) {
    if (followsKorean(text, start) || isInKoreanBracket(text, span)) return true;
    const aside = isSyllable(unitAt(text, end))
      ? undefined
      : KOREAN_ASIDE.exec(text.slice(end, end + 40))?.[1];
    return aside !== undefined && kindOf(aside) !== 'known' && !/[을를은는에다요]$/.test(aside);
  }
  if (isSyllable(unitAt(text, end))) return false;
  if (closesKorean(text, end) && opensAfterEnglish(text, start)) return true;
  if (precedesEnglish(text, end)) return true;
  return precedesAnyEnglish(text, end) && kindOf(text.slice(start, end)) === 'unknown';
}

const INNER_GLOSS = /\s?[(（[][^()（）[\]]{1,40}[)）\]]|\^[^^]{1,40}\^|(?<=[가-힣])[A-Za-z]+/g;

/** The replacement is there already, with a gloss inside it: 가비지(garbage) 컬렉터. */
export function completesPhrase(text: string, { start, end }: Span, replacement: string): boolean {
  const at = replacement.indexOf(text.slice(start, end));
  if (at < 0) return false;
  const bare = (words: string): string => words.replace(INNER_GLOSS, '').replace(/\s/g, ' ');
  const before = text.slice(Math.max(0, start - REACH), start);
  const after = text.slice(end, end + REACH);
  return (
    bare(before).endsWith(replacement.slice(0, at)) &&
    bare(after).startsWith(replacement.slice(at + end - start))
  );
}
