import type { Token } from './tokens.ts';

/** `neither`: the Hangul spelling gives way to something that is not the English. */
export type Lean = 'english' | 'hangul' | 'neither';

/** How plainly each kind of evidence states a rule. */
const STRENGTHS = {
  outcome: 9,
  contrast: 9,
  exception: 8,
  script: 8,
  column: 8,
  judged: 7,
  replaced: 7,
  banned: 6,
  heading: 6,
  listed: 6,
  translate: 5,
  keep: 4.5,
  pair: 4,
  native: 3,
  reversedPair: 2,
  used: 2,
} as const;

export type Basis = keyof typeof STRENGTHS;

/** One thing that an excerpt seems to ask for the word. */
export interface Claim {
  readonly lean: Lean;
  readonly basis: Basis;
  readonly strength: number;
  /** How many words of its clause the rule leaves unexplained. */
  readonly strays: number;
}

export function claim(lean: Lean, basis: Basis, isAside = false): Claim {
  return { lean, basis, strays: 0, strength: STRENGTHS[basis] / (isAside ? 4 : 1) };
}

export function signed(lean: Lean, sign: number): Lean {
  if (sign > 0 || lean === 'neither') return lean;
  return lean === 'english' ? 'hangul' : 'english';
}

export const leanOf = ({ kind }: Token): Lean => (kind === 'E' || kind === 'en' ? 'english' : 'hangul');

export function reversed(claims: readonly Claim[], isReversed: boolean): Claim[] {
  return claims.map((one) => ({ ...one, lean: signed(one.lean, isReversed ? -1 : 1) }));
}

/** The strongest claim, and of equals the last: a rule follows its preamble. */
export function strongest(claims: readonly Claim[]): Claim | undefined {
  return claims.reduce<Claim | undefined>(
    (best, next) => (best && best.strength > next.strength ? best : next),
    undefined,
  );
}
