import { englishKey } from '../base/english-key.ts';
import type { Span } from '../base/span.ts';
import type { Lexicon } from '../lexicon/types.ts';
import type { ProseBlock } from '../prose/types.ts';
import { type Bracket, bracketsIn, type Piece } from './brackets.ts';
import { merged } from './spans.ts';
import { tokenReader } from './word.ts';

/** The other ways to write a word or phrase, none if it is not known. */
export type Meanings = (words: string) => readonly string[];

const LONGEST_PHRASE = 3;
const INFLECTION = /(?:ations?|ing|ers?|ed|es|s|e|ies|y)$/;

export function lexiconMeanings(lexicon: Lexicon): Meanings {
  const read = tokenReader(lexicon);
  return (words) => {
    if (words.charCodeAt(0) < 0xac00) return [];
    if (words.includes(' ')) return lexicon.lookup(words)?.english ?? [];
    const reading = read(words);
    return reading.kind === 'known' ? reading.loanword.english : [];
  };
}

/** One key for render, Rendering and renders, and for log and logging. */
function root(words: string): string {
  const key = englishKey(words).replaceAll('.', '');
  const once = key.replace(INFLECTION, '');
  const twice = once.replace(INFLECTION, '');
  const bare = twice.length < 3 ? once : twice;
  return (bare.length < 3 ? key : bare).replace(/(.)\1$/, '$1');
}

/** Calls back with each run of up to three pieces, and the index of its first. */
function eachPhrase(pieces: readonly Piece[], visit: (words: string, first: number) => void): void {
  for (let first = 0; first < pieces.length; first++) {
    let words = '';
    for (const { text } of pieces.slice(first, first + LONGEST_PHRASE))
      visit((words = words === '' ? text : `${words} ${text}`), first);
  }
}

/** The first piece of `side` that is another way to write part of `other`, and the first such piece of `other`. */
function firstPair(
  side: readonly Piece[],
  other: readonly Piece[],
  meanings: Meanings,
): [number, number] | undefined {
  const meant = new Map<string, number>();
  eachPhrase(side, (words, first) => {
    for (const meaning of meanings(words))
      for (const part of [meaning, ...(meaning.includes(' ') ? meaning.split(' ').slice(-1) : [])])
        if (!meant.has(root(part))) meant.set(root(part), first);
  });
  if (meant.size === 0) return undefined;
  let pair: [number, number] | undefined;
  eachPhrase(other, (words, first) => {
    const own = meant.get(root(words));
    if (own !== undefined) pair = [Math.min(own, pair?.[0] ?? own), pair?.[1] ?? first];
  });
  return pair;
}

/** Where the words that an initialism stands for start: 서버 사이드 렌더링(SSR). */
function spelledOut(lead: readonly Piece[], initialism: string, meanings: Meanings): number | undefined {
  let letters = initialism.toLowerCase();
  for (let index = lead.length - 1; index >= 0; index--) {
    const initials = meanings(lead[index]?.text ?? '')
      .map((meaning) => meaning.toLowerCase().replace(/(\S)\S*\s*/g, '$1'))
      .find((each) => letters.endsWith(each));
    if (initials === undefined) return undefined;
    letters = letters.slice(0, -initials.length);
    if (letters === '') return index;
  }
  return undefined;
}

/** The index of the first word before the bracket that this item in it glosses. */
function glossedFrom({ lead }: Bracket, item: readonly Piece[], meanings: Meanings): number | undefined {
  // 이벤트 위임(event delegation) has a Korean word in between, and 콜 스택(callstack) a word more.
  const skipped = Math.max(0, lead.length - item.length - 1);
  const near = lead.slice(skipped);
  const found = firstPair(near, item, meanings)?.[0] ?? firstPair(item, near, meanings)?.[1];
  if (found === undefined) {
    const only = item.length === 1 ? (item[0]?.text ?? '') : '';
    return /^[A-Z]{2,6}$/.test(only) ? spelledOut(lead, only, meanings) : undefined;
  }
  const first = skipped + found;
  // The halves have as many words as each other, also when only one word of them is known.
  const sameLength = Math.max(0, lead.length - item.length);
  const hasTail = lead.slice(sameLength, first).some(({ text }) => /[을를은는에의와과]$|에서$/.test(text));
  return hasTail ? first : Math.min(first, sameLength);
}

/** Both halves of every gloss in a block, merged. */
export function glossesIn(block: ProseBlock, meanings: Meanings): Span[] {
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
