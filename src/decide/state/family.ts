import { englishKey } from '../../base/english-key.ts';

const ENDINGS = ['', 'e', 's', 'es', 'ed', 'er', 'ers', 'or', 'ors', 'ing', 'ion', 'ions', 'ation', 'ment'];
export const SHORTEST_ROOT = 3;

/** The keys of a term's likely relatives: load and loading for loader, and each word of a phrase. */
export function familyOf(english: string): string[] {
  const key = englishKey(english);
  const parts = english.toLowerCase().split(/[ -]/);
  const family = new Set(parts.length > 1 ? parts : []);
  for (const ending of ENDINGS) {
    if (!key.endsWith(ending) || key.length - ending.length < SHORTEST_ROOT) continue;
    const root = key.slice(0, key.length - ending.length);
    const last = root.slice(-1);
    for (const form of [root, root.endsWith(last + last) ? root.slice(0, -1) : root + last]) {
      for (const other of ENDINGS) family.add(form + other);
    }
  }
  family.delete(key);
  return [...family];
}
