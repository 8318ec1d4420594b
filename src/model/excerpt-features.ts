import { strongest } from '../guides/claims.ts';
import { readingOf } from '../guides/reading.ts';
import { isForm } from '../guides/tokens.ts';
import type { Excerpt, GuideQuery } from '../guides/types.ts';

export const EXCERPT_LENGTH = 64;
export const EXCERPT_VOCABULARY = 4096;

/** FNV-1a, clear of the padding id. */
function idOf(feature: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < feature.length; index++) hash = Math.imul(hash ^ feature.charCodeAt(index), 0x01000193);
  return 1 + ((hash >>> 0) % (EXCERPT_VOCABULARY - 1));
}

/** The structure of an excerpt, with the word itself masked. The most telling features come first. */
export function excerptFeatures(excerpt: Excerpt, word: GuideQuery): string[] {
  const { claims, signs, tokens } = readingOf(excerpt, word);
  const best = strongest(claims);
  if (!best) return ['no claim'];
  const leans = [...new Set(claims.map(({ lean }) => lean))].sort();
  const features = [
    `best ${best.lean}`,
    `best ${best.lean} ${best.basis}`,
    `basis ${best.basis}`,
    `strength ${Math.floor(best.strength / 2)}`,
    `leans ${leans.join()}`,
    ...signs.flatMap((sign) => [`sign ${sign}`, `sign ${sign} ${best.basis}`]),
    ...claims.map(({ lean, basis }) => `claim ${lean} ${basis}`),
    ...tokens.flatMap((token, index) =>
      isForm(token) ? [`role ${token.role} ${best.basis}`, `next ${tokens[index + 1]?.kind.replace(/^[EHV]$/, 'form')}`] : [],
    ),
  ];
  return [...new Set(features)];
}

export function encodeExcerpt(excerpt: Excerpt, word: GuideQuery): number[] {
  return excerptFeatures(excerpt, word).slice(0, EXCERPT_LENGTH).map(idOf);
}
