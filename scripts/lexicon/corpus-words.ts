import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { corpusHouses, type CorpusHouse } from '../corpus/houses.ts';

/** Fixed before any mining. The lexicon is measured on these. */
const LEFT_OUT = [
  'da-nyee/da-nyee.github.io',
  'otzslayer/otzslayer.github.io',
  'laravelkr/docs',
  'gyoogle/tech-interview-for-developer',
  'fastapi/fastapi',
];

export function isLeftOut(house: CorpusHouse): boolean {
  return LEFT_OUT.includes(house.repository);
}

export function miningHouses(): CorpusHouse[] {
  return corpusHouses().filter((house) => !isLeftOut(house));
}

export function postTexts(house: CorpusHouse): string[] {
  return house.posts.map((post) => readFileSync(join(house.root, post), 'utf8').normalize('NFC'));
}

export function countMatches(texts: readonly string[], pattern: RegExp): Map<string, number> {
  const counts = new Map<string, number>();
  for (const text of texts)
    for (const word of text.match(pattern) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}
