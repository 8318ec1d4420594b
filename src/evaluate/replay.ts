import { readdirSync, readFileSync } from 'node:fs';
import { judge } from '../check.ts';
import { inputsOf } from '../decide/model/inputs.ts';
import { vocabularyOf } from '../decide/model/vocabulary.ts';
import { type Basis, BASIS_PARTS } from '../decide/threshold/certify.ts';
import { UNCERTIFIED } from '../decide/threshold/operating-point.ts';
import type { State } from '../decide/types.ts';
import { assetPath, readAsset, readAssetBytes, sha256 } from '../host.ts';
import { embeddedModel, VOCABULARY_FILE } from '../runtime/embedded.ts';
import type { Evaluation } from './evaluation.ts';
import { readSentences } from './sentences.ts';
import { habitOfPosts, openBareSite } from './sites.ts';

type Stored = Evaluation & { readonly basis: Basis };

/** Figures that were taken on the certifying sites, whose posts do not ship. */
export interface StoredResults {
  readonly fivePosts: Stored;
  /** By rising budget, from 0. */
  readonly heldOut: readonly (Stored & { readonly errorBudget: number })[];
}

export const RESULTS_FILE = 'datasets/results.json';

const HABIT_POSTS = 8;
const DRAFTS = 5;
/** `$` is the sentence, and `@` its term. */
const BLOCKS = ['$', '$', '$', '## $', '- **$**', '> $', '| $ |\n| - |', '[$](/@)', '$ `@`'];

const digestOf = (...parts: (string | Uint8Array)[]): string => sha256(...parts).slice(0, 16);

/** A site made of the shipped sentences: posts that write each form as often as its state says, and drafts. */
function probePosts(): string[][] {
  const states = readSentences().map(({ state }) => state);
  const habit = Array.from({ length: HABIT_POSTS }, (_, post) =>
    states.flatMap(({ evidence: { written, wanted }, place: { sentence, at } }) =>
      [written, wanted]
        .filter(({ posts }) => post < posts)
        .map(({ text }) => sentence.slice(0, at) + text + sentence.slice(at + written.text.length)),
    ),
  );
  const drafts = Array.from({ length: DRAFTS }, (_, draft) =>
    states
      .filter((_state, index) => index % DRAFTS === draft)
      .map(({ evidence, place }, index) =>
        (BLOCKS[index % BLOCKS.length] ?? '').replace(/[$@]/g, (sign) =>
          sign === '$' ? place.sentence : evidence.term,
        ),
      ),
  );
  return [...habit, ...drafts];
}

/** Every row that the graph is given on that site, and for the shipped states, which have guides. Order does not count. */
async function featuresDigest(): Promise<string> {
  const sources = probePosts().map((blocks, index) => ({ path: `${index}.md`, source: blocks.join('\n\n') }));
  const site = openBareSite('probe', sources);
  const vocabulary = vocabularyOf(() => readAssetBytes(VOCABULARY_FILE));
  const rows: string[] = [];
  async function score(states: readonly State[]): Promise<number[]> {
    const inputs = Object.entries(inputsOf(states, vocabulary, site.lexicon)).sort(([a], [b]) =>
      a < b ? -1 : 1,
    );
    return states.map((_, row) => {
      const cells = inputs.map(([, { data }]) => {
        const width = data.length / states.length;
        return data.subarray(row * width, (row + 1) * width).join();
      });
      rows.push(cells.join(' '));
      return 0;
    });
  }
  await score(readSentences().map(({ state }) => state));
  const decider = { model: { ...embeddedModel({}), score }, operatingPoint: () => UNCERTIFIED };
  await judge({ ...site, ...decider, habit: habitOfPosts(site.posts) }, site.posts);
  return digestOf(rows.sort().join('\n'));
}

/** What a score would rest on today. It goes by data and behaviour, so a refactoring keeps it. No check computes it. */
export async function currentBasis(): Promise<Basis> {
  const tables = readdirSync(assetPath('model')).filter((name) => /^lexicon.*(?<!LICENSE)$/.test(name));
  return {
    model: embeddedModel({}).identity().model,
    lexicon: digestOf(...tables.sort().map((name) => readFileSync(assetPath(`model/${name}`)))),
    features: await featuresDigest(),
  };
}

/** Runs no model. It says which of the things that the figures rest on have changed since. */
export async function replay(name: 'held-out' | 'five-posts', errorBudget: number): Promise<Evaluation> {
  const { fivePosts, heldOut } = JSON.parse(readAsset(RESULTS_FILE), (_, value: unknown) =>
    value === 'NaN' ? Number.NaN : value,
  ) as StoredResults;
  const stored =
    name === 'five-posts'
      ? fivePosts
      : (heldOut.findLast((each) => each.errorBudget <= errorBudget) as Stored);
  const now = await currentBasis();
  return { ...stored, stale: BASIS_PARTS.filter((part) => stored.basis[part] !== now[part]) };
}
