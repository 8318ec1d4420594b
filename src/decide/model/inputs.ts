import type { Lexicon } from '../../terms/lexicon/types.ts';
import type { Tensors } from '../session.ts';
import type { State } from '../types.ts';
import { type Familiar, FEATURES } from './features.ts';
import { type Known, type Vocabulary, wordOf, wordsIn } from './vocabulary.ts';

/** The sentence's words nearest to the one in question. */
export const CONTEXT = 16;
/** The written form, the wanted one and the term's English. */
export const FORMS = 3;
/** The context is weighted twice: nearly evenly, and toward the closest words. */
const FADING = [0.9, 0.4];
const RARE = 0.35;
export const VIEWS = FADING.length;

/** A phrase is known by its solid spelling, or else by its last word. */
function knownForm(text: string, vocabulary: Vocabulary): Known | undefined {
  return (
    vocabulary(wordOf(text.replace(/[ .-]/g, ''))) ??
    vocabulary(wordOf(text.slice(text.lastIndexOf(' ') + 1)))
  );
}

/** The model's inputs, with a row for each state. Training reads sentences through this too. */
export function inputsOf(states: readonly State[], vocabulary: Vocabulary, lexicon: Lexicon): Tensors {
  const rows = states.length;
  const features = new Float32Array(rows * FEATURES.length);
  const words = new Int32Array(rows * CONTEXT);
  const weights = new Float32Array(rows * VIEWS * CONTEXT);
  const forms = new Int32Array(rows * FORMS);

  states.forEach(({ evidence, place }, row) => {
    const { written, wanted, term } = evidence;
    const own = [written.text, wanted.text, term].map((text) => knownForm(text, vocabulary));
    own.forEach((known, column) => (forms[row * FORMS + column] = known?.id ?? 0));

    const all = wordsIn(place.sentence, lexicon, (word) => vocabulary(word)?.isEveryday === true);
    const first = all.findIndex(({ end }) => end > place.at);
    const last = all.findLastIndex(({ start }) => start < place.at + written.text.length);
    // The word's other uses in the sentence would only vouch for it.
    const others = all
      .map(({ word }, index) => ({
        known: vocabulary(word),
        word,
        steps: Math.max(first - index, index - last),
      }))
      .filter(({ steps, known }) => steps > 0 && (!known || !own.includes(known)))
      .sort((a, b) => a.steps - b.steps);
    const context = others.filter(({ known }) => known?.id).slice(0, CONTEXT);
    context.forEach(({ known }, column) => (words[row * CONTEXT + column] = known?.id ?? 0));
    FADING.forEach((fading, view) => {
      const shares = context.map(({ steps }) => fading ** (steps - 1));
      // The extra half makes a short sentence say less.
      const sum = shares.reduce((a, b) => a + b, 0.5);
      shares.forEach((share, column) => (weights[(row * VIEWS + view) * CONTEXT + column] = share / sum));
    });

    const familiar: Familiar = {
      written: vocabulary(wordOf(written.text))?.spread ?? 0,
      wanted: vocabulary(wordOf(wanted.text))?.spread ?? 0,
      known: context.length,
      rare: others.filter(({ known, word }) => (known?.spread ?? 0) < RARE && word >= '가').length,
      unknown: others.filter(({ known, word }) => !known?.id && word >= '가').length,
      everyday: others.reduce(
        (sum, { known, steps }) => sum + (known?.isEveryday ? 0.85 ** (steps - 1) : 0),
        0,
      ),
      spread: context.reduce((sum, { known }) => sum + (known?.spread ?? 0), 0.7) / (context.length + 1),
    };
    const input = { evidence, place, familiar };
    FEATURES.forEach(({ of }, column) => (features[row * FEATURES.length + column] = Number(of(input))));
  });

  return {
    features: { data: features, dims: [rows, FEATURES.length] },
    words: { data: words, dims: [rows, CONTEXT] },
    weights: { data: weights, dims: [rows, VIEWS, CONTEXT] },
    forms: { data: forms, dims: [rows, FORMS] },
  };
}
