/** A multiplicative hash that mixes after each code unit, since Hangul syllables differ in few bits. */
export function hashOf(text: string, start: number, end: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let index = start; index < end; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

export function wordHash(word: string): number {
  return hashOf(word, 0, word.length) >>> 0;
}

/** A set stored as the sorted hashes of its words needs no parsing. It takes about 1 stranger in 10,000 for a member. */
export function hasWord(hashes: Uint32Array, word: string): boolean {
  const hash = wordHash(word);
  // Hashes are spread evenly, so a hash tells where to look. Two corrections come within a few places of it.
  const step = hashes.length / 2 ** 32;
  let at = Math.floor(hash * step);
  for (let round = 0; round < 2; round++)
    at = Math.max(0, Math.min(hashes.length - 1, at + Math.floor((hash - (hashes[at] ?? 0)) * step)));
  while (at > 0 && (hashes[at] ?? 0) > hash) at--;
  while (at < hashes.length - 1 && (hashes[at] ?? 0) < hash) at++;
  return hashes[at] === hash;
}
