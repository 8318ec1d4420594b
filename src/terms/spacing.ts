// Where a compound may be split or joined at all. Which of the two a site does is its habit.
import { englishKey } from '../base/english-key.ts';
import { isSyllable, runStart, syllablesAt } from './hangul/letters.ts';
import { tailKind } from './hangul/tail.ts';
import type { Lexicon } from './lexicon/types.ts';
import { tokenReader } from './tokens.ts';
import type { Occurrence } from './types.ts';

/** The nouns of one syllable that stand alone. Any other is a prefix, a suffix or a numeral: 리, 형, 열. */
const FREE_SYLLABLES = '웹앱뷰키큐풀맵콜힙빈값';
/** These follow a phrase as well as a word. Other suffixes bind the whole compound: 현재진행형. */
const LOOSE_SUFFIX = /^[들명]/;

function isOneEnglishWord(solid: string, spaced: string, lexicon: Lexicon): boolean {
  const [english] = lexicon.lookup(solid)?.english ?? [];
  return english !== undefined && /^[a-z]+$/.test(english) && !lexicon.lookup(spaced);
}

/** Whether two Hangul forms that differ only in a space are the same words. */
export function mayRespace(written: string, wanted: string, lexicon: Lexicon): boolean {
  const isSplit = wanted.length > written.length;
  const [spaced, solid] = isSplit ? [wanted, written] : [written, wanted];
  const spacing = lexicon.spacingOf(englishKey(solid));
  if (spacing) return !spacing.isApart && !(isSplit && spacing.isWhole);
  if (spaced.split(' ').some((word) => word.length === 1 && !FREE_SYLLABLES.includes(word))) return false;
  return !isSplit || !isOneEnglishWord(solid, spaced, lexicon);
}

/** Whether this place is no different from the form at large. `isPair` knows the compounds that the site writes. */
export function mayRespaceHere(
  { block: { text }, start, end, tail, text: written }: Occurrence,
  wanted: string,
  lexicon: Lexicon,
  isPair: (left: string, right: string) => boolean,
): boolean {
  const isSolid = lexicon.spacingOf(englishKey(written))?.isSolid === true;
  const kind = tailKind(tail);
  if (wanted.length > written.length) return kind !== 'suffix' || LOOSE_SUFFIX.test(tail);
  // In 이 코드 리뷰해 주세요 the first word is the verb's object, and in 중앙 집중식 the second has a suffix of its own.
  if (!isSolid && (kind === 'verb' || (kind === 'suffix' && !LOOSE_SUFFIX.test(tail)))) return false;

  const [first = '', second = ''] = written.split(' ');
  const isTerm = (left: string, right: string): boolean =>
    left !== '' &&
    right !== '' &&
    (lexicon.lookup(`${left} ${right}`) ?? lexicon.lookup(left + right) ?? lexicon.noun(left + right)) !==
      undefined;
  const previous =
    text[start - 1] === ' ' ? text.slice(runStart(text, start - 1, isSyllable), start - 1) : '';
  const following = tail === '' && text[end] === ' ' ? syllablesAt(text, end + 1) : '';
  const next = tokenReader(lexicon)(following).stem?.text ?? '';
  // 오픈 소스 코드 is 오픈 소스 and 코드.
  return !isTerm(previous, first) && !isTerm(second, next) && (isSolid || !isPair(previous, first));
}
