// Writes model/lexicon-sounds.tsv: which jamo each English letter, among its neighbours, is written as.
import { writeFileSync } from 'node:fs';
import { memoize } from '../../src/base/memo.ts';
import { assetPath } from '../../src/host.ts';
import { tableFile } from '../../src/runtime/embedded.ts';
import { contextsOf, jamoOf } from '../../src/terms/lexicon/spelling-model.ts';
import { packTable } from '../table-bytes.ts';
import { learnAlignment, type Pair } from './align.ts';
import { niklWords } from './nikl.ts';
import { entriesWithoutLeftOut } from './sources.ts';

const WEIGHTS = { example: 3, lexicon: 5 };
const RAREST_CONTEXT = 12;
/** How many observations the wider context is worth, for each choice seen in the narrower one. */
const SMOOTHING = 5;
/** In nats. One letter read this strangely rules a word out, however well the rest fits. */
const DEAREST_CHOICE = 5;
/** A context needs no row when no cost differs by more than this from that of the wider one. */
const LEAST_CHANGE = 0.7;

type Weights = ReadonlyMap<string, number>;

function wordPairs(english: string, hangul: string, weight: number): Pair[] {
  const words = english.toLowerCase().split(/[ -]/);
  const spellings = hangul.split(' ');
  if (words.length !== spellings.length) return [];
  return words
    .map((letters, index) => ({ letters, jamo: jamoOf(spellings[index] ?? ''), weight }))
    .filter(({ letters, jamo }) => /^[a-z]{2,}$/.test(letters) && /^[\u1100-\u11FF]+$/.test(jamo));
}

const examples = niklWords().flatMap(({ english, hangul }) => wordPairs(english, hangul, WEIGHTS.example));
const reviewed = entriesWithoutLeftOut().flatMap(({ hangul, english }) =>
  english.flatMap((reading) => wordPairs(reading, hangul, WEIGHTS.lexicon)),
);
const pairs = [
  ...new Map([...examples, ...reviewed].map((pair) => [pair.letters + pair.jamo, pair])).values(),
];

const align = learnAlignment(pairs);
const counts = new Map<string, Map<string, number>>();
const widerOf = new Map<string, string | undefined>();
for (const pair of pairs) {
  for (const [index, jamo] of (align(pair) ?? []).entries()) {
    const contexts = contextsOf(pair.letters, index);
    for (const [depth, context] of contexts.entries()) {
      widerOf.set(context, contexts[depth - 1]);
      const seen = counts.get(context) ?? new Map<string, number>();
      counts.set(context, seen.set(jamo, (seen.get(jamo) ?? 0) + pair.weight));
    }
  }
}

const sum = (weights: Weights): number => [...weights.values()].reduce((a, b) => a + b, 0);

/** Witten-Bell smoothing: what a context has seen, mixed with the shares of the next wider one. */
const sharesIn: (context: string) => Weights = memoize((context: string) => {
  const seen = counts.get(context) ?? new Map<string, number>();
  const wider = widerOf.get(context);
  const prior = wider ? SMOOTHING * seen.size : 0;
  const shares = new Map([...(wider ? sharesIn(wider) : [])].map(([jamo, share]) => [jamo, share * prior]));
  for (const [jamo, count] of seen) shares.set(jamo, (shares.get(jamo) ?? 0) + count);
  const total = sum(shares);
  return new Map([...shares].map(([jamo, share]) => [jamo, share / total]));
});

function costsIn(context: string): Weights {
  const shares = sharesIn(context);
  const likeliest = Math.max(...shares.values());
  const costs = [...shares].map(([jamo, share]) => [jamo, Math.log(likeliest / share)] as const);
  return new Map(costs.filter(([, cost]) => cost <= DEAREST_CHOICE));
}

function differ(a: Weights, b: Weights): boolean {
  return [...a.keys(), ...b.keys()].some(
    (jamo) => Math.abs((a.get(jamo) ?? DEAREST_CHOICE) - (b.get(jamo) ?? DEAREST_CHOICE)) > LEAST_CHANGE,
  );
}

// Wider contexts were met first, so each one's row is settled before those of the narrower.
const inForce = new Map<string | undefined, Weights>();
const rows: string[] = [];
for (const [context, seen] of counts) {
  if (sum(seen) < RAREST_CONTEXT) continue;
  const costs = costsIn(context);
  const inherited = inForce.get(widerOf.get(context));
  const needsRow = !inherited || differ(costs, inherited);
  inForce.set(context, needsRow ? costs : inherited);
  if (needsRow)
    rows.push(
      `${context}\t${[...costs].map(([jamo, cost]) => `${jamo}:${Number(cost.toFixed(1))}`).join(' ')}\n`,
    );
}
writeFileSync(assetPath(tableFile('sounds')), packTable(rows.sort().join('')));
console.log(`${pairs.length} pairs, ${rows.length} contexts`);
