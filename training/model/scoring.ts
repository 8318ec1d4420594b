/** The chance that a right proposal outscores one that is not. */
export function areaUnderCurve(
  scored: readonly { readonly score: number; readonly isRight: boolean }[],
): number {
  const sorted = scored.toSorted((a, b) => a.score - b.score);
  let [below, wins, rights] = [0, 0, 0];
  for (let start = 0, end = 0; start < sorted.length; start = end) {
    while (sorted[end]?.score === sorted[start]?.score && end < sorted.length) end++;
    const tied = sorted.slice(start, end);
    const right = tied.filter(({ isRight }) => isRight).length;
    wins += right * (below + (tied.length - right) / 2);
    below += tied.length - right;
    rights += right;
  }
  return wins / (rights * below);
}
