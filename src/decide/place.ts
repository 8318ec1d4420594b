import { englishKey } from '../base/english-key.ts';
import { pairCount } from '../style/habit/counts.ts';
import { isSyllable } from '../terms/hangul/letters.ts';
import { tailKind } from '../terms/hangul/tail.ts';
import { sentenceAround } from '../terms/sentence.ts';
import { surroundingsOf } from '../terms/surroundings.ts';
import { tokenReader } from '../terms/tokens.ts';
import type { Occurrence } from '../terms/types.ts';
import type { Setting } from './evidence.ts';
import type { Evidence, Place } from './types.ts';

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
  return text.includes(' ') && block.locate({ start, end }).lock === 'split-by-markup';
}

function familiarityOf(
  sentence: string,
  { written, wanted }: Evidence,
  { lexicon, counts }: Setting,
): number {
  const read = tokenReader(lexicon);
  const sharesPost = counts.sharesPostWith(englishKey(wanted.text));
  let nouns = 0;
  let shared = 0;
  for (let at = 0; at < sentence.length; at++) {
    if (!isSyllable(sentence.charCodeAt(at))) continue;
    const { length, stem } = read(sentence, at);
    at += length;
    const noun = stem?.text;
    if (noun === undefined || written.text.includes(noun)) continue;
    nouns++;
    if (sharesPost(noun)) shared++;
  }
  return (shared + 1) / (nouns + 2);
}

/** Undefined where this place rules the change out. */
export function placeOf(word: Occurrence, evidence: Evidence, setting: Setting): Place | undefined {
  if (isSplit(word) || !fits(word, evidence)) return undefined;
  const { block, tail, isPart, startsSentence } = word;
  const { lexicon, counts } = setting;
  const { before, after } = surroundingsOf(block, word, lexicon);
  const beside = ({ text }: Evidence['written']): number =>
    (before ? pairCount(counts, before, text).uses : 0) + (after ? pairCount(counts, text, after).uses : 0);
  const pairs = { written: beside(evidence.written), wanted: beside(evidence.wanted) };
  if (isPart && word.script === 'english' && evidence.link !== 'maker') {
    // One word of an English phrase is a term of its own only beside a name (React component), or in a known pair.
    const isName = (neighbour?: string): boolean =>
      !neighbour ||
      !/[A-Za-z]/.test(neighbour) ||
      !!lexicon.nameOf(englishKey(neighbour.replace(/(?<=[A-Z])s$/, '')));
    const isKnownPair = evidence.kind !== 'case' && pairs.wanted > 0;
    if (evidence.link === 'loose' || !(isKnownPair || (isName(before) && isName(after)))) return undefined;
  }
  const { sentence, at } = sentenceAround(block, word);
  const familiarity = familiarityOf(sentence, evidence, setting);
  const isCited = block.isCited(word.start);
  return {
    sentence,
    at,
    block: block.kind,
    tail,
    isPart,
    startsSentence,
    isCited,
    markup: setting.markupAround(word),
    before,
    after,
    pairs,
    familiarity,
  };
}
