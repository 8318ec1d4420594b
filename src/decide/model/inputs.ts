import { englishKey } from '../../base/english-key.ts';
import { memoize } from '../../base/memo.ts';
import { type Excerpt, type GuideQuery, MAX_EXCERPTS } from '../../style/guides/types.ts';
import type { Evidence, State } from '../state/types.ts';
import { FEATURES } from './features.ts';
import type { Priors } from './priors.ts';
import type { Score, Stance } from './types.ts';

interface Input {
  readonly data: Float32Array | Int32Array;
  readonly dims: readonly number[];
}

/**
 * - `features`: a row for each state.
 * - `excerpts`: a row of feature ids for each distinct excerpt. Row 0 is empty.
 * - `named`, `general`: for each state, the rows of the excerpts that name its word, and of general rules.
 */
export type Inputs = Readonly<Record<'features' | 'excerpts' | 'named' | 'general', Input>>;

/** `stances` has two flags for each excerpt: it asks for English; it asks for Hangul. */
export type Infer = (inputs: Inputs) => Promise<{ probability: Float32Array; stances: Float32Array }>;

export type EncodeExcerpt = (excerpt: Excerpt, word: GuideQuery) => readonly number[];

function excerptTable(
  evidences: readonly Evidence[],
  encode: EncodeExcerpt,
): { rows: (readonly number[])[]; slots: number[][] } {
  const rows: (readonly number[])[] = [[]];
  const rowOfIds = memoize((ids: string) => rows.push(ids === '' ? [] : ids.split(',').map(Number)) - 1);
  const rowsOf = memoize<Excerpt, Map<string, number>>(() => new Map());
  const slots = evidences.map(({ excerpts, word }) =>
    excerpts.slice(0, MAX_EXCERPTS).map((excerpt) => {
      const byWord = rowsOf(excerpt);
      const id = `${word.hangul}=${englishKey(word.english)}`;
      const row = byWord.get(id) ?? rowOfIds(encode(excerpt, word).join());
      byWord.set(id, row);
      return row;
    }),
  );
  return { rows, slots };
}

/** One inference for all the states. Those that share their evidence share a row. */
export async function scoreStates(
  states: readonly State[],
  { priors, encode, infer }: { priors: Priors; encode: EncodeExcerpt; infer: Infer },
): Promise<Score[]> {
  const evidences = [...new Set(states.map((state) => state.evidence))];
  const { rows, slots } = excerptTable(evidences, encode);
  const length = rows.reduce((longest, ids) => Math.max(longest, ids.length), 1);
  const excerpts = new Int32Array(rows.length * length);
  rows.forEach((ids, row) => excerpts.set(ids, row * length));

  const priorOf = memoize((english: string) => priors(englishKey(english)));
  const features = new Float32Array(evidences.length * FEATURES.length);
  const named = new Int32Array(evidences.length * MAX_EXCERPTS);
  const general = new Int32Array(named.length);
  evidences.forEach((evidence, index) => {
    const input = { evidence, prior: priorOf(evidence.word.english) };
    FEATURES.forEach((feature, column) => (features[index * FEATURES.length + column] = feature.of(input)));
    slots[index]?.forEach((row, slot) => {
      (evidence.excerpts[slot]?.namesWord ? named : general)[index * MAX_EXCERPTS + slot] = row;
    });
  });

  const { probability, stances } = await infer({
    features: { data: features, dims: [evidences.length, FEATURES.length] },
    excerpts: { data: excerpts, dims: [rows.length, length] },
    named: { data: named, dims: [evidences.length, MAX_EXCERPTS] },
    general: { data: general, dims: [evidences.length, MAX_EXCERPTS] },
  });
  const stanceOf = (row: number): Stance =>
    stances[2 * row] ? 'english' : stances[2 * row + 1] ? 'hangul' : 'silent';
  const scores = new Map(
    evidences.map((evidence, index) => [
      evidence,
      { probability: probability[index] ?? 0, stances: slots[index]?.map(stanceOf) },
    ]),
  );
  return states.map((state) => scores.get(state.evidence) as Score);
}
