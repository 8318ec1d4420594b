// Reading judges' answers, and settling them where several judged one thing.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** One judge's line for an item. `sheet` is a path without an extension. */
export interface Answer {
  readonly sheet: string;
  readonly words: readonly string[];
  readonly unreadable: () => never;
}

/** `N.labels` answers `N.txt`, and so does each `N.JUDGE.labels`. A judge's last line for an item stands. */
export function answersIn(folder: string): Answer[] {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.labels')) : [];
  return names.sort().flatMap((name) => {
    const file = join(folder, name);
    const stem = file.slice(0, -'.labels'.length);
    const sheet = existsSync(`${stem}.json`) ? stem : stem.replace(/\.[^.]*$/, '');
    if (!existsSync(`${sheet}.json`)) throw new Error(`${file} answers no sheet.`);
    const lines = readFileSync(file, 'utf8').match(/\S.*/g) ?? [];
    const answers = lines.map((line): [string, Answer] => {
      const words = line.replace(/^#/, '').trim().split(/\s+/);
      const unreadable = (): never => {
        throw new Error(`${file}: cannot read "${line}"`);
      };
      return [words[0] === '+' ? line : `${words[0]}`, { sheet, words, unreadable }];
    });
    return [...new Map(answers).values()];
  });
}

/** The middle vote by harshness, which is the majority's if there is one. Until a tie is broken, the harsher stands. */
export function middleOf<Vote>(
  votes: readonly [Vote, ...Vote[]],
  harshnessOf: (vote: Vote) => number,
): { vote: Vote; isTied: boolean } {
  const sorted = votes.toSorted((a, b) => harshnessOf(a) - harshnessOf(b));
  const [milder, vote] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]] as [Vote, Vote];
  return { vote, isTied: harshnessOf(milder) !== harshnessOf(vote) };
}
