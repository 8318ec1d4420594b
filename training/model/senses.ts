import { once } from '../../src/base/memo.ts';
import { examine } from '../../src/decide/examine.ts';
import type { State } from '../../src/decide/types.ts';
import { readAsset } from '../../src/host.ts';
import { compileRules } from '../../src/style/rules/compile.ts';
import type { Post } from '../../src/terms/post.ts';
import type { Example } from './examples.ts';
import { seeded } from './random.ts';
import { knowledgeOf, reader, underGuide } from './sites.ts';

/** A small site that writes one word in English, and drafts that have its Hangul in that sense or in another. */
export interface SenseSite {
  readonly hangul: string;
  readonly english: string;
  readonly posts: readonly Post[];
  readonly drafts: readonly { readonly post: Post; readonly isSameSense: boolean }[];
}

const POSTS = { least: 5, most: 16 };

export function senseSites(part: 'training' | 'held-out', seed: number = 1): SenseSite[] {
  const random = seeded(seed);
  const rows = readAsset(`datasets/senses/${part}.tsv`)
    .trimEnd()
    .split('\n')
    .map((row) => row.split('\t'));
  return [...new Set(rows.map(([hangul = '']) => hangul))].map((hangul) => {
    const own = rows.filter(([word]) => word === hangul);
    const sentences = (role: string): string[] =>
      own.flatMap(([, , each, sentence = '']) => (each === role ? [`${sentence}\n`] : []));
    const size = POSTS.least + Math.floor(random() * (POSTS.most - POSTS.least));
    const posts = Array.from({ length: size }, (_, index) => {
      const source = sentences('site')
        .filter((_, place) => place === index % 3 || random() < 0.7)
        .join('\n');
      return reader.readPost({ path: `${index}.md`, source });
    });
    const drafts = ['same', 'other'].flatMap((role) =>
      sentences(role).map((source) => ({
        post: reader.readPost({ path: 'draft.md', source }),
        isSameSense: role === 'same',
      })),
    );
    return { hangul, english: own[0]?.[1] ?? '', posts, drafts };
  });
}

/** Sentences in which a form that a rule replaces has the rule's meaning, or another. */
export function ruleSentences(): { form: string; use: string; isSameSense: boolean; sentence: string }[] {
  const [, ...rows] = readAsset('datasets/senses/rules.tsv').trimEnd().split('\n');
  return rows.map((row) => {
    const [form = '', use = '', sense, sentence = ''] = row.split('\t');
    return { form, use, isSameSense: sense === 'same', sentence };
  });
}

/** Most of the written sentences have another sense, and few real ones do. */
const OTHER_SENSE_WEIGHT = 0.15;

function senseExample(
  group: string,
  { evidence, place }: State,
  isSameSense: boolean,
  other: number,
): Example {
  const outcome = isSameSense
    ? ({ label: 'right', weight: 1 } as const)
    : ({ label: 'wrong', fault: 'place', weight: other } as const);
  return { group, source: 'senses', state: { evidence, place }, ...outcome };
}

const newSite = once(() => knowledgeOf([]));

export function senseExamples(): Example[] {
  const byHabit = senseSites('training').flatMap(({ hangul, english, posts, drafts }) => {
    const knowledge = knowledgeOf(posts);
    const guided = underGuide(
      knowledgeOf([]),
      'guide.csv',
      `원문,번역,금지\n${english},${english},${hangul}\n`,
    );
    return drafts.flatMap(({ post, isSameSense }) =>
      [knowledge, guided].flatMap((known) =>
        examine(known, post)
          .proposals.filter(
            ({ evidence }) => evidence.written.text === hangul && evidence.scripts.wanted === 'english',
          )
          .slice(0, 1)
          .map((state) => senseExample(hangul, state, isSameSense, OTHER_SENSE_WEIGHT)),
      ),
    );
  });
  const byRule = ruleSentences().flatMap(({ form, use, isSameSense, sentence }) => {
    const rules = compileRules([{ terms: [{ use, not: [form], origin: '' }], keep: [] }], reader.lexicon);
    const [state] = examine(
      { ...newSite(), rules },
      reader.readPost({ path: 'draft.md', source: sentence }),
    ).senseChecks;
    return state ? senseExample(form, state, isSameSense, 0.5) : [];
  });
  return [...byHabit, ...byRule];
}
