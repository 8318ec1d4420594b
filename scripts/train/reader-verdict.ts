import type { Excerpt, GuideQuery } from '../../src/guides/types.ts';
import { encodeExcerpt } from '../../src/model/excerpt-features.ts';
import { readExcerpt, STANCES, type ReaderWeights } from '../../src/model/excerpt-reader.ts';
import type { Stance } from '../../src/model/types.ts';

export function stanceOf(weights: ReaderWeights, excerpt: Excerpt, word: GuideQuery): Stance {
  const chances = readExcerpt(weights, encodeExcerpt(excerpt, word));
  return STANCES[chances.indexOf(Math.max(...chances))] ?? 'silent';
}

/** What the first excerpt that is not silent asks for. */
export function verdictOf(weights: ReaderWeights, excerpts: readonly Excerpt[], word: GuideQuery): Stance {
  return (
    excerpts.map((excerpt) => stanceOf(weights, excerpt, word)).find((stance) => stance !== 'silent') ??
    'silent'
  );
}
