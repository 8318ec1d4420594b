import { expect, test } from 'vitest';
import { wordsAmong } from '../../src/remark/candidates.ts';
import { loadLexicon } from '../../src/runtime/embedded.ts';
import { occurrencesOf } from './fakes.ts';
import traps from '../fixtures/traps.json';

const scan = (text) => occurrencesOf(text, loadLexicon());
const stems = (text) => wordsAmong(scan(text)).candidates.map((word) => word.text);

test.each(Object.keys(traps.koreanWordsNeverCandidates))('%s is no candidate, by sound either', (word) => {
  const words = scan(`${word} ${word}도 ${word}만`);
  expect(words.filter(({ script }) => script === 'loanword').map(({ text }) => text)).toEqual([]);
});

test.each(Object.entries(traps.insideOtherWords))('%s is not found inside %j', (word, hosts) => {
  for (const host of hosts) expect(stems(`${host} ${host}도 ${host}에서`)).not.toContain(word);
});

test.each(traps.endingLooksLikeParticle)('%s keeps its last syllable', (word) => {
  expect(stems(`${word}, ${word}의, ${word}에서는`)).toEqual([word, word, word]);
});
