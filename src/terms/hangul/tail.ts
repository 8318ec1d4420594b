import { memoize } from '../../base/memo.ts';
import { endingOf, syllablesAt } from './letters.ts';
import { canStart, matchLength } from './matcher.ts';
import { agrees } from './particle.ts';

/** Named for its first morpheme, except that 화하다 is a verb. */
export type TailKind = 'none' | 'particle' | 'suffix' | 'copula' | 'verb';

const LONGEST_TAIL = 14;
const MEMO_LIMIT = 50_000;

const kindOf = memoize((tail: string) => parse(tail, 2), MEMO_LIMIT);

function parse(tail: string, suffixesLeft: number): TailKind | undefined {
  if (tail === '') return 'none';
  if (matchLength('particles', tail) === tail.length) return 'particle';
  if (matchLength('verb', tail) === tail.length) return 'verb';
  if (matchLength('copula', tail) === tail.length) return 'copula';
  const suffix = suffixesLeft > 0 ? tail.slice(0, matchLength('suffix', tail)) : '';
  if (suffix === '') return undefined;
  const rest = tail.slice(suffix.length);
  const kind = agrees(endingOf(suffix), rest) ? parse(rest, suffixesLeft - 1) : undefined;
  if (kind === 'verb') return suffix === '화' ? 'verb' : undefined;
  // Two suffixes in a row more often spell a noun (상당, 명시, 형식) than stack.
  if (kind === 'suffix' && suffix !== '들' && !/^[들별뿐마]/.test(rest)) return undefined;
  return kind && 'suffix';
}

/** A quick test that rules out most syllables. */
export function startsTail(syllable: number): boolean {
  return canStart('tail', syllable);
}

/** Undefined when these syllables cannot follow a noun. */
export function tailKind(tail: string): TailKind | undefined {
  return tail.length > LONGEST_TAIL ? undefined : kindOf(tail);
}

/** The syllables from `index` on. A lone 기 more often ends a noun, so the copula's is read with its 때문. */
export function tailAt(text: string, index: number): string {
  return text.startsWith('기 때문', index) ? '기때문' : syllablesAt(text, index);
}

/** Slips that are still nothing but a particle. A stray 이 is not one: it ends 디스플레이. */
const SLIP = /^(?:[을를은는과와가]|으?로[서써는도]?|라[고는]|였.+|[예에]요)$/;
/** One syllable and one more make a Korean word too easily (바다, 키면, 빈상), so less may follow it. */
const RISKY_AFTER_ONE_SYLLABLE =
  /^(?:[다라고며면지니네냐던죠야요나든엔론께일임함해한긴듯]$|[화명측당상적형식성급님내등시중째씩쯤])/;

/** Whether `tail` can follow this Hangul stem, allowing longer stems the usual slips of agreement. */
export function canFollow(stem: string, tail: string): boolean {
  if (tailKind(tail) === undefined) return false;
  if (stem.length === 1 && RISKY_AFTER_ONE_SYLLABLE.test(tail)) return false;
  return agrees(endingOf(stem), tail) || (stem.length > 1 ? SLIP.test(tail) : tail === '을' || tail === '를');
}
