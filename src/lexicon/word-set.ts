/** A multiplicative hash that mixes after each code unit, since Hangul syllables differ in few bits. */
export function wordHash(word: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < word.length; index++) {
    hash = Math.imul(hash ^ word.charCodeAt(index), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash >>> 0;
}

/** A set stored as the sorted hashes of its words needs no parsing. It takes about 1 stranger in 10,000 for a member. */
export function hasWord(hashes: Uint32Array, word: string): boolean {
  const hash = wordHash(word);
  let low = 0;
  let high = hashes.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((hashes[middle] ?? 0) < hash) low = middle + 1;
    else high = middle;
  }
  return hashes[low] === hash;
}
