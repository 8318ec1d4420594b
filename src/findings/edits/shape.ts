import { visit } from 'unist-util-visit';
import type { Span } from '../../base/span.ts';
import { traceProse } from '../../markdown/extract.ts';
import { lastAtMost } from '../../base/sorted.ts';
import { endOf, startOf, type TreeNode } from '../../markdown/tree.ts';
import type { Parse, Syntax } from '../../markdown/types.ts';

/** A node of the tree or a construct of a dialect: anything in a file but its words. */
export interface Part extends Span {
  readonly what: string;
}

export interface Shape {
  readonly parts: readonly Part[];
  /** Whether a span lies in one run of prose that has no lock. */
  readonly isEditable: (span: Span) => boolean;
}

export function shapeOf(source: string, syntax: Syntax, parse: Parse): Shape {
  const tree = parse(source, syntax, 'targets');
  const { constructs, editable } = traceProse(tree, source, syntax);
  // A path is known by its looks alone: no renderer treats one as syntax.
  const parts = constructs
    .filter((construct) => !construct.isName && construct.end > construct.start)
    .map(({ start, end, reads }) => ({ start, end, what: `reads ${reads}` }));
  visit(tree, (node: TreeNode) => {
    if (node.type === 'text') return;
    const target = node.url ?? node.identifier ?? '';
    parts.push({ start: startOf(node), end: endOf(node), what: `${node.type} ${target}` });
  });
  const starts = editable.map(({ start }) => start);
  return {
    parts,
    isEditable: ({ start, end }) => start <= end && end <= (editable[lastAtMost(starts, start)]?.end ?? -1),
  };
}

/** Offsets in the text that is left when some ordered spans are cut out: the same before and after editing. */
export function offsetsWithout(cuts: readonly Span[]): (offset: number) => number {
  const starts = cuts.map(({ start }) => start);
  let total = 0;
  const cutThrough = cuts.map(({ start, end }) => (total += end - start));
  return (offset) => {
    const index = lastAtMost(starts, offset);
    return Math.max(offset, cuts[index]?.end ?? 0) - (cutThrough[index] ?? 0);
  };
}

/** The parts that only one of two texts has, at offsets that leave the edited spans out. */
export function changedParts(
  before: Shape,
  removed: readonly Span[],
  after: Shape,
  inserted: readonly Span[],
): Span[] {
  const [old, fresh] = [offsetsWithout(removed), offsetsWithout(inserted)];
  const isUnmoved = ({ start, end, what }: Part, index: number): boolean => {
    const other = after.parts[index];
    return what === other?.what && old(start) === fresh(other.start) && old(end) === fresh(other.end);
  };
  // The usual case, which needs no keys.
  if (before.parts.length === after.parts.length && before.parts.every(isUnmoved)) return [];

  const balances = new Map<string, Span & { balance: number }>();
  const count = ({ parts }: Shape, shared: typeof old, step: number): void => {
    for (const part of parts) {
      const start = shared(part.start);
      const end = shared(part.end);
      const key = `${start} ${end} ${part.what}`;
      const balance = (balances.get(key)?.balance ?? 0) + step;
      if (balance === 0) balances.delete(key);
      else balances.set(key, { start, end, balance });
    }
  };
  count(before, old, 1);
  count(after, fresh, -1);
  return [...balances.values()];
}
