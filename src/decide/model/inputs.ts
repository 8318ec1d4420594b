import { matchEnd } from '../../base/match.ts';
import { memoize } from '../../base/memo.ts';
import { isSyllable } from '../../terms/hangul/letters.ts';
import type { Lexicon } from '../../terms/lexicon/types.ts';
import type { DecisionModel, Evidence, State } from '../types.ts';
import { type Familiar, type FeatureInput, FEATURES, SHARED_GROUPS } from './features.ts';
import { type Known, type SentenceWord, type Vocabulary, wordOf, wordsIn } from './vocabulary.ts';

/** A graph's inputs, by name. */
export type Tensors = Readonly<
  Record<string, { readonly data: Float32Array | Int32Array; readonly dims: readonly number[] }>
>;

export type Infer = (inputs: Tensors) => Promise<Record<string, Float32Array>>;

/** The sentence's words nearest to the one in question. */
export const CONTEXT = 16;
/** The written form, the wanted one and the term's English. */
export const FORMS = 3;
/** The context is weighted twice: nearly evenly, and toward the closest words. */
const FADING = [0.9, 0.4];
const RARE = 0.35;
export const VIEWS = FADING.length;

const LISTS_BEFORE = /([A-Za-z]+|[가-힣]+?)(?:[,·/] ?|(?:[와과]|이?나| 및| 또는) )$/;
const ENDS_LISTING = /(?<=[,·/] ?|[와과나및는] )/y;
const LISTS_AFTER = /^(?:[,·/] ?|(?:[와과]|이?나| 및| 또는) )([A-Za-z]+|[가-힣]+)/;

function featureInput({ evidence, place }: State, familiar: Familiar): FeatureInput {
  const before = place.sentence.slice(0, place.at);
  const after = place.sentence.slice(place.at + evidence.written.text.length);
  const mayList = matchEnd(ENDS_LISTING, before, before.length) >= 0;
  const listed = [
    mayList ? LISTS_BEFORE.exec(before.slice(-24))?.[1] : undefined,
    LISTS_AFTER.exec(after)?.[1],
  ].filter((word) => word !== undefined);
  return { evidence, place, familiar, before, after, around: before + after, listed };
}

/** A phrase is known by its solid spelling, or else by its last word. */
function knownForm(text: string, vocabulary: Vocabulary): Known | undefined {
  return (
    vocabulary(wordOf(text.replace(/[ .-]/g, ''))) ??
    vocabulary(wordOf(text.slice(text.lastIndexOf(' ') + 1)))
  );
}

const COLUMNS = FEATURES.map(({ of, group }, column) => ({ of, group, column }));
const PLACE_COLUMNS = COLUMNS.filter(({ group }) => !SHARED_GROUPS.includes(group));

interface Neighbour {
  readonly known: Known | undefined;
  readonly isKorean: boolean;
  /** 1 for the words beside the one in question. */
  readonly steps: number;
}

/** The sentence's words, the nearest first. The word's other uses are left out, as they would only vouch for it. */
function neighboursOf(
  { evidence, place }: State,
  all: readonly (SentenceWord & { readonly known: Known | undefined })[],
  own: readonly (Known | undefined)[],
): Neighbour[] {
  const first = all.findIndex(({ end }) => end > place.at);
  const last = all.findLastIndex(({ start }) => start < place.at + evidence.written.text.length);
  const neighbours: Neighbour[] = [];
  all.forEach(({ word, known }, index) => {
    const steps = Math.max(first - index, index - last);
    if (steps > 0 && !(known && own.includes(known)))
      neighbours.push({ known, isKorean: isSyllable(word.charCodeAt(0)), steps });
  });
  return neighbours.sort((a, b) => a.steps - b.steps);
}

/** The model's inputs, with a row for each state. Training reads sentences through this too. */
export function inputsOf(states: readonly State[], vocabulary: Vocabulary, lexicon: Lexicon): Tensors {
  const rows = states.length;
  const features = new Float32Array(rows * FEATURES.length);
  const words = new Int32Array(rows * CONTEXT);
  const weights = new Float32Array(rows * VIEWS * CONTEXT);
  const forms = new Int32Array(rows * FORMS);
  const isEveryday = (word: string): boolean => vocabulary(word)?.isEveryday === true;
  const wordsOf = memoize((sentence: string) =>
    wordsIn(sentence, lexicon, isEveryday).map(({ word, start, end }) => ({
      word,
      start,
      end,
      known: vocabulary(word),
    })),
  );
  const formOf = memoize((text: string) => knownForm(text, vocabulary));
  const spreadOf = memoize((text: string) => vocabulary(wordOf(text))?.spread ?? 0);
  const firstRows = new Map<Evidence, number>();

  states.forEach((state, row) => {
    const { written, wanted, term } = state.evidence;
    const own = [formOf(written.text), formOf(wanted.text), formOf(term)];
    own.forEach((known, column) => (forms[row * FORMS + column] = known?.id ?? 0));

    const others = neighboursOf(state, wordsOf(state.place.sentence), own);
    const context = others.filter(({ known }) => known?.id).slice(0, CONTEXT);
    context.forEach(({ known }, column) => (words[row * CONTEXT + column] = known?.id ?? 0));
    FADING.forEach((fading, view) => {
      const shares = context.map(({ steps }) => fading ** (steps - 1));
      // The extra half makes a short sentence say less.
      const sum = shares.reduce((a, b) => a + b, 0.5);
      shares.forEach((share, column) => (weights[(row * VIEWS + view) * CONTEXT + column] = share / sum));
    });

    const familiar: Familiar = {
      written: spreadOf(written.text),
      wanted: spreadOf(wanted.text),
      known: context.length,
      rare: others.filter(({ known, isKorean }) => isKorean && (known?.spread ?? 0) < RARE).length,
      unknown: others.filter(({ known, isKorean }) => isKorean && !known?.id).length,
      everyday: others.reduce(
        (sum, { known, steps }) => sum + (known?.isEveryday ? 0.85 ** (steps - 1) : 0),
        0,
      ),
      spread: context.reduce((sum, { known }) => sum + (known?.spread ?? 0), 0.7) / (context.length + 1),
    };
    const input = featureInput(state, familiar);
    const start = row * FEATURES.length;
    const earlier = firstRows.get(state.evidence);
    if (earlier === undefined) firstRows.set(state.evidence, start);
    else features.copyWithin(start, earlier, earlier + FEATURES.length);
    for (const { of, column } of earlier === undefined ? COLUMNS : PLACE_COLUMNS)
      features[start + column] = +of(input);
  });

  return {
    features: { data: features, dims: [rows, FEATURES.length] },
    words: { data: words, dims: [rows, CONTEXT] },
    weights: { data: weights, dims: [rows, VIEWS, CONTEXT] },
    forms: { data: forms, dims: [rows, FORMS] },
  };
}

/** Rows for one inference. More would only take memory. */
const BATCH = 1024;

/** The embedded model's scores, from whatever runs its graph. */
export function scorerOf(infer: Infer, vocabulary: Vocabulary, lexicon: Lexicon): DecisionModel['score'] {
  return async (states) => {
    const scores: number[] = [];
    for (let start = 0; start < states.length; start += BATCH) {
      const { probability = [] } = await infer(
        inputsOf(states.slice(start, start + BATCH), vocabulary, lexicon),
      );
      scores.push(...probability);
    }
    return scores;
  };
}
