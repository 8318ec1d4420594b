import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { corpusSites, type CorpusSite } from '../corpus.ts';

/** Fixed before any mining, so that they show what the lexicon misses on sites that it has not seen. */
const LEFT_OUT = [
  'da-nyee/da-nyee.github.io',
  'otzslayer/otzslayer.github.io',
  'laravelkr/docs',
  'gyoogle/tech-interview-for-developer',
  'fastapi/fastapi',
];

export function isLeftOut(site: CorpusSite): boolean {
  return LEFT_OUT.includes(site.repository);
}

export function miningSites(): CorpusSite[] {
  return corpusSites().filter((site) => !isLeftOut(site));
}

export function postTexts(site: CorpusSite): string[] {
  return site.posts.map((post) => readFileSync(join(site.root, post), 'utf8').normalize('NFC'));
}

export function countMatches(texts: readonly string[], pattern: RegExp): Map<string, number> {
  const counts = new Map<string, number>();
  for (const text of texts)
    for (const word of text.match(pattern) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}
