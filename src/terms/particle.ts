import { matchEnd } from '../base/match.ts';
import type { Span } from '../base/span.ts';
import { codeAt, locate } from '../markdown/block.ts';
import { OPAQUE, type ProseBlock } from '../markdown/types.ts';
import { ahead, behind, CLOSERS } from './guards/around.ts';
import { type Ending, endingOf, isLatin, syllablesAt, unitAt } from './hangul/letters.ts';
import { agrees, repairTail } from './hangul/particle.ts';
import { endingOfReplacement } from './hangul/reading.ts';
import { tailAt, tailKind } from './hangul/tail.ts';
import type { Lexicon } from './lexicon/types.ts';
import { stemsOf } from './word.ts';

const { raw } = String;
/** What is not read aloud between a word and its particle: a closing mark, an aside, a note, a sign. */
const SILENT = new RegExp(
  [
    raw` ?[(（](?:[^()（）]|\([^()]{0,40}\)){0,160}[)）]`,
    raw`\^?\[[^[\]]{1,160}\]|\^\^|\^[^\s^]{1,40}\^|\+\+`,
    raw`[*_~"'”’」』〉》»™®©†‡¹²³⁰⁴-⁹\uFE0F\u200B-\u200D\u2060]|\p{Extended_Pictographic}`,
  ].join('|'),
  'uy',
);
const MOST_MARKS = 8;
/** A bracket that opens a word of its own. In 값[키]은 the particle is 값's. */
const isBracketed = behind(raw`(?:^|\s)${CLOSERS}[[<【][^[\]<>【】]{0,60}`);
/** These fit any word: (으)로, (을)를, 이(가), 은/는. */
const PAIRED = '(?:[을를은는이가와과으]|으?로)';
const isEitherForm = ahead(
  raw` ?[(（]${PAIRED}(?:/${PAIRED})?[)）]`,
  raw`${PAIRED}(?:[(（]${PAIRED}[)）]|/${PAIRED}(?![가-힣]))`,
);

/** After a space, a tail that is also a word (같이, 하고, 만든, 이어서) is taken for that word. */
const isSpacedTail = ahead(
  '[을를은는와과의에가도로랑란들]|으[로론]|부터|까[지진]|처럼|보[다단]|마다|조차|이?[라랍랑란]|이나|입니|이에요|예요|이었|였',
  '이[다며고므지면죠네기든]|인[데지가]|일까|[만나인](?![가-힣])|만[을이의으은]|다(?:[.!?]|$)|일 (?:때|경우|수|것|뿐)|[며면](?![가-힣])|므로|지만',
);
const isPredicate = ahead(
  ' (?:있|없|아[니닌닙]|[되된될됩돼됐]|필요[하한할합해했]|[가-힣]{1,6}(?:[한된하되]다|[합됩]니다))',
);
const isPointedAt = ahead(
  ' (?:때|경우|중|외|밖|후|둘|[두세] |모든|글|(?:값|것|녀석|친구|부분|방[법식]|기능|개념|함수|코드|단어|용어|말)(?:[은는이가]|(?![가-힣])))',
);

/** 하다, 되다, 시키다 and the suffixes that are no word alone. 하나 is the number. */
const isSpacedSuffix = ahead(
  '(?!하나)(?:[하한할함합해했되된될됨됩돼됐]|시[키킨킬킵켜켰]|당[하한할합해했])',
  '(?:[용별화]|끼리|뿐)(?![가-힣])|[용별](?:으?로|[이입인의])|화[하한할합해했되된됩]|뿐[만이]',
);
/** 한 is also "one", and 만 "ten thousand". */
const isCounted = ahead(
  '만 [원회](?![가-힣]{3})',
  '[한만] (?:번|개|가지|명|줄|대|건|곳|쪽|쌍|장|편|벌|칸|단계|종류|군데|차례|세트|묶음)(?:[은는이가을를의에도만씩당째과와]|으?로|(?![가-힣]))',
);

function isSuffixAfterSpace(text: string, start: number): boolean {
  const tail = syllablesAt(text, start);
  return isSpacedSuffix(tail, 0) && tailKind(tail) !== undefined && !isCounted(text, start);
}

/** The particles or suffixes of the word that ends here, also across a closing mark, an aside or a space. */
export function tailAfter(text: string, end: number): string {
  const gap = Math.max(end, matchEnd(SILENT, text, end));
  if (text[gap] !== ' ') return tailAt(text, gap);
  return isTailAfterSpace(text, gap + 1, true) || isSuffixAfterSpace(text, gap + 1)
    ? tailAt(text, gap + 1)
    : '';
}

/** Nouns of one syllable that end a compound. Any other such match is chance: 설정 정도. */
const HEADS = '값문형식명층망';

/** How much of the text after a word the replacement says already: the 값 of 디폴트 값, for 기본값. */
export function repeatedAfter(text: string, end: number, written: string, use: string): number {
  const start = text[end] === ' ' ? end + 1 : end;
  for (let cut = 1; cut < use.length; cut++) {
    const ending = use.slice(cut);
    if (!text.startsWith(ending, start) || written.endsWith(ending)) continue;
    const stop = start + ending.length;
    if (isLatin(unitAt(text, stop))) continue;
    const kind = tailKind(syllablesAt(text, stop));
    const isNoun =
      ending.length > 1
        ? /^[가-힣]/.test(ending)
        : HEADS.includes(ending) && (kind !== 'suffix' || text[stop] === '들');
    const isOwnWord = use[cut - 1] === ' ';
    if (kind ? isNoun || isOwnWord : isOwnWord && ending.length > 1) return stop - end;
  }
  return 0;
}

function tailStart(block: ProseBlock, stem: Span): number {
  const { text } = block;
  let at = stem.end;
  for (let marks = 0; marks < MOST_MARKS && !isEitherForm(text, at); marks++) {
    const isBadge = text[at] === OPAQUE && codeAt(block, at) === undefined;
    const closes = /[\]>】]/.test(text.charAt(at)) && isBracketed(text, stem.start);
    const end = isBadge || closes ? at + 1 : matchEnd(SILENT, text, at);
    if (end < 0) break;
    at = end;
  }
  return at;
}

/** 이 is also "this". It is the particle before a predicate, and else where it suits the word that was written. */
function isTailAfterSpace(text: string, start: number, suitsWord: boolean): boolean {
  const tail = syllablesAt(text, start);
  if (tail !== '이') return isSpacedTail(text, start) && tailKind(tail) !== undefined;
  return isPredicate(text, start + 1) || (suitsWord && !isPointedAt(text, start + 1));
}

/** Some forms of the copula are nouns too (인가, 인지), and to join one would change the meaning. */
function mayBeNoun(tail: string, lexicon: Lexicon): boolean {
  return /^[이인일]/.test(tail) && stemsOf(tail).some((stem) => stem.length > 1 && lexicon.noun(stem));
}

/**
 * Words that read as a tail where the grammar is loose: any syllables after an auxiliary verb or an honorific (해지, 돼지),
 * a bound noun after 한 (한때), a case after 함 (함께), and one particle or suffix after another (과다).
 */
const mayBeOtherWord = ahead(
  '돼지|해지(?![고며면])|해가(?![고며면는])|해드(?![리린릴립려렸])|해(?:[간갈갑집질]|오[라리])|하시[경디코]',
  '한(?:줄|때|동안|채|건|가[로을])|함[께의]|별로(?:[다였야]|이[고며]| 안 | 없)|과다|화해|당해(?![가-힣])|용이',
);
/** Measures that may as well be what a verb describes: 요청 한 달 치, 요청한 달. */
const mayBeCounted = ahead('한 (?:달|해|주|시간|분|사람|팀|그룹)(?![가-힣]{3})', '할 일');
const followsArgument = behind('[가-힣](?:[을를이가에로게]|에서) ');

/** A lone `_` or `*` closes emphasis only before a space. */
function canJoin(block: ProseBlock, stem: Span): boolean {
  const space = locate(block, { start: stem.end, end: stem.end + 2 });
  return space.lock !== 'split-by-markup' && space.start - locate(block, stem).end !== 1;
}

const MEMO_LIMIT = 10_000;
const endings = new WeakMap<Lexicon, Map<string, Ending | undefined>>();

function rememberedEnding(use: string, replaced: string, lexicon: Lexicon): Ending | undefined {
  let memo = endings.get(lexicon);
  if (!memo || memo.size >= MEMO_LIMIT) endings.set(lexicon, (memo = new Map()));
  const key = `${use}\n${replaced}`;
  if (!memo.has(key)) memo.set(key, endingOfReplacement(use, replaced, lexicon));
  return memo.get(key);
}

/**
 * The edit that the particle after `stem` needs when `use` replaces the stem: none, or `unknown` where it depends on
 * a reading that nothing supplies. The edit takes in the space before a particle or suffix that is to be joined to
 * Hangul, or removes a word that `use` would double.
 */
export function particleFor(
  block: ProseBlock,
  stem: Span,
  { use, reads }: { readonly use: string; readonly reads?: string },
  lexicon: Lexicon,
): (Span & { text: string }) | 'unknown' | undefined {
  const { text } = block;
  const replaced = text.slice(stem.start, stem.end);
  // A change of letter case is no change of reading.
  if (replaced.toLowerCase() === use.toLowerCase()) return undefined;
  const repeated = repeatedAfter(text, stem.end, replaced, use);
  if (repeated > 0) return { start: stem.end, end: stem.end + repeated, text: '' };
  const gap = tailStart(block, stem);
  const start = text[gap] === ' ' ? gap + 1 : gap;
  const tail = tailAt(text, start);
  if (tail === '' || tailKind(tail) === undefined) return undefined;
  const written = rememberedEnding(replaced, use, lexicon);
  // Writers set a particle off after English or a mark, and seldom after Hangul.
  const invitesSpace = gap > stem.end || endingOf(replaced) === undefined;
  const isTail = (): boolean =>
    isTailAfterSpace(text, start, invitesSpace && written !== 'vowel') || isSuffixAfterSpace(text, start);
  const mayBeWord = (): boolean =>
    mayBeNoun(tail, lexicon) ||
    mayBeOtherWord(text, start) ||
    isCounted(text, start) ||
    (mayBeCounted(text, start) && !followsArgument(text, stem.start));
  if (start > gap && (!isTail() || mayBeWord())) return undefined;

  const joins = start > gap && gap === stem.end && endingOf(use) !== undefined && canJoin(block, stem);
  const mayVary = !isEitherForm(text, start) && (repairTail(tail, 'vowel') ?? repairTail(tail, 'consonant'));
  const ending = mayVary ? rememberedEnding(reads ?? use, replaced, lexicon) : undefined;
  if (mayVary && ending === undefined && !agrees(undefined, tail)) return 'unknown';
  // Where the reading ends as before, a form that the writer chose (피커이다, or one that suits an aside) stays.
  const stays = ending === written && (gap > stem.end || agrees(ending, tail));
  const repair = ending === undefined || stays ? undefined : repairTail(tail, ending);
  if (!repair && !joins) return undefined;
  return { start: joins ? gap : start, end: start + (repair?.from.length ?? 0), text: repair?.to ?? '' };
}
