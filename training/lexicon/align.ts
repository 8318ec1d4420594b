export interface Pair {
  readonly letters: string;
  readonly jamo: string;
  readonly weight: number;
}

type Chance = (letter: string, jamo: string) => number;

const LONGEST_CHOICE = 3;
const ROUNDS = 5;
const VOWELS = /^[\u1161-\u1175]{0,2}$/;
/** One or two consonants, and the filler vowel that Hangul needs after one. */
const CONSONANTS = /^[\u11A8-\u11C2]?(?:[\u1100-\u1112][\u1173\u1175\u1171]?)?$/;

function firstGuess(letter: string, jamo: string): number {
  if ('aeiouy'.includes(letter)) return VOWELS.test(jamo) ? 1 : 0;
  if (CONSONANTS.test(jamo)) return jamo === '' ? 0.3 : 1;
  return 'wr'.includes(letter) && VOWELS.test(jamo) ? 0.1 : 0;
}

/** For each count of letters and of jamo, the chance of having written the one as the other. */
function forward(
  { letters, jamo }: Pair,
  chance: Chance,
  combine: (a: number, b: number) => number,
): number[][] {
  const table = [Array.from({ length: jamo.length + 1 }, (_, end): number => (end === 0 ? 1 : 0))];
  for (const letter of letters) {
    const before = table.at(-1) ?? [];
    table.push(
      before.map((_, end) => {
        let total = 0;
        for (let start = Math.max(0, end - LONGEST_CHOICE); start <= end; start++) {
          const soFar = before[start] ?? 0;
          if (soFar > 0) total = combine(total, soFar * chance(letter, jamo.slice(start, end)));
        }
        return total;
      }),
    );
  }
  return table;
}

function reestimate(pairs: readonly Pair[], chance: Chance): Chance {
  const counts = new Map<string, number>();
  const totals = new Map<string, number>();
  for (const pair of pairs) {
    const { letters, jamo, weight } = pair;
    const table = forward(pair, chance, (a, b) => a + b);
    const whole = table.at(-1)?.at(-1) ?? 0;
    if (whole === 0) continue;
    let after = new Map([[jamo.length, weight / whole]]);
    for (let index = letters.length - 1; index >= 0; index--) {
      const letter = letters.charAt(index);
      const before = new Map<number, number>();
      for (const [end, rest] of after) {
        for (let start = Math.max(0, end - LONGEST_CHOICE); start <= end; start++) {
          const choice = jamo.slice(start, end);
          const soFar = table[index]?.[start] ?? 0;
          const step = soFar === 0 ? 0 : chance(letter, choice) * rest;
          if (step === 0) continue;
          before.set(start, (before.get(start) ?? 0) + step);
          counts.set(letter + choice, (counts.get(letter + choice) ?? 0) + soFar * step);
          totals.set(letter, (totals.get(letter) ?? 0) + soFar * step);
        }
      }
      after = before;
    }
  }
  return (letter, jamo) => (counts.get(letter + jamo) ?? 0) / (totals.get(letter) ?? 1);
}

/** Learns by expectation maximisation which jamo each letter stands for. The result gives them for one pair. */
export function learnAlignment(pairs: readonly Pair[]): (pair: Pair) => string[] | undefined {
  let chance: Chance = firstGuess;
  for (let round = 0; round < ROUNDS; round++) chance = reestimate(pairs, chance);
  return (pair) => {
    const table = forward(pair, chance, Math.max);
    const choices: string[] = [];
    let end = pair.jamo.length;
    for (let index = pair.letters.length - 1; index >= 0; index--) {
      const reached = table[index + 1]?.[end];
      const start = table[index]?.findLastIndex(
        (soFar, at) =>
          at <= end && soFar * chance(pair.letters.charAt(index), pair.jamo.slice(at, end)) === reached,
      );
      if (!reached || start === undefined) return undefined;
      choices.unshift(pair.jamo.slice(start, end));
      end = start;
    }
    return choices;
  };
}
