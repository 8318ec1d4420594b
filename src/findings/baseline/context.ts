import { fnv1a } from '../../base/hash.ts';
import { memoize } from '../../base/memo.ts';

/**
 * The other words of a finding's sentence, each as a short hash, so that a committed baseline does not quote drafts.
 * A word with Latin letters is marked, since a fix may have put it in the place of any other.
 */
export type HashedSentence = string;

const LATIN_MARK = '~';
const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const ENOUGH_IN_COMMON = 0.5;
/** Comparisons allowed for one word in one post. Past it, only entries at about the same place are tried. */
const EFFORT = 200_000;
const LEAST_REACH = 4;

/** FNV-1a, cut to four digits in base 36. */
function hashOf(word: string): string {
  return (fnv1a(word) >>> 12).toString(36);
}

export function contextOf(word: string, sentence: string): HashedSentence {
  const own = word.match(WORD) ?? [];
  const others = (sentence.match(WORD) ?? []).filter((each) => !own.some((part) => each.includes(part)));
  return Array.from(new Set(others), (each) => (/[a-z]/i.test(each) ? LATIN_MARK : '') + hashOf(each)).join(
    ' ',
  );
}

/** From 0 to 1. A Latin word on one side stands for a Hangul word that the other side has in its place. */
function likeness(one: ReadonlySet<string>, other: ReadonlySet<string>): number {
  const unshared = (from: ReadonlySet<string>, to: ReadonlySet<string>): [latin: number, hangul: number] => {
    const counts: [number, number] = [0, 0];
    for (const hash of from) if (!to.has(hash)) counts[hash.startsWith(LATIN_MARK) ? 0 : 1]++;
    return counts;
  };
  const [latin, hangul] = unshared(one, other);
  const [otherLatin, otherHangul] = unshared(other, one);
  const shared = one.size - latin - hangul;
  const respelt = Math.min(latin, otherHangul) + Math.min(hangul, otherLatin);
  // With nothing shared, only a word-for-word respelling is the same sentence.
  const longest = Math.max(one.size, other.size);
  return shared === 0 && respelt < longest ? 0 : (shared + respelt) / longest;
}

/** Pairs each accepted context with at most one present one, equal ones first. Returns what is left on each side. */
export function pairUp<Item extends { readonly context: HashedSentence }>(
  accepted: readonly HashedSentence[],
  present: readonly Item[],
): { spare: HashedSentence[]; unpaired: Item[] } {
  const counts = new Map<HashedSentence, number>();
  for (const context of accepted) counts.set(context, (counts.get(context) ?? 0) + 1);
  const changed = present.filter(({ context }) => {
    const left = counts.get(context) ?? 0;
    if (left > 0) counts.set(context, left - 1);
    return left === 0;
  });

  const spare = [...counts].flatMap(([context, left]) =>
    Array<HashedSentence | undefined>(left).fill(context),
  );
  const wordsOf = memoize((context: HashedSentence) => new Set(context.split(' ').filter(Boolean)));
  const reach = Math.max(LEAST_REACH, Math.floor(EFFORT / changed.length));
  const unpaired = changed.filter(({ context }, index) => {
    const middle = Math.floor((index * spare.length) / changed.length);
    let best = { at: -1, score: 0 };
    for (let at = Math.max(0, middle - reach); at < Math.min(spare.length, middle + reach); at++) {
      const candidate = spare[at];
      const score = candidate === undefined ? 0 : likeness(wordsOf(candidate), wordsOf(context));
      if (score > best.score) best = { at, score };
    }
    if (best.score < ENOUGH_IN_COMMON) return true;
    spare[best.at] = undefined;
    return false;
  });
  return { spare: spare.filter((context) => context !== undefined), unpaired };
}
