import { fnv1a } from '../base/hash.ts';

const HABIT_SHARE = 0.7;

/** FNV-1a with a final mix, since paths differ mostly at their ends. */
function hashOf(text: string): number {
  let hash = fnv1a(text);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return (hash ^ (hash >>> 13)) >>> 0;
}

export function shuffled<Item>(items: readonly Item[], nameOf: (item: Item) => string, seed: number): Item[] {
  return items
    .map((item) => ({ item, hash: hashOf(`${seed}:${nameOf(item)}`) }))
    .sort((a, b) => a.hash - b.hash)
    .map(({ item }) => item);
}

/** Habit comes from one part and labels from the other, or the labels would be circular. */
export function splitPosts<Item extends { readonly path: string }>(
  posts: readonly Item[],
  seed: number = 0,
): { habitPosts: Item[]; labelPosts: Item[] } {
  const order = shuffled(posts, (post) => post.path, seed);
  const cut = Math.min(Math.round(HABIT_SHARE * order.length), order.length - 1);
  return { habitPosts: order.slice(0, cut), labelPosts: order.slice(cut) };
}
