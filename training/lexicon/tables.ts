import { englishKey } from '../../src/base/english-key.ts';
import { tableFile } from '../../src/runtime/embedded.ts';
import { HOMOGRAPH_MARK, LOOSE_MARK, NAME_MARK, WORD_MARK } from '../../src/terms/lexicon/lexicon.ts';
import type { Loanword } from '../../src/terms/lexicon/types.ts';
import { preferredFirst } from './preference.ts';
import { readList, sourceEntries } from './sources.ts';

function table(rows: Iterable<readonly string[]>): string {
  return [...new Set([...rows].map((row) => `${row.join('\t')}\n`))].sort().join('');
}

export function loanwordTable(entries: readonly Loanword[]): string {
  return table(
    entries.flatMap(({ hangul, english, isName, isHomograph }) => {
      const marks = (isName ? NAME_MARK : '') + (isHomograph ? HOMOGRAPH_MARK : '');
      const row = [hangul, marks, ...english];
      const space = hangul.indexOf(' ');
      return space < 0 ? [row] : [row, [hangul.slice(0, space + 1), '']];
    }),
  );
}

export function spellingTable(entries: readonly Loanword[]): string {
  const spellings = new Map<string, Set<Loanword>>();
  for (const entry of entries) {
    for (const key of entry.english.map(englishKey))
      spellings.set(key, (spellings.get(key) ?? new Set<Loanword>()).add(entry));
  }
  const sort = preferredFirst();
  return table([...spellings].map(([key, all]) => [key, ...sort(key, [...all]).map(({ hangul }) => hangul)]));
}

const cellsOf = (list: string): string[][] => readList(list).map((line) => line.split('\t'));
const choices = (cell = ''): string[] => cell.split('|').filter(Boolean);

function grouped(pairs: Iterable<readonly [key: string, value: string]>): string[][] {
  const groups = new Map<string, Set<string>>();
  for (const [key, value] of pairs) groups.set(key, (groups.get(key) ?? new Set<string>()).add(value));
  return [...groups].map(([key, values]) => [key, ...[...values].filter(Boolean)]);
}

function nameTable(): string {
  const names = cellsOf('names.txt').flatMap(([cell, mark]) => choices(cell).map((name) => ({ name, mark })));
  const words = new Set(names.filter(({ mark }) => mark).map(({ name }) => englishKey(name)));
  const rows = grouped(names.map(({ name }) => [englishKey(name), name]));
  return table(rows.map(([key = '', ...spellings]) => [key, words.has(key) ? WORD_MARK : '', ...spellings]));
}

function translationPairs(): { english: string; korean: string; mark: string }[] {
  return cellsOf('translations.tsv').flatMap(([english = '', sure, loose]) => [
    ...choices(sure).map((korean) => ({ english, korean, mark: '' })),
    ...choices(loose).map((korean) => ({ english, korean, mark: LOOSE_MARK })),
  ]);
}

function translationTable(): string {
  const both = translationPairs().flatMap(({ english, korean, mark }): [string, string][] => [
    [englishKey(english), korean + mark],
    [englishKey(korean), english + mark],
  ]);
  return table(grouped(both));
}

function nounTable(): string {
  const translated = translationPairs().flatMap(({ korean }) => [...korean.split(' '), englishKey(korean)]);
  const nouns = [...readList('nouns.txt'), ...translated].map((noun): [string, string] => [noun, '']);
  const respelt = cellsOf('spellings.tsv').flatMap((cells) => {
    const all = cells.flatMap((cell) => choices(cell)).map(englishKey);
    return all.flatMap((one) => all.map((other): [string, string] => [one, other]));
  });
  // A row needs a tab even when it has nothing after the noun.
  return table(grouped([...nouns, ...respelt]).map(([noun = '', ...others]) => [noun, others.join('\t')]));
}

/** The text of each table that is compiled from the lists alone, by its file. */
export function compiledTables(): Record<string, string> {
  const entries = sourceEntries();
  return {
    [tableFile('loanwords')]: loanwordTable(entries),
    [tableFile('english')]: spellingTable(entries),
    [tableFile('names')]: nameTable(),
    [tableFile('translations')]: translationTable(),
    [tableFile('nouns')]: nounTable(),
  };
}
