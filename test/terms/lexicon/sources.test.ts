import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { englishKey } from '../../../src/base/english-key.ts';
import { assetPath, readAssetBytes } from '../../../src/host.ts';
import { loadLexicon } from '../../../src/runtime/embedded.ts';
import { parseEntry, readList, sourceEntries } from '../../../training/lexicon/sources.ts';
import { compiledTables } from '../../../training/lexicon/tables.ts';
import { unpackTable } from '../../../training/table-bytes.ts';

const entries = sourceEntries();
const lists = [
  ...readdirSync(assetPath('lexicon/loanwords')).map((file) => `loanwords/${file}`),
  'korean.txt',
  'separate.txt',
  'senses.tsv',
  'standing.tsv',
];

test('the compiled tables are what the lists give (npm run lexicon:compile)', () => {
  for (const [file, text] of Object.entries(compiledTables()))
    expect(unpackTable(readAssetBytes(file)) === text, file).toBe(true);
});

test('every listed Korean word is compiled (npm run lexicon:korean)', () => {
  expect(readList('korean.txt').filter((word) => !loadLexicon().isKorean(word))).toEqual([]);
});

test('every separate word is an entry', () => {
  expect(readList('separate.txt').filter((hangul) => !loadLexicon().lookup(hangul))).toEqual([]);
});

test.each(lists)('%s is sorted', (list) => {
  const lines = readList(list);
  expect(lines).toEqual(lines.toSorted());
});

test('no spelling is listed twice, and no reading twice for a spelling', () => {
  const spellings = entries.map(({ hangul }) => hangul).sort();
  expect(spellings.filter((hangul, index) => hangul === spellings[index + 1])).toEqual([]);
  expect(entries.filter(({ english }) => new Set(english.map(englishKey)).size < english.length)).toEqual([]);
});

test('every entry is found from both sides, and is Korean only as a homograph', () => {
  const lexicon = loadLexicon();
  expect(entries.map((entry) => ({ ...lexicon.lookup(entry.hangul), source: entry.source }))).toEqual(
    entries,
  );
  const isListedUnder = (hangul, reading) =>
    lexicon.spellingsOf(englishKey(reading)).includes(lexicon.lookup(hangul));
  expect(
    entries.filter(({ hangul, english }) => !english.every((word) => isListedUnder(hangul, word))),
  ).toEqual([]);
  expect(entries.filter(({ hangul, isHomograph }) => lexicon.isKorean(hangul) !== isHomograph)).toEqual([]);
});

test.each([
  ['no English', '로더\t\t\twritten'],
  ['an empty reading', '로더\tloader|\t\twritten'],
  ['decomposed Hangul', `${'로더'.normalize('NFD')}\tloader\t\twritten`],
  ['two spaces in a phrase', '콜  스택\tcall stack\t\twritten'],
  ['an unknown mark', '로더\tloader\tverb\twritten'],
  ['an unknown source', '로더\tloader\t\thearsay'],
])('an entry with %s is refused', (_, line) => {
  expect(() => parseEntry(line)).toThrow('Not a lexicon entry');
});
