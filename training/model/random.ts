/** A Lehmer generator: the same figures and weights on every run. */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
}
