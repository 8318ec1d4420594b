import { englishKey } from '../../base/english-key.ts';
import { merged, type Span } from '../../base/span.ts';
import type { Lexicon } from '../lexicon/types.ts';
import type { ProseBlock } from '../../markdown/types.ts';
import { type Bracket, bracketsIn, type Piece } from './brackets.ts';
import { tokenReader } from '../tokens.ts';

/** The other ways to write a word or phrase, none if it is not known. */
export type Meanings = (words: string) => readonly string[];

const LONGEST_PHRASE = 3;
const SHORTEST_ROOT = 4;
const INFLECTION = /(?:ations?|(?:(?<=(.))\1)?(?:ing|ers?|ed)|(?<!s)s|es|e|y)$/;
const HAS_PARTICLE = /.(?:[을를은는에의와과]|에서)$/;

export function lexiconMeanings(lexicon: Lexicon): Meanings {
  const read = tokenReader(lexicon);
  return (words) => {
    if (words.charCodeAt(0) < 0xac00) return [];
    const { length, reading, startsPhrase } = read(words);
    if (length < words.length) return (startsPhrase && lexicon.lookup(words)?.english) || [];
    return reading.kind === 'known' ? reading.loanword.english : [];
  };
}

function keyOf(words: string): string {
  return englishKey(words).replaceAll('.', '');
}

/** Whether some words spell a meaning, also inflected (Hooks) or in a compound (subclass). */
function spells(keys: readonly string[], meaning: string): boolean {
  const key = keyOf(meaning);
  const root = key.replace(INFLECTION, '');
  const solid = keys.join('');
  if (root.length >= SHORTEST_ROOT) return solid.includes(root);
  if (key.length >= SHORTEST_ROOT && solid.includes(key)) return true;
  return solid === key || keys.some((each) => each === key || each.replace(INFLECTION, '') === key);
}

/** The first piece of `side` that, alone or with those after it, is another way to write part of `other`. */
function firstMeaning(
  side: readonly Piece[],
  other: readonly Piece[],
  meanings: Meanings,
): number | undefined {
  let keys: string[] | undefined;
  for (let first = 0; first < side.length; first++) {
    let words = '';
    for (const { text } of side.slice(first, first + LONGEST_PHRASE)) {
      words = words === '' ? text : `${words} ${text}`;
      for (const meaning of meanings(words))
        if (spells((keys ??= other.map((piece) => keyOf(piece.text))), meaning)) return first;
    }
  }
  return undefined;
}

/** Where the words that an initialism stands for start. A Korean word stands for any letter: 서버 측 렌더링(SSR). */
function spelledOut(lead: readonly Piece[], initialism: string, meanings: Meanings): number | undefined {
  let letters = initialism.toLowerCase();
  let isAnyKnown = false;
  for (let index = lead.length - 1; index >= 0; index--) {
    const word = lead[index]?.text ?? '';
    const initials = meanings(word).map((meaning) =>
      meaning.replace(/([A-Za-z])[a-z]*[\s-]*/g, '$1').toLowerCase(),
    );
    const length = initials.length === 0 ? 1 : initials.find((each) => letters.endsWith(each))?.length;
    if (length === undefined || HAS_PARTICLE.test(word)) return undefined;
    isAnyKnown ||= initials.length > 0;
    letters = letters.slice(0, -length);
    if (letters === '') return isAnyKnown ? index : undefined;
  }
  return undefined;
}

/** The index of the first word before the bracket that this item in it glosses. */
function glossedFrom({ lead }: Bracket, item: readonly Piece[], meanings: Meanings): number | undefined {
  // 이벤트 위임(event delegation) has a Korean word in between, and 콜 스택(callstack) a word more.
  const skipped = Math.max(0, lead.length - item.length - 1);
  const near = lead.slice(skipped);
  // The halves have as many words as each other, also when only one word of them is known.
  let first = Math.max(0, lead.length - item.length);
  for (let index = first; index < lead.length - 1; index++)
    if (HAS_PARTICLE.test(lead[index]?.text ?? '')) first = index + 1;

  const found = firstMeaning(near, item, meanings);
  if (found !== undefined) return Math.min(first, skipped + found);
  if (firstMeaning(item, near, meanings) !== undefined) return first;
  const only = item.length === 1 ? (item[0]?.text ?? '') : '';
  return /^[A-Z]{2,6}$/.test(only) ? spelledOut(lead, only, meanings) : undefined;
}

/** Both halves of every gloss in a block, merged. */
export function glossesIn(block: ProseBlock, meanings: Meanings): Span[] {
  if (!block.text.includes('(') && !block.text.includes('（')) return [];
  const spans: Span[] = [];
  for (const bracket of bracketsIn(block)) {
    for (const item of bracket.items) {
      const first = bracket.lead[glossedFrom(bracket, item, meanings) ?? -1];
      if (!first) continue;
      spans.push({ start: first.start, end: bracket.open });
      spans.push({ start: item[0]?.start ?? 0, end: item.at(-1)?.end ?? 0 });
    }
  }
  return merged(spans);
}
