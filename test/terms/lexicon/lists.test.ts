import { expect, test } from 'vitest';
import { readList, sourceEntries } from '../../../training/lexicon/sources.ts';

const KOREAN = '[가-힣]+(?: [가-힣]+)*';
const ENGLISH = String.raw`[A-Za-z0-9.][\w.+#/&':-]*(?: [\w.+#/&':-]+)*`;
const oneOrMore = (item: string): string => String.raw`${item}(?:\|${item})*`;

const SHAPES = {
  'translations.tsv': `${ENGLISH}\t(?!\t$)(?:${oneOrMore(KOREAN)})?\t(?:${oneOrMore(KOREAN)})?`,
  'names.txt': `${oneOrMore(ENGLISH)}(?:\tword)?`,
  'spellings.tsv': `${KOREAN}\t${oneOrMore(KOREAN)}`,
};

const rowsOf = (list: string): string[][] => readList(list).map((line) => line.split('\t'));
const wordsOf = (cells: string[]): string[] => cells.flatMap((cell) => cell.split('|')).filter(Boolean);
const repeated = (words: string[]): string[] =>
  words.toSorted().filter((word, index, sorted) => word === sorted[index + 1]);

test.each(Object.entries(SHAPES))('%s is sorted and well-formed', (list, shape) => {
  const lines = readList(list);
  const row = new RegExp(`^${shape}$`);
  expect(lines).not.toEqual([]);
  expect(lines.filter((line) => !row.test(line))).toEqual([]);
  expect(lines).toEqual(lines.toSorted());
});

test.each(['translations.tsv', 'names.txt'])('%s has one row for a term, whatever its case', (list) => {
  const terms = rowsOf(list).map((cells) => wordsOf(cells)[0].toLowerCase());
  expect(repeated(terms)).toEqual([]);
});

test('no term has a translation twice, whatever its spacing', () => {
  const twice = rowsOf('translations.tsv').flatMap((cells) =>
    repeated(wordsOf(cells).map((word) => word.replaceAll(' ', ''))),
  );
  expect(twice).toEqual([]);
});

test('no translation or Korean spelling is a loanword', () => {
  const loanwords = new Set(sourceEntries().flatMap((entry) => (entry.isHomograph ? [] : entry.hangul)));
  const words = wordsOf([...rowsOf('translations.tsv'), ...rowsOf('spellings.tsv')].flat());
  expect(words.filter((word) => loanwords.has(word))).toEqual([]);
});

test('no Korean spelling is listed twice', () => {
  expect(repeated(wordsOf(rowsOf('spellings.tsv').flat()))).toEqual([]);
});

test('the spellings of a name differ, and only in letter case', () => {
  const names = rowsOf('names.txt').map(([name]) => name.split('|'));
  expect(repeated(names.flat())).toEqual([]);
  expect(names.filter((all) => new Set(all.map((name) => name.toLowerCase())).size > 1)).toEqual([]);
});

test("a loanword that is a name is read in its maker's spelling", () => {
  const spellings = new Set(rowsOf('names.txt').flatMap(([name]) => name.split('|')));
  const listed = new Set([...spellings].map((name) => name.toLowerCase()));
  const readings = sourceEntries().flatMap(({ isName, english }) => (isName ? english[0] : []));
  expect(readings.filter((name) => listed.has(name.toLowerCase()) && !spellings.has(name))).toEqual([]);
});
