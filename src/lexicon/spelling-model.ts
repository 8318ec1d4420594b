import { rowFinder } from './rows.ts';

/** What one English letter may be written as, and how much less likely each is than the likeliest, in nats. */
export type Choices = readonly { readonly jamo: string; readonly cost: number }[];

/** The choices for each letter of a lower-case word. */
export type SpellingModel = (letters: string, index: number) => Choices;

/** How many letters to the left and right each ever narrower context sees. */
const WINDOWS = [
  [0, 0],
  [0, 1],
  [1, 1],
  [1, 2],
  [1, 3],
  [2, 3],
] as const;
/** How many observations the wider context is worth, for each choice seen in the narrower one. */
const SMOOTHING = 5;
/** One letter read this strangely rules a word out, however well the rest fits. */
const DEAREST_CHOICE = 5;

/** The sounds of a Hangul word as conjoining jamo, without the silent ㅇ. ㅆ is an informal ㅅ. */
export function jamoOf(hangul: string): string {
  return hangul.normalize('NFD').replaceAll('\u110B', '').replaceAll('\u110A', '\u1109');
}

/** A letter with its neighbours. The letter is in upper case, and `_` is beyond the word. */
export function contextsOf(letters: string, index: number): string[] {
  const padded = `__${letters}___`;
  const at = index + 2;
  const letter = padded.charAt(at).toUpperCase();
  return WINDOWS.map(
    ([left, right]) => padded.slice(at - left, at) + letter + padded.slice(at + 1, at + 1 + right),
  );
}

/** Reads rows of a context and the jamo seen in it, each with its count. */
export function spellingModel(read: () => string): SpellingModel {
  const countsOf = rowFinder(read);
  const known = new Map<string, Choices>();
  return (letters, index) => {
    const contexts = contextsOf(letters, index).filter(countsOf);
    const narrowest = contexts.at(-1) ?? '';
    let choices = known.get(narrowest);
    if (!choices) {
      choices = interpolate(contexts.map((context) => countsOf(context) ?? ''));
      known.set(narrowest, choices);
    }
    return choices;
  };
}

function interpolate(rows: readonly string[]): Choices {
  const shares = new Map<string, number>();
  for (const row of rows) {
    const counts = row.split(' ').map((cell) => cell.split(':'));
    const prior = shares.size === 0 ? 0 : SMOOTHING * counts.length;
    const total = counts.reduce((sum, [, count]) => sum + Number(count), prior);
    for (const [jamo, share] of shares) shares.set(jamo, (share * prior) / total);
    for (const [jamo = '', count] of counts)
      shares.set(jamo, (shares.get(jamo) ?? 0) + Number(count) / total);
  }
  const likeliest = Math.max(...shares.values());
  return [...shares]
    .map(([jamo, share]) => ({ jamo, cost: Math.log(likeliest / share) }))
    .filter(({ cost }) => cost <= DEAREST_CHOICE);
}
