import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Post } from '../../src/candidates/post.ts';
import { indexGuides } from '../../src/guides/retrieve.ts';
import type { Reader } from '../../src/house/reading.ts';
import { readText } from '../../src/house/text-file.ts';
import type { Bench } from '../../src/measure/labelled-words.ts';
import { type CorpusHouse, corpusHouses } from '../corpus/houses.ts';

/** Fixed before any model was fitted. They choose no feature, weight or prior. */
const CERTIFICATION = new Set(
  readFileSync('datasets/sources.tsv', 'utf8')
    .split('\n')
    .map((row) => row.split('\t'))
    .filter((cells) => cells[1] === 'certification')
    .map(([house]) => house),
);

export const trainingHouses = (): CorpusHouse[] =>
  corpusHouses().filter((house) => !CERTIFICATION.has(house.name));
export const certificationHouses = (): CorpusHouse[] =>
  corpusHouses().filter((house) => CERTIFICATION.has(house.name));

export function koreanPosts(house: CorpusHouse, reader: Reader): Post[] {
  return house.posts
    .map((path) =>
      reader.readPost({ path: path.normalize('NFC'), source: readText(join(house.root, path)).source }),
    )
    .filter((post) => post.prose.blocks.length > 0);
}

export function benchOf(house: CorpusHouse, reader: Reader): Bench {
  const guides = house.guides.map((path) => ({ path, source: readText(join(house.root, path)).source }));
  return { ...reader, rules: () => [], guides: indexGuides(guides, reader.parse) };
}
