import { englishKey } from '../base/english-key.ts';
import { isCited, locate } from '../markdown/block.ts';
import { HAS_HANGUL } from '../markdown/page.ts';
import { pairCount } from '../style/habit/counts.ts';
import { tailKind } from '../terms/hangul/tail.ts';
import type { Lexicon } from '../terms/lexicon/types.ts';
import { sentenceAround } from '../terms/sentence.ts';
import { mayRespaceHere } from '../terms/spacing.ts';
import { surroundingsOf } from '../terms/surroundings.ts';
import type { Occurrence } from '../terms/types.ts';
import { HONORIFIC } from './model/features.ts';
import type { Setting } from './options.ts';
import type { Evidence, Place, State } from './types.ts';

/** What only this place can rule out. */
function fits(word: Occurrence, { kind, link, wanted: { text } }: Evidence): boolean {
  if (kind === 'case') {
    const isCapitalised = word.text === text.charAt(0).toUpperCase() + text.slice(1);
    return !(isCapitalised && word.startsSentence);
  }
  if (link !== 'typo' && link !== 'sound') return true;
  // The word is right, and was cut from its particle in the wrong place.
  const token = word.text + word.tail;
  return !token.startsWith(text) || tailKind(token.slice(text.length)) === undefined;
}

/** Two words that markup parts are not one term. */
function isSplit({ block, text, start, end }: Occurrence): boolean {
  return text.includes(' ') && locate(block, { start, end }).lock === 'split-by-markup';
}

type Word = Omit<Occurrence, 'script' | 'loanword' | 'guard'>;

export function placeAround(word: Word, evidence: Evidence, setting: Setting): Place {
  const { block, tail, isPart, startsSentence } = word;
  const { lexicon, counts } = setting;
  const { before, after } = surroundingsOf(block, word, lexicon);
  const beside = ({ text }: Evidence['written']): number =>
    (before ? pairCount(counts, before, text).uses : 0) + (after ? pairCount(counts, text, after).uses : 0);
  const { sentence, at } = sentenceAround(block, word);
  return {
    sentence,
    at,
    block: block.kind,
    tail,
    isPart,
    startsSentence,
    isCited: isCited(block, word.start),
    markup: setting.markupAround(word),
    before,
    after,
    pairs: { written: beside(evidence.written), wanted: beside(evidence.wanted) },
  };
}

/** One word of an English phrase is a term of its own only beside a name (React component), or in a known pair. */
function standsAlone({ kind, link }: Evidence, { before, after, pairs }: Place, lexicon: Lexicon): boolean {
  const isName = (neighbour?: string): boolean =>
    !neighbour ||
    !/[A-Za-z]/.test(neighbour) ||
    !!lexicon.nameOf(englishKey(neighbour.replace(/(?<=[A-Z])s$/, '')));
  const isKnownPair = kind !== 'case' && pairs.wanted > 0;
  return link === 'maker' || (link !== 'loose' && (isKnownPair || (isName(before) && isName(after))));
}

/** Undefined where this place rules the change out. */
export function placeOf(word: Occurrence, evidence: Evidence, setting: Setting): Place | undefined {
  const { lexicon, counts } = setting;
  if (isSplit(word) || !fits(word, evidence)) return undefined;
  const isPair = (left: string, right: string): boolean => pairCount(counts, left, right).posts > 1;
  const isRespaced = evidence.kind === 'spacing' && word.script !== 'english';
  if (isRespaced && !mayRespaceHere(word, evidence.wanted.text, lexicon, isPair)) return undefined;
  const place = placeAround(word, evidence, setting);
  return word.isPart && word.script === 'english' && !standsAlone(evidence, place, lexicon)
    ? undefined
    : place;
}

const THROUGHOUT = 4;
const NAMES_CODE =
  /^(?: ?[:=]| ?이?라는| (?:패키지|모듈|폴더|디렉|명령|필드|속성|옵션|변수|인[자수]|매개|파라미터|객체|함수|메[서소]드|클래스|타입|블록|섹션|확장자|태그|프로퍼티|컬럼|값|키(?![가-힣]{2})))/;

/** Whether a plain error needs no model here. The letters of a name may be a variable's, a constant's or two words. */
export function leavesNoDoubt({ evidence, place }: State): boolean {
  const { written, wanted, link, english } = evidence;
  const [lead, rest] = [
    place.sentence.slice(0, place.at),
    place.sentence.slice(place.at + written.text.length),
  ];
  if (place.isCited) return false;
  // Some house styles space a compound throughout (백 엔드), and words with a space may not be the name at all.
  const isJoined = written.text.includes(' ') && !wanted.text.includes(' ');
  if (isJoined && (link === 'maker' || written.inPost >= THROUGHOUT + wanted.inPost)) return false;
  if (link !== 'maker') return !HONORIFIC.test(rest);
  const piecesOf = ({ text }: Evidence['written']): number => text.split(/[ -]/).length;
  if (piecesOf(written) > piecesOf(wanted) || !/[a-z]/.test(written.text)) return false;
  const [isLower, isAcronym] = [!/[A-Z]/.test(written.text), !/[a-z]/.test(wanted.text)];
  if (!isLower && !isAcronym) return true;
  // A variable or a file is in lower case, and a class writes an acronym as a word: url, node.js, Url.
  const isSetOff =
    /[(["'/_@.<=-]$/.test(lead) || /^(?:[(/_@<=-]|\.\w)/.test(rest) || !HAS_HANGUL.test(place.sentence);
  return (
    !(isLower && (isAcronym || written.text.includes('.'))) &&
    !isSetOff &&
    !NAMES_CODE.test(rest) &&
    english.inCode.inPost === 0 &&
    !place.isPart
  );
}
