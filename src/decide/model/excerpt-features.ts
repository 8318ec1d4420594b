import { strongest } from '../../style/guides/claims.ts';
import { readingOf } from '../../style/guides/reading.ts';
import { isAboutSpelling } from '../../style/guides/relevance.ts';
import { isForm } from '../../style/guides/tokens.ts';
import type { Excerpt, GuideQuery } from '../../style/guides/types.ts';

export const EXCERPT_LENGTH = 64;
export const EXCERPT_VOCABULARY = 4096;

/** FNV-1a, clear of the padding id. */
function idOf(feature: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < feature.length; index++)
    hash = Math.imul(hash ^ feature.charCodeAt(index), 0x01000193);
  return 1 + ((hash >>> 0) % (EXCERPT_VOCABULARY - 1));
}

/** The structure of an excerpt, with the word itself masked. The most telling features come first. */
export function excerptFeatures(excerpt: Excerpt, word: GuideQuery): string[] {
  const reading = readingOf(excerpt, word);
  const { claims, signs, tokens } = reading;
  const best = strongest(claims);
  if (!best || !isAboutSpelling(reading)) return ['not about spelling'];
  const rival = strongest(claims.filter(({ lean }) => lean !== best.lean));
  const features = [
    `best ${best.lean}`,
    `best ${best.lean} ${best.basis}`,
    `strays ${Math.min(best.strays, 3)} ${best.basis}`,
    `rival ${rival ? Math.min(Math.floor(best.strength - rival.strength), 2) : 'none'}`,
    ...claims.filter(({ strength }) => strength > 3).map(({ lean, basis }) => `claim ${lean} ${basis}`),
    ...signs.flatMap((sign) => [`sign ${sign}`, `sign ${sign} ${best.basis}`]),
    ...tokens.filter(isForm).map(({ role }) => `role ${role}`),
  ];
  return [...new Set(features)];
}

export function encodeExcerpt(excerpt: Excerpt, word: GuideQuery): number[] {
  return excerptFeatures(excerpt, word).slice(0, EXCERPT_LENGTH).map(idOf);
}
