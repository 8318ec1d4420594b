// Writes model/lexicon-sounds.tsv: how often each English letter, among its neighbours, is written as which jamo.
import { writeFileSync } from 'node:fs';
import { assetPath } from '../../src/assets.ts';
import { LEXICON_FILES } from '../../src/lexicon/load.ts';
import { contextsOf, jamoOf } from '../../src/lexicon/spelling-model.ts';
import { learnAlignment, type Pair } from './align.ts';
import { niklWords } from './nikl.ts';
import { entriesBeforeMeasuring } from './sources.ts';

const WEIGHTS = { example: 3, lexicon: 5 };
const RAREST_CONTEXT = 12;
const RAREST_CHOICE = 1 / 2000;

function wordPairs(english: string, hangul: string, weight: number): Pair[] {
  const words = english.toLowerCase().split(/[ -]/);
  const spellings = hangul.split(' ');
  if (words.length !== spellings.length) return [];
  return words
    .map((letters, index) => ({ letters, jamo: jamoOf(spellings[index] ?? ''), weight }))
    .filter(({ letters, jamo }) => /^[a-z]{2,}$/.test(letters) && /^[\u1100-\u11FF]+$/.test(jamo));
}

const examples = niklWords().flatMap(({ english, hangul }) => wordPairs(english, hangul, WEIGHTS.example));
const reviewed = entriesBeforeMeasuring().flatMap(({ hangul, english }) =>
  english.flatMap((reading) => wordPairs(reading, hangul, WEIGHTS.lexicon)),
);
const pairs = [
  ...new Map([...examples, ...reviewed].map((pair) => [pair.letters + pair.jamo, pair])).values(),
];

const align = learnAlignment(pairs);
const counts = new Map<string, Map<string, number>>();
for (const pair of pairs) {
  for (const [index, jamo] of (align(pair) ?? []).entries()) {
    for (const context of contextsOf(pair.letters, index)) {
      const seen = counts.get(context) ?? new Map<string, number>();
      counts.set(context, seen.set(jamo, (seen.get(jamo) ?? 0) + pair.weight));
    }
  }
}

const rows = [...counts].flatMap(([context, seen]) => {
  const total = [...seen.values()].reduce((sum, count) => sum + count);
  if (total < RAREST_CONTEXT) return [];
  const cells = [...seen].filter(([, count]) => count >= total * RAREST_CHOICE);
  return `${context}\t${cells.map((cell) => cell.join(':')).join(' ')}\n`;
});
writeFileSync(assetPath(LEXICON_FILES.sounds), rows.sort().join(''));
console.log(`${pairs.length} pairs, ${rows.length} contexts`);
