import { readAsset } from '../assets.ts';
import { parseDataset } from '../measure/dataset.ts';
import type { LabelledWord } from '../measure/types.ts';

/** The certification houses, with the habit of 70% of their posts, and of five posts. */
export const HELD_OUT = {
  full: 'datasets/held-out.tsv',
  fivePosts: 'datasets/held-out-five-posts.tsv',
} as const;

export function loadHeldOut(which: keyof typeof HELD_OUT): LabelledWord[] {
  return parseDataset(readAsset(HELD_OUT[which]));
}
