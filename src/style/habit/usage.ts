import { englishKey } from '../../base/english-key.ts';
import type { Extraction } from '../../terms/remark-candidates.ts';
import type { Candidate, EnglishRun } from '../../terms/types.ts';
import type { Lexicon } from '../../terms/lexicon/types.ts';

/**
 * - `hangul`: a loanword's stem, or a possible stem of a word that the lexicon lacks.
 * - `english`: the key of an English term that stands alone in a Korean sentence.
 * - `casing`: `key=Spelling`, or `key=^Spelling` at the start of a sentence.
 * - `phrase`: a word inside a longer English expression.
 * - `code`: a word in inline code, once for each post.
 * - `pair`: two neighbouring terms, at least one of them in English.
 */
export const KINDS = ['hangul', 'english', 'casing', 'phrase', 'code', 'pair'] as const;
export type Kind = (typeof KINDS)[number];

export const WRITTEN_ENGLISH = ['english', 'phrase', 'code'] as const;

export const SENTENCE_START = '^';

/** What one post writes, and how often. */
export type Usage = Readonly<Record<Kind, ReadonlyMap<string, number>>>;

export function byKind<Value>(make: (kind: Kind, index: number) => Value): Record<Kind, Value> {
  return Object.fromEntries(KINDS.map((kind, index) => [kind, make(kind, index)])) as Record<Kind, Value>;
}

export function pairOf(left: string, right: string): string {
  const rightEnd = right.indexOf(' ');
  return `${left.slice(left.lastIndexOf(' ') + 1)} ${rightEnd < 0 ? right : right.slice(0, rightEnd)}`.toLowerCase();
}

// Longer runs are sentences or hashes, and the stored form reserves these marks.
const STORABLE = /^[^:,|[\]]{1,100}$/;
const PLAIN_WORD = /^[a-z]{4,}$/;
const IDENTIFIER_PART = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;
const LONGEST_IDENTIFIER = 60;

function add(counts: Map<string, number>, term: string): void {
  const count = counts.get(term);
  if (count !== undefined) counts.set(term, count + 1);
  else if (STORABLE.test(term)) counts.set(term, 1);
}

function areNeighbours(left: Candidate | EnglishRun, right: Candidate | EnglishRun): boolean {
  return left.block === right.block &&
    right.start - left.end <= 1 &&
    left.tail === '' &&
    !left.isGloss &&
    !right.isGloss
    ? right.start === left.end || ' -'.includes(left.block.text.charAt(left.end))
    : false;
}

function countMixedPairs({ words }: Extraction, pairs: Map<string, number>): void {
  const runsIn = new Map<unknown, Map<number, EnglishRun>>();
  for (const run of words.english) {
    const edges = runsIn.get(run.block) ?? new Map<number, EnglishRun>();
    runsIn.set(run.block, edges.set(run.start, run).set(run.end, run));
  }
  for (const word of words.candidates) {
    const edges = runsIn.get(word.block);
    if (edges === undefined) continue;
    const before = edges.get(word.start - 1) ?? edges.get(word.start);
    if (before && areNeighbours(before, word)) add(pairs, pairOf(before.text, word.text));
    const after = edges.get(word.end + 1) ?? edges.get(word.end);
    if (after && after.start >= word.end && areNeighbours(word, after))
      add(pairs, pairOf(word.text, after.text));
  }
}

export type CountUsage = (post: Extraction) => Usage;

export function usageCounter(lexicon: Lexicon): CountUsage {
  const isKnown = (key: string): boolean => lexicon.spellingsOf(key).length > 0;
  const wordsInCode = (code: string): string[] => {
    if (PLAIN_WORD.test(code)) return [code];
    const parts = code.length > LONGEST_IDENTIFIER ? [] : (code.match(IDENTIFIER_PART) ?? []);
    return parts.map((part) => part.toLowerCase()).filter(isKnown);
  };

  return (post) => {
    const usage = byKind(() => new Map<string, number>());
    for (const word of post.words.candidates) if (!word.isGloss) add(usage.hangul, word.text);
    for (const word of post.words.unknown)
      if (!word.isGloss) for (const stem of word.stems) add(usage.hangul, stem);
    for (const run of post.words.english) {
      if (run.isGloss) continue;
      const parts = run.text.toLowerCase().split(' ');
      if (run.standsAlone) {
        const key = englishKey(run.text);
        add(usage.english, key);
        add(usage.casing, `${key}=${run.startsSentence ? SENTENCE_START : ''}${run.text}`);
      }
      if (run.standsAlone && parts.length === 1) continue;
      parts.forEach((part, index) => {
        add(usage.phrase, englishKey(part));
        if (index > 0) add(usage.pair, `${parts[index - 1]} ${part}`);
      });
    }
    for (const code of new Set(post.prose.code))
      for (const word of wordsInCode(code)) usage.code.set(word, 1);
    countMixedPairs(post, usage.pair);
    return usage;
  };
}
