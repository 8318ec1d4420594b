// What is wrong on any site: a misspelling, a word cut in two, or a name that is not as its maker writes it.
import { englishKey } from '../base/english-key.ts';
import type { Lexicon, Name } from './lexicon/types.ts';
import type { Form } from './types.ts';

export interface Correction {
  /** The word that is wrong: the whole form, or one part of a compound. */
  readonly error: string;
  /** What may stand in its place, the usual one first. */
  readonly right: readonly string[];
}

const MOST_PARTS = 3;
/** In the field's votes. */
const COMMON = 10;
/** One syllable turns up inside other words by chance, and only these often open a compound. */
const SHORT_HEADS = '웹홈앱재리비뷰탭첫새';

function isWord(text: string, lexicon: Lexicon): boolean {
  return lexicon.lookup(text) !== undefined || lexicon.noun(text) !== undefined;
}

/** A Korean noun, or a loanword that every site writes. */
export function isCommonPart(part: string, lexicon: Lexicon): boolean {
  return !lexicon.lookup(part) || (lexicon.votesFor(part)?.get(part) ?? 0) >= COMMON;
}

/** Each way to cut a solid compound into known words. */
export function cutsOf(text: string, lexicon: Lexicon, parts: number = MOST_PARTS): string[][] {
  const cuts: string[][] = [];
  for (let cut = 1; parts > 1 && cut < text.length - 1; cut++) {
    const head = text.slice(0, cut);
    if (cut === 1 ? parts < MOST_PARTS || !SHORT_HEADS.includes(head) : !isWord(head, lexicon)) continue;
    const rest = text.slice(cut);
    const ends = isWord(rest, lexicon) ? [[rest]] : cutsOf(rest, lexicon, parts - 1);
    cuts.push(...ends.map((end) => [head, ...end]));
  }
  return cuts;
}

function misspelling(word: string, lexicon: Lexicon): Correction | undefined {
  const spelling = lexicon.spellingOf(word);
  if (spelling?.grade !== 'error') return undefined;
  // A word that is written solid is respelt, and not spaced.
  return { error: word, right: spelling.right.map((each) => each.replaceAll(' ', '')) };
}

function ofHangul(text: string, lexicon: Lexicon): Correction | undefined {
  if (text.includes(' ')) {
    const solid = text.replace(' ', '');
    const spacing = lexicon.spacingOf(solid);
    if (spacing?.isSolid && spacing.spaced === text)
      return { error: text, right: misspelling(solid, lexicon)?.right ?? [solid] };
    // Only the two words together are wrong: 써드 파티.
    const own = lexicon.spellingOf(solid);
    const right = own?.grade === 'error' ? own.right.filter((each) => each.includes(' ')) : [];
    return right.length > 0 && !text.split(' ').some((word) => misspelling(word, lexicon))
      ? { error: text, right }
      : undefined;
  }
  const whole = misspelling(text, lexicon);
  if (whole || text.length < 4 || lexicon.spellingOf(text)) return whole;
  if (isWord(text, lexicon) || lexicon.isKorean(text) || lexicon.isOtherLoanword(text)) return undefined;
  // The right reading comes first: 설치완료 holds no 치완.
  const cuts = cutsOf(text, lexicon);
  const errors = cuts.map((parts) => parts.flatMap((part) => misspelling(part, lexicon) ?? []));
  const [error] = errors.every(({ length }) => length > 0) ? (errors[0] ?? []) : [];
  // Two syllables turn up in a name by chance (테그마크), unless the rest is a word that every site writes.
  const isCommon = (part: string): boolean => part === error?.error || isCommonPart(part, lexicon);
  return error && (error.error.length > 2 || cuts[0]?.every((part) => part.length > 1 && isCommon(part)))
    ? error
    : undefined;
}

/** Whether these letters can be nothing but the name, however they are cased. */
function isSlipFor(text: string, { spellings, mark }: Name): boolean {
  const [name = ''] = spellings;
  const isLower = text === text.toLowerCase();
  if (mark === 'typed' ? isLower : mark !== undefined) return false;
  // CAs is a plural, and spring-boot a package.
  if (/^[A-Z\d]+s$/.test(text) && name === name.toUpperCase()) return false;
  if (isLower && text.includes('-') && !name.includes('-')) return false;
  const pieces = text.split(/[ .-]/);
  const isCut = pieces.length > name.split(/[ .-]/).length;
  return !(isCut && (isLower || name === name.toUpperCase() || pieces.some(({ length }) => length < 2)));
}

export function correctionOf({ text, script }: Form, lexicon: Lexicon): Correction | undefined {
  if (script !== 'english') return ofHangul(text, lexicon);
  const name = lexicon.nameOf(englishKey(text));
  const isSlip = name && !name.spellings.includes(text) && isSlipFor(text, name);
  return isSlip ? { error: text, right: name.spellings } : undefined;
}

/** Whether a habit must not lead to this form: it, or a word in it, is one that other evidence would change back. */
export function isError({ text, script }: Form, lexicon: Lexicon): boolean {
  if (script === 'english') {
    const own = lexicon.nameOf(englishKey(text));
    if (own?.spellings.includes(text)) return false;
    return [text, ...text.split(' ')].some((word) => {
      const name = lexicon.nameOf(englishKey(word));
      return name !== undefined && !name.isAlsoWord && !name.spellings.includes(word);
    });
  }
  const spacing = text.includes(' ') ? lexicon.spacingOf(englishKey(text)) : undefined;
  if (spacing?.isWhole) return true;
  return [englishKey(text), ...text.split(' ')].some(
    (word) => lexicon.spellingOf(word)?.grade === 'doubtful' || ofHangul(word, lexicon) !== undefined,
  );
}
