import { expect, it } from 'vitest';
import { readAsset } from '../../src/assets.ts';
import { englishKey } from '../../src/base/english-key.ts';
import { parseWrittenStates, WRITTEN_STATES_PATH } from '../../src/evaluate/written-states.ts';
import { stateOf } from './states.ts';

const shipped = parseWrittenStates(readAsset(WRITTEN_STATES_PATH));
const row = { format: 1, label: 'revert', state: stateOf(9, 0) };

it('ships 170 keep words and 66 revert words, each once', () => {
  const words = shipped.map(({ state }) => state.evidence.word);
  expect(shipped.filter(({ label }) => label === 'keep')).toHaveLength(170);
  expect(shipped).toHaveLength(236);
  expect(new Set(words.map(({ english }) => englishKey(english))).size).toBe(236);
  expect(new Set(words.map(({ hangul }) => hangul)).size).toBe(236);
});

it('ships states that a site could give', () => {
  const impossible = shipped.filter(({ state: { sentence, evidence } }) => {
    const { word, habit, excerpts } = evidence;
    const names = (text) => text.includes(word.hangul) || text.includes(word.english);
    return (
      !sentence.includes(word.hangul) ||
      [habit.english, habit.hangul].some(({ uses, files }) => files > uses || (uses > 0 && files === 0)) ||
      excerpts.some(({ text, namesWord }) => names(text) !== namesWord)
    );
  });
  expect(impossible).toEqual([]);
});

it('reads a BOM, CRLF, empty lines and decomposed Hangul as clean text', () => {
  const line = JSON.stringify(row).normalize('NFD');
  const expected = { label: 'revert', state: row.state };
  expect(parseWrittenStates(`\uFEFF${line}\r\n\r\n${line}\r\n`)).toEqual([expected, expected]);
});

it.each([
  ['{', 'JSON'],
  [JSON.stringify({ ...row, format: 0 }), 'format'],
  [JSON.stringify({ ...row, label: 'maybe' }), 'label'],
  [JSON.stringify({ ...row, state: stateOf(-1, 0) }), 'state.evidence.habit.english.uses'],
])('names the line and field of bad row %#', (line, field) => {
  expect(() => parseWrittenStates(`\n${line}`)).toThrow(
    `Line 2 of the labelled sentences is not valid (${field}).`,
  );
});
