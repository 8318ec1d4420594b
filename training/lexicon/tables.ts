import { englishKey } from '../../src/base/english-key.ts';
import { tableFile } from '../../src/runtime/embedded.ts';
import { HOMOGRAPH_MARK, LOOSE_MARK, NAME_MARK } from '../../src/terms/lexicon/lexicon.ts';
import type { Loanword } from '../../src/terms/lexicon/types.ts';
import { preferredFirst } from './preference.ts';
import { readList, sourceEntries } from './sources.ts';
import { formsOf, gradedWords, rightFormsOf } from './spellings.ts';

function table(rows: Iterable<readonly string[]>): string {
  return [...new Set([...rows].map((row) => `${row.join('\t')}\n`))].sort().join('');
}

function loanwordTable(entries: readonly Loanword[]): string {
  return table(
    entries.flatMap(({ hangul, english, isName, isHomograph }) => {
      const marks = (isName ? NAME_MARK : '') + (isHomograph ? HOMOGRAPH_MARK : '');
      const row = [hangul, marks, ...english];
      const space = hangul.indexOf(' ');
      return space < 0 ? [row] : [row, [hangul.slice(0, space + 1), '']];
    }),
  );
}

function spellingTable(entries: readonly Loanword[]): string {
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
  const marks = new Map(names.map(({ name, mark = '' }) => [englishKey(name), mark]));
  const rows = grouped(names.map(({ name }) => [englishKey(name), name]));
  return table(rows.map(([key = '', ...spellings]) => [key, marks.get(key) ?? '', ...spellings]));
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

function nounTable(entries: readonly Loanword[]): string {
  const translated = translationPairs().flatMap(({ korean }) => [...korean.split(' '), englishKey(korean)]);
  const nouns = [...readList('nouns.txt'), ...translated].map((noun): [string, string] => [noun, '']);
  const loanwords = new Set(entries.map(({ hangul }) => hangul));
  const respelt = gradedWords().flatMap((word) =>
    (loanwords.has(word.standard) ? [] : formsOf(word)).flatMap((one) =>
      rightFormsOf(word).map((other): [string, string] => [englishKey(one), englishKey(other)]),
    ),
  );
  // A row needs a tab even when it has nothing after the noun.
  return table(grouped([...nouns, ...respelt]).map(([noun = '', ...others]) => [noun, others.join('\t')]));
}

function gradeTable(): string {
  return table(
    gradedWords().flatMap((word) => {
      const { standard, accepted, errors, doubtful } = word;
      return Object.entries({ standard: [standard], accepted, error: errors, doubtful }).flatMap(
        ([grade, forms]) => forms.map((form) => [englishKey(form), grade, ...rightFormsOf(word)]),
      );
    }),
  );
}

/** The scan must know an error as a word, though no list of loanwords has it. */
function errorEntries(entries: readonly Loanword[]): Loanword[] {
  const known = new Map(entries.map((entry) => [entry.hangul, entry]));
  const add = (hangul: string, like: Loanword | undefined): Loanword[] => {
    if (!like || known.has(hangul)) return [];
    known.set(hangul, like);
    return [{ ...like, hangul, isHomograph: false }];
  };
  return [
    ...gradedWords().flatMap(({ standard, accepted, errors }) =>
      [...accepted, ...errors].flatMap((form) => add(form, known.get(standard))),
    ),
    ...cellsOf('spacing.tsv').flatMap(([spaced = '', marks]) =>
      marks === 'solid' ? add(spaced, known.get(englishKey(spaced))) : [],
    ),
  ];
}

/** The text of each table that is compiled from the lists alone, by its file. */
export function compiledTables(): Record<string, string> {
  const entries = sourceEntries();
  return {
    [tableFile('loanwords')]: loanwordTable([...entries, ...errorEntries(entries)]),
    [tableFile('english')]: spellingTable(entries),
    [tableFile('names')]: nameTable(),
    [tableFile('translations')]: translationTable(),
    [tableFile('nouns')]: nounTable(entries),
    [tableFile('grades')]: gradeTable(),
    [tableFile('spacing')]: table(
      cellsOf('spacing.tsv').map((cells) => [englishKey(cells[0] ?? ''), ...cells]),
    ),
    [tableFile('standing')]: table(
      cellsOf('standing.tsv').map(([english = '', ...rest]) => [englishKey(english), ...rest]),
    ),
    [tableFile('senses')]: table(
      cellsOf('senses.tsv').map(([form = '', senses]) => [
        englishKey(form),
        ...choices(senses)
          .map((sense) => sense.split(':'))
          .map(([term = '', percent]) => `${englishKey(term)}|${Number(percent) / 100}`),
      ]),
    ),
  };
}
