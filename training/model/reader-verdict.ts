import type { Excerpt, GuideQuery } from '../../src/style/guides/types.ts';
import { encodeExcerpt } from '../../src/decide/model/excerpt-features.ts';
import { readExcerpt, STANCES, type ReaderWeights } from '../../src/decide/model/excerpt-reader.ts';
import type { Stance } from '../../src/decide/model/types.ts';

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
