import { addTo, groupBy } from '../../base/grouped.ts';
import { memoize } from '../../base/memo.ts';
import type { Post } from '../../terms/post.ts';
import { sentenceAt } from '../../terms/sentence.ts';
import type { Finding } from '../types.ts';
import { type HashedSentence, contextOf, pairUp } from './context.ts';

/** One use of a word that a site has accepted. */
export interface AcceptedUse {
  readonly path: string;
  readonly word: string;
  readonly context: HashedSentence;
}

/** Passes on a post's findings, less some, or with some held back from fixing. */
export type Review = (post: Post, findings: readonly Finding[]) => readonly Finding[];

interface Use {
  readonly finding: Finding;
  readonly context: HashedSentence;
}

function usesByWord(findings: readonly Finding[]): Map<string, Use[]> {
  const uses = findings
    .filter(({ action }) => action !== 'keep')
    .map((finding) => ({ finding, context: contextOf(finding.text, finding.sentence) }));
  return groupBy(uses, ({ finding }) => finding.text.replace(/\s+/g, ' '));
}

export function acceptedOf(path: string, findings: readonly Finding[]): AcceptedUse[] {
  return [...usesByWord(findings)].flatMap(([word, uses]) =>
    uses.map(({ context }) => ({ path, word, context })),
  );
}

function partsOf(phrase: string): string[] {
  return phrase.includes(' ') ? phrase.split(' ') : [];
}

/** Every place where a post has these letters, whatever a check would say of them. */
function occurrences(post: Post, word: string): { context: HashedSentence }[] {
  return post.prose.blocks.flatMap((block) => {
    const text = block.text.replace(/\s/g, ' ');
    const found = [];
    for (let start = text.indexOf(word); start >= 0; start = text.indexOf(word, start + word.length))
      found.push({ context: contextOf(word, sentenceAt(block, { start, end: start + word.length })) });
    return found;
  });
}

/**
 * Drops the accepted findings. Each entry excuses one use, so a new copy is found. An entry follows its sentence
 * to another post once it has left its own; `postAt` reads that one, and gives nothing if it is gone.
 */
export function baselineReview(
  accepted: readonly AcceptedUse[],
  postAt: (path: string) => Post | undefined,
): Review {
  const byWord = new Map<string, Map<string, HashedSentence[]>>();
  for (const { path, word, context } of accepted) {
    const byPath = byWord.get(word) ?? new Map<string, HashedSentence[]>();
    addTo(byPath, path, context);
    byWord.set(word, byPath);
  }
  const phrasesWith = new Map<string, string[]>();
  for (const phrase of byWord.keys()) for (const part of partsOf(phrase)) addTo(phrasesWith, part, phrase);
  const departed = memoize((path: string) =>
    memoize((word: string): readonly HashedSentence[] => {
      const post = postAt(path);
      return pairUp(byWord.get(word)?.get(path) ?? [], post ? occurrences(post, word) : []).spare;
    }),
  );

  return (post, findings) => {
    const open = new Set<Finding>();
    const found = usesByWord(findings);
    const paired = memoize((word: string) =>
      pairUp(byWord.get(word)?.get(post.path) ?? [], found.get(word) ?? []),
    );
    for (const word of found.keys()) {
      // As the habit grows, a finding may move from a word to its phrase, or back.
      const rest = paired(word).unpaired;
      let unpaired = rest;
      for (const other of [...partsOf(word), ...(phrasesWith.get(word) ?? [])]) {
        const left = new Set(pairUp(paired(other).spare, rest).unpaired);
        unpaired = unpaired.filter((use) => left.has(use));
      }
      for (const [path, contexts] of byWord.get(word) ?? []) {
        if (unpaired.length === 0) break;
        const isLikelySource =
          path !== post.path && pairUp(contexts, unpaired).spare.length < contexts.length;
        if (isLikelySource) ({ unpaired } = pairUp(departed(path)(word), unpaired));
      }
      for (const { finding } of unpaired) open.add(finding);
    }
    return findings.filter((finding) => finding.action === 'keep' || open.has(finding));
  };
}
