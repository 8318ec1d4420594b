import { once } from '../../src/base/memo.ts';
import { FEATURES, type Group } from '../../src/decide/model/features.ts';
import { inputsOf } from '../../src/decide/model/inputs.ts';
import { vocabularyOf } from '../../src/decide/model/vocabulary.ts';
import { openSession, runtimeFor } from '../../src/runtime/session.ts';
import { corpusSites } from '../corpus.ts';
import { packTable } from '../table-bytes.ts';
import { type Example, examplesOf } from './examples.ts';
import { exportReader, exportScorer, READINGS, type Scorer, type SentenceReader } from './export.ts';
import { type Column, type Factor, fit, type Row } from './network.ts';
import { lotOf } from './places.ts';
import { plantedExamples } from './planted.ts';
import { senseExamples } from './senses.ts';
import { postsOf, reader } from './sites.ts';
import { fitTrees } from './trees.ts';
import { type SiteText, textOf, trainVectors, type Vectors, WIDTH } from './vectors.ts';

export const FOLDS = 4;
const MEMBERS = 5;

const SEEN_BY: Readonly<Record<Group, readonly Factor[]>> = {
  habit: ['habit'],
  post: ['habit'],
  field: ['habit', 'place'],
  guide: ['habit'],
  identifier: ['habit', 'place'],
  forms: ['habit', 'place'],
  place: ['place'],
  sentence: ['place'],
};

export interface Material {
  readonly texts: ReadonlyMap<string, SiteText>;
  readonly examples: readonly Example[];
}

export type ReadExample = Example & Row;

export function foldOf(group: string): number {
  const site = corpusNames().indexOf(group);
  return site >= 0 ? site % FOLDS : Math.floor(FOLDS * lotOf(group));
}
const corpusNames = once(() => corpusSites().map(({ name }) => name));

export function gatherMaterial(): Material {
  const texts = new Map<string, SiteText>();
  const examples = senseExamples();
  for (const site of corpusSites()) {
    texts.set(site.name, textOf(postsOf(site)));
    examples.push(...examplesOf(site));
  }
  const judged = examples.filter(({ source }) => source === 'published' || source === 'drafts');
  return { texts, examples: [...examples, ...plantedExamples(judged)] };
}

async function run(
  sentences: SentenceReader,
  examples: readonly Example[],
  output: 'columns' | 'sentence',
): Promise<Float32Array[]> {
  const infer = await openSession(exportReader(sentences), runtimeFor(process.env));
  const inputs = inputsOf(
    examples.map(({ state }) => state),
    vocabularyOf(() => packTable(sentences.vocabulary).buffer),
    reader.lexicon,
  );
  const values = (await infer(inputs))[output] ?? new Float32Array();
  const width = values.length / examples.length;
  return examples.map((_, row) => values.slice(row * width, (row + 1) * width));
}

/** Fits the everyday direction by logistic regression on the sense sentences. */
export async function sentenceReaderOf(
  vectors: Vectors,
  examples: readonly Example[],
): Promise<SentenceReader> {
  const senses = examples.filter(
    ({ source, state }) => source === 'senses' && state.evidence.stratum === 'to-english',
  );
  const everyday = new Float64Array(WIDTH);
  const sentences = await run({ ...vectors, everyday }, senses, 'sentence');
  let bias = 0;
  for (let step = 0; step < 1000; step++) {
    const slopes = everyday.map((weight) => 2e-4 * weight);
    let offset = 0;
    sentences.forEach((values, row) => {
      const logit = everyday.reduce((sum, weight, at) => sum + weight * (values[at] ?? 0), bias);
      const error = (1 / (1 + Math.exp(-logit)) - Number(senses[row]?.label !== 'right')) / senses.length;
      slopes.forEach((slope, at) => (slopes[at] = slope + error * (values[at] ?? 0)));
      offset += error;
    });
    everyday.forEach((weight, at) => (everyday[at] = weight - 2 * (slopes[at] ?? 0)));
    bias -= 2 * offset;
  }
  return { ...vectors, everyday };
}

export function foldVectors({ texts }: Material): Vectors[] {
  return Array.from({ length: FOLDS }, (_, fold) =>
    trainVectors([...texts].flatMap(([site, text]) => (foldOf(site) === fold ? [] : [text]))),
  );
}

/** Each example is read with vectors that never saw its site or its word, as a user's posts will be. */
export async function readExamples(
  examples: readonly Example[],
  vectors: readonly Vectors[],
): Promise<ReadExample[]> {
  const rows: ReadExample[] = [];
  for (const [fold, own] of vectors.entries()) {
    const sentences = await sentenceReaderOf(
      own,
      examples.filter(({ group }) => foldOf(group) !== fold),
    );
    const held = examples.filter(({ group }) => foldOf(group) === fold);
    const values = await run(sentences, held, 'columns');
    rows.push(
      ...held.map((example, row) => ({
        ...example,
        isRight: example.label === 'right',
        values: values[row] as Float32Array,
      })),
    );
  }
  return rows;
}

export function fitScorer(
  rows: readonly Row[],
  without: readonly string[] = [],
  members: number = MEMBERS,
): Scorer {
  const columns = [...FEATURES, ...READINGS].map(({ direction, group, name }): Column => ({
    direction,
    factors: without.includes(group) || without.includes(name) ? [] : SEEN_BY[group],
  }));
  return {
    members: Array.from({ length: members }, (_, seed) => fit(rows, columns, seed + 1)),
    trees: fitTrees(rows, columns),
  };
}

/** Each row's probability from networks that were fitted without its fold. */
export async function crossValidated(
  rows: readonly ReadExample[],
  without?: readonly string[],
  members?: number,
): Promise<(ReadExample & { score: number })[]> {
  const scored: (ReadExample & { score: number })[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const held = rows.filter(({ group }) => foldOf(group) === fold);
    const scorer = fitScorer(
      rows.filter(({ group }) => foldOf(group) !== fold),
      without,
      members,
    );
    const data = Float32Array.from(held.flatMap(({ values }) => [...values]));
    const infer = await openSession(exportScorer(scorer), runtimeFor(process.env));
    const { probability } = await infer({
      columns: { data, dims: [held.length, data.length / held.length] },
    });
    scored.push(...held.map((row, index) => ({ ...row, score: probability?.[index] ?? 0 })));
  }
  return scored;
}
