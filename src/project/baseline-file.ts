import { type Baseline, baselineReview, type Review } from '../findings/baseline/baseline.ts';
import type { Post } from '../terms/post.ts';
import { type Site, isOutside, postAt } from './site.ts';
import { postFileAt } from './post-files.ts';
import { loadPosts, type Reader } from './reading.ts';
import { isRecord, readStored, type StoredFormat } from './stored-file.ts';

function areContexts(value: unknown): boolean {
  return Array.isArray(value) && value.every((context) => typeof context === 'string');
}

export const BASELINE_FILE: StoredFormat<Baseline> = {
  path: '.gate/baseline.json',
  version: 1,
  command: 'gate baseline',
  isValid(data): data is Record<string, unknown> & Baseline {
    const { posts } = data;
    return (
      isRecord(posts) &&
      Object.values(posts).every(
        (accepted) =>
          isRecord(accepted) &&
          Object.entries(accepted).every(([word, contexts]) => word !== '' && areContexts(contexts)),
      )
    );
  },
};

export function loadBaseline(site: Site, reader: Reader): Review {
  const baseline = readStored(site, BASELINE_FILE);
  if (baseline === undefined) return (_, findings) => findings;
  return baselineReview(baseline, (path): Post | undefined => {
    const file = isOutside(path) ? undefined : postAt(site, path);
    const [loaded] = loadPosts(reader, file ? [postFileAt(site, file)] : [], () => {});
    return loaded?.post;
  });
}
