import { wordsIn } from '../../src/decide/model/vocabulary.ts';
import { readAsset } from '../../src/host.ts';
import { HAS_HANGUL } from '../../src/markdown/page.ts';
import type { Post } from '../../src/terms/post.ts';
import { seeded } from './random.ts';
import { reader } from './sites.ts';

export const WIDTH = 48;
const LEAST = { uses: 5, sites: 2 };
const EVERYDAY_USES_IN_A_SITE = 3;
const EVERYDAY: ReadonlySet<string> = new Set(readAsset('datasets/everyday.txt').match(/[가-힣]+/g));
const EPOCHS = 3;
const WINDOW = 6;
export const NEGATIVES = 5;
const SUBSAMPLING = 3e-4;
const RATE = 0.04;

/** A site's paragraphs, as the words that the model reads. */
export type SiteText = readonly (readonly string[])[];

/** Skip-gram vectors. The product of a word's `company` and a form's `forms` row says how well they go together. */
export interface Vectors {
  /** The text of the vocabulary file. */
  readonly vocabulary: string;
  readonly company: Float32Array;
  readonly forms: Float32Array;
}

export function textOf(posts: readonly Post[]): SiteText {
  const blocks = new Set(posts.flatMap(({ prose }) => prose.blocks.map(({ text }) => text)));
  return [...blocks]
    .filter((text) => HAS_HANGUL.test(text))
    .map((text) => wordsIn(text, reader.lexicon, (word) => EVERYDAY.has(word)).map(({ word }) => word));
}

function countWords(sites: readonly SiteText[]): { word: string; uses: number; sites: number }[] {
  const counts = new Map<string, { word: string; uses: number; sites: number; last: SiteText | undefined }>();
  for (const site of sites) {
    for (const word of site.flat()) {
      const count = counts.get(word) ?? { word, uses: 0, sites: 0, last: undefined };
      counts.set(word, count);
      count.uses++;
      if (count.last !== site) count.sites++;
      count.last = site;
    }
  }
  return [...counts.values()]
    .filter(({ uses, sites }) => uses >= LEAST.uses && sites >= LEAST.sites)
    .sort((a, b) => (a.word < b.word ? -1 : 1));
}

/** A listed word is not everyday after all if the sites write it all the time. */
function vocabularyText(words: ReturnType<typeof countWords>, sites: number): string {
  const everyday = new Set(EVERYDAY);
  const rows = words.map(({ word, uses, sites: spread }, index) => {
    const mark = everyday.delete(word) && uses <= EVERYDAY_USES_IN_A_SITE * sites ? '\te' : '';
    return `${word}\t${index + 1}\t${(spread / sites).toFixed(2)}${mark}\n`;
  });
  return [...rows, ...Array.from(everyday, (word) => `${word}\t0\t0\te\n`)].sort().join('');
}

/** One step of negative sampling: `step` gathers what the context word's own vector is to move by. */
function learnPair(
  company: Float32Array,
  word: number,
  forms: Float32Array,
  form: number,
  label: number,
  rate: number,
  step: Float32Array,
): void {
  let product = 0;
  for (let at = 0; at < WIDTH; at++) product += (company[word + at] as number) * (forms[form + at] as number);
  const error = rate * (label - 1 / (1 + Math.exp(-product)));
  for (let at = 0; at < WIDTH; at++) {
    (step[at] as number) += error * (forms[form + at] as number);
    (forms[form + at] as number) += error * (company[word + at] as number);
  }
}

export function trainVectors(sites: readonly SiteText[]): Vectors {
  const random = seeded(1);
  const words = countWords(sites);
  const ids = new Map(words.map(({ word }, index) => [word, index + 1]));
  const all = words.reduce((sum, { uses }) => sum + uses, 0);
  const chanceKept = [0, ...words.map(({ uses }) => Math.sqrt((SUBSAMPLING * all) / uses))];
  const noise = Int32Array.from(
    words.flatMap(({ uses }, index) => Array<number>(Math.round(uses ** 0.75)).fill(index + 1)),
  );
  // Shuffled, or the last site would have the last word.
  const paragraphs = sites
    .flat()
    .map((paragraph) => ({ order: random(), ids: paragraph.flatMap((word) => ids.get(word) ?? []) }))
    .sort((a, b) => a.order - b.order);

  const size = (words.length + 1) * WIDTH;
  const company = Float32Array.from({ length: size }, (_, at) => (at < WIDTH ? 0 : (random() - 0.5) / WIDTH));
  const forms = new Float32Array(size);
  const step = new Float32Array(WIDTH);
  for (let done = 0; done < EPOCHS * paragraphs.length; done++) {
    const rate = RATE * Math.max(0.02, 1 - done / (EPOCHS * paragraphs.length));
    const kept =
      paragraphs[done % paragraphs.length]?.ids.filter((id) => random() < (chanceKept[id] ?? 0)) ?? [];
    kept.forEach((form, middle) => {
      const reach = 1 + Math.floor(random() * WINDOW);
      for (let at = Math.max(0, middle - reach); at < Math.min(kept.length, middle + reach + 1); at++) {
        if (at === middle) continue;
        const word = (kept[at] as number) * WIDTH;
        step.fill(0);
        learnPair(company, word, forms, form * WIDTH, 1, rate, step);
        for (let draw = 0; draw < NEGATIVES; draw++)
          learnPair(
            company,
            word,
            forms,
            (noise[Math.floor(random() * noise.length)] as number) * WIDTH,
            0,
            rate,
            step,
          );
        for (let unit = 0; unit < WIDTH; unit++) (company[word + unit] as number) += step[unit] as number;
      }
    });
  }
  return { vocabulary: vocabularyText(words, sites.length), company, forms };
}
