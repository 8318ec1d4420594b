import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readAsset } from '../../../src/host.ts';
import { sourceEntries } from '../../../training/lexicon/sources.ts';
import { disagreements, ungraded, unlisted, unsafe } from '../../../training/lexicon/spelling-faults.ts';
import { formsOf, gradedWords } from '../../../training/lexicon/spellings.ts';

const [words, entries] = [gradedWords(), sourceEntries()];
const word = (standard, grades) => ({
  standard,
  usual: standard,
  accepted: [],
  errors: [],
  doubtful: [],
  ...grades,
});

test('every spelling that has a rival is graded', () => {
  expect(ungraded(words, entries)).toEqual([]);
  const others = words.filter(({ standard }) => standard !== '캐시');
  expect(ungraded(others, entries)).toContain('캐쉬');
});

test('every standard or accepted loanword has an entry', () => {
  expect(unlisted(words, entries)).toEqual([]);
  expect(unlisted([word('캐시이', { errors: ['캐쉬'] })], entries)).toEqual(['캐시이']);
});

test('no error that is fixed unasked reads as another word', () => {
  expect(unsafe(words, entries)).toEqual([]);
  expect(unsafe([word('컨트롤러', { errors: ['컨트롤로', '배치'] })], entries)).toEqual(['컨트롤로', '배치']);
});

test("only a standard form can disagree with the Institute's examples", () => {
  const example = (hangul) => [{ english: 'snapshot', hangul }];
  expect(disagreements(words, entries, example('스냅숏'))).toEqual([]);
  expect(disagreements(words, entries, example('스냅샷'))).toEqual(['snapshot: 스냅숏, not 스냅샷']);
});

test('standard-spelling asks for the standard form of each word', () => {
  const standards = new Map(words.flatMap((each) => formsOf(each).map((form) => [form, each.standard])));
  const { terms } = parse(readAsset('rules/standard-spelling.yml'));
  expect(terms.filter(({ use, not }) => not.some((form) => standards.get(form) !== use))).toEqual([]);
});
