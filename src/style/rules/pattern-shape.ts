import type { AST } from '@eslint-community/regexpp';

// What the syntax tree of a pattern tells without running it.

type Part = AST.Pattern | AST.Alternative | AST.Element;

const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);

/** Whether it can match without taking a character: `a*`, `\b`. */
export function mayBeEmpty(part: Part): boolean {
  if (part.type === 'Assertion' || part.type === 'Backreference') return true;
  if (part.type === 'Quantifier') return part.min === 0 || mayBeEmpty(part.element);
  if (part.type === 'Alternative') return part.elements.every(mayBeEmpty);
  return 'alternatives' in part && part.alternatives.some(mayBeEmpty);
}

/** The most paths that a backtracking engine can try from one place, if nothing repeats more than `cap` times. */
export function pathsThrough(part: Part, cap: number): number {
  if (part.type === 'Alternative')
    return part.elements.reduce((paths, element) => paths * pathsThrough(element, cap), 1);
  if (part.type === 'Quantifier') {
    if (part.min > cap) return Infinity;
    const each = pathsThrough(part.element, cap);
    const most = Math.min(part.max, cap);
    return sum(Array.from({ length: most - part.min + 1 }, (_, more) => each ** (part.min + more)));
  }
  // With the `v` flag a class can hold strings, each of which is a path.
  if (part.type === 'CharacterClass' && part.raw.includes('\\q{')) return part.raw.split('|').length + 1;
  return 'alternatives' in part ? sum(part.alternatives.map((each) => pathsThrough(each, cap))) : 1;
}

/** The pattern's source, in which nothing repeats more than `cap` times. */
export function withCap(part: Part, cap: number): string {
  if (part.type === 'Quantifier')
    return `${withCap(part.element, cap)}{${part.min},${Math.min(part.max, cap)}}${part.greedy ? '' : '?'}`;
  if (part.type === 'Alternative') return part.elements.map((element) => withCap(element, cap)).join('');
  if (!('alternatives' in part)) return part.raw;
  const opener = part.raw.slice(0, (part.alternatives[0]?.start ?? part.start) - part.start);
  const inside = part.alternatives.map((each) => withCap(each, cap)).join('|');
  return part.type === 'Pattern' ? inside : `${opener}${inside})`;
}

/** The search for clues knows the letter case of these, and takes no other character for them. */
function plainCharacter(part: AST.Node): string | undefined {
  const character = part.type === 'Character' ? String.fromCodePoint(part.value) : '';
  return /^[!-~가-힣]$/.test(character) ? character : undefined;
}

function allOf(lists: (string[] | undefined)[]): string[] | undefined {
  return lists.every((list) => list !== undefined) ? lists.flat() : undefined;
}

/** Words of which every match holds at least one. Undefined when there are none. */
export function cluesOf(part: Part): string[] | undefined {
  if (part.type === 'Assertion') return undefined;
  if (part.type === 'Quantifier') return part.min > 0 ? cluesOf(part.element) : undefined;
  if (part.type === 'CharacterClass' && !part.negate) {
    const characters = part.elements.map(plainCharacter);
    return characters.every((each) => each !== undefined) ? characters : undefined;
  }
  if ('alternatives' in part) return allOf(part.alternatives.map(cluesOf));
  if (part.type !== 'Alternative') {
    const character = plainCharacter(part);
    return character === undefined ? undefined : [character];
  }
  let best: string[] | undefined;
  let bestLength = 0;
  let run = '';
  for (const element of part.elements) {
    const character = plainCharacter(element);
    run = character === undefined ? '' : run + character;
    const clues = run === '' ? cluesOf(element) : [run];
    const length = clues?.reduce((shortest, clue) => Math.min(shortest, clue.length), Infinity) ?? 0;
    if (length > bestLength) [best, bestLength] = [clues, length];
  }
  return best;
}
