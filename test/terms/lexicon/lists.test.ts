import { expect, test } from 'vitest';
import { englishKey } from '../../../src/base/english-key.ts';
import { readList, sourceEntries } from '../../../training/lexicon/sources.ts';
import { formsOf, gradedWords } from '../../../training/lexicon/spellings.ts';

const KOREAN = '[가-힣]+(?: [가-힣]+)*';
const ENGLISH = String.raw`[A-Za-z0-9.][\w.+#/&':-]*(?: [\w.+#/&':-]+)*`;
const oneOrMore = (item: string): string => String.raw`${item}(?:\|${item})*`;

const SHAPES = {
  'translations.tsv': `${ENGLISH}\t(?!\t$)(?:${oneOrMore(KOREAN)})?\t(?:${oneOrMore(KOREAN)})?`,
  'names.txt': `${oneOrMore(ENGLISH)}(?:\t(?:typed|word|exact))?`,
  'spacing.tsv': String.raw`[가-힣]+ [가-힣]+\t(?:solid|whole|apart|whole\|apart)`,
  'spellings.tsv': `${KOREAN}\t(?!\t$|.*\\*.*\\*)(?:${oneOrMore(`${KOREAN}\\*?`)})?\t(?:${oneOrMore(`${KOREAN}\\??`)})?`,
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

test.each(['names.txt', 'spacing.tsv'])('%s has one row for a term, whatever its spacing', (list) => {
  expect(repeated(rowsOf(list).map((cells) => englishKey(wordsOf(cells)[0])))).toEqual([]);
});

test('no term has a translation twice, whatever its spacing', () => {
  const twice = rowsOf('translations.tsv').flatMap((cells) =>
    repeated(wordsOf(cells).map((word) => word.replaceAll(' ', ''))),
  );
  expect(twice).toEqual([]);
});

test('no translation is a loanword', () => {
  const loanwords = new Set(sourceEntries().flatMap((entry) => (entry.isHomograph ? [] : entry.hangul)));
  const words = wordsOf(rowsOf('translations.tsv').flat());
  expect(words.filter((word) => loanwords.has(word))).toEqual([]);
});

test('no spelling is graded twice', () => {
  expect(repeated(gradedWords().flatMap(formsOf))).toEqual([]);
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
