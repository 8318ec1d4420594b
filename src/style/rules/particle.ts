import { matchEnd } from '../../base/match.ts';
import type { Span } from '../../base/span.ts';
import { isCloser } from '../../terms/guards/brackets.ts';
import { type Ending, endingOf, runEnd, syllablesAt } from '../../terms/hangul/letters.ts';
import { agrees, repairTail } from '../../terms/hangul/particle.ts';
import { tailKind } from '../../terms/hangul/tail.ts';
import type { Lexicon } from '../../terms/lexicon/types.ts';
import type { ProseBlock } from '../../markdown/types.ts';
import { endingOfReplacement } from './reading.ts';
import type { RuleViolation, Term } from './types.ts';

const ASIDE = / ?[(（](?:[^()（）]|\([^()]{0,40}\)){0,160}[)）]/y;
/** After a space, 이 and 가 are words of their own. These are not. */
const SPACED_PARTICLE = / (?:[을를은는와과]|으?로)(?![가-힣])/y;

/** A particle agrees with the word before a closing quote or an aside: 프롭(속성)을. */
function tailStart(text: string, stemEnd: number): number {
  const closed = runEnd(text, stemEnd, isCloser);
  const start = runEnd(text, Math.max(closed, matchEnd(ASIDE, text, closed)), isCloser);
  return matchEnd(SPACED_PARTICLE, text, start) < 0 ? start : start + 1;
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

/** The edit that the particle after `stem` needs when `use` replaces the stem. Undefined when it needs none. */
export function particleFor(
  block: ProseBlock,
  stem: Span,
  { use, reads }: Pick<Term, 'use' | 'reads'>,
  lexicon: Lexicon,
): RuleViolation['particle'] {
  const start = tailStart(block.text, stem.end);
  const tail = syllablesAt(block.text, start);
  const kind = tailKind(tail);
  if (kind !== 'particle' && kind !== 'copula') return undefined;
  if (!repairTail(tail, 'vowel') && !repairTail(tail, 'consonant')) return undefined;

  const replaced = block.text.slice(stem.start, stem.end);
  // A change of letter case is no change of reading.
  if (replaced.toLowerCase() === use.toLowerCase()) return undefined;
  const ending = rememberedEnding(reads ?? use, replaced, lexicon);
  if (ending === undefined) return agrees(undefined, tail) ? undefined : 'unknown';
  if (ending === endingOf(replaced)) return undefined;
  const repair = repairTail(tail, ending);
  return repair && { start, end: start + repair.from.length, text: repair.to };
}
