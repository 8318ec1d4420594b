import type { Span } from '../../base/span.ts';

export interface Edit extends Span {
  readonly text: string;
}

export function inSourceOrder<Item extends Span>(spans: readonly Item[]): Item[] {
  return spans.toSorted((a, b) => a.start - b.start || a.end - b.end);
}

/** Splices edits, given in any order, into the source. They must not overlap. */
export function applyEdits(source: string, edits: readonly Edit[]): string {
  let result = '';
  let copied = 0;
  for (const { start, end, text } of inSourceOrder(edits)) {
    if (start < copied || end < start || end > source.length)
      throw new RangeError(`The edit at ${start}-${end} overlaps another or lies outside the source.`);
    result += source.slice(copied, start) + text;
    copied = end;
  }
  return result + source.slice(copied);
}
