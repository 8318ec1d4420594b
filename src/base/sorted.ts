/** Below 0 for a line that sorts before the prefix, and 0 for one that starts with it. `<` is slow on Hangul. */
function compareStart(line: string, prefix: string): number {
  const length = Math.min(line.length, prefix.length);
  for (let index = 0; index < length; index++) {
    const difference = line.charCodeAt(index) - prefix.charCodeAt(index);
    if (difference !== 0) return difference;
  }
  return length - prefix.length;
}

/** The lines of a sorted list that start with `prefix`. */
export function linesStartingWith(sorted: readonly string[], prefix: string): string[] {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (compareStart(sorted[middle] ?? '', prefix) < 0) low = middle + 1;
    else high = middle;
  }
  let end = low;
  while (end < sorted.length && compareStart(sorted[end] ?? '', prefix) === 0) end++;
  return sorted.slice(low, end);
}

/** The index of the last number that is at most `value` in an ascending list, or -1. Only every `stride`th counts. */
export function lastAtMost(sorted: readonly number[], value: number, stride: number = 1): number {
  let low = 0;
  let high = Math.ceil(sorted.length / stride);
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle * stride] ?? 0) <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
