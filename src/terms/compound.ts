import type { Lexicon, Loanword } from './lexicon/types.ts';

/** English prefixes that have one reading. 프리 (pre, free) and 디 (de, D) do not. */
const PREFIXES: ReadonlyMap<string, string> = new Map([
  ['리', 're'],
  ['언', 'un'],
  ['논', 'non-'],
  ['서브', 'sub'],
  ['멀티', 'multi'],
]);
/** After another word these are the English -ing, not ring and ping: 그룹핑. */
const GERUND = /^[링핑킹싱윙]$/;
const MOST_PARTS = 3;
const MOST_READINGS = 4;

function joined(hangul: string, heads: readonly string[], last: Loanword): Loanword | undefined {
  const [first, ...others] = heads.flatMap((head) => last.english.map((word) => head + word));
  if (first === undefined) return undefined;
  const english: Loanword['english'] = [first, ...others.slice(0, MOST_READINGS - 1)];
  return { hangul, english, isName: false, isHomograph: false };
}

/** A word that the lexicon lists only in parts (이벤트핸들러, 리렌더), with its English composed. */
export function compoundOf(stem: string, lexicon: Lexicon, parts = MOST_PARTS): Loanword | undefined {
  if (parts < 2 || stem.length < 3) return undefined;
  for (let cut = stem.length - 1; cut > 0; cut--) {
    const head = stem.slice(0, cut);
    const prefix = PREFIXES.get(head);
    // One syllable starts too many other words (스피커, 플랫폼) to count as a part.
    const first = cut > 1 ? lexicon.lookup(head) : undefined;
    if (!prefix && !first) continue;
    const rest = stem.slice(cut);
    const last = lexicon.lookup(rest) ?? (first && compoundOf(rest, lexicon, parts - 1));
    if (!last || GERUND.test(rest)) continue;
    if (prefix && rest.length > 1 && !last.isName && !last.isHomograph) return joined(stem, [prefix], last);
    if (!first || (first.isHomograph && last.isHomograph) || (rest.length === 1 && last.isName)) continue;
    const heads = first.english.map((word) => `${word} `);
    return joined(stem, heads, last);
  }
  return undefined;
}
