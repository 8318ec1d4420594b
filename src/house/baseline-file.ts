import { type Baseline, baselineReview, type Review } from '../baseline/baseline.ts';
import type { Post } from '../candidates/post.ts';
import { type House, isOutside, postAt } from './house.ts';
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

export function loadBaseline(house: House, reader: Reader): Review {
  const baseline = readStored(house, BASELINE_FILE);
  if (baseline === undefined) return (_, findings) => findings;
  return baselineReview(baseline, (path): Post | undefined => {
    const file = isOutside(path) ? undefined : postAt(house, path);
    const [loaded] = loadPosts(reader, file ? [postFileAt(house, file)] : [], () => {});
    return loaded?.post;
  });
}
