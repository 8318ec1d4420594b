import type { Column, Row } from './network.ts';
import { seeded } from './random.ts';

const TREES = 320;
const LEAVES = 20;
const RATE = 0.05;
const BINS = 64;
const LEAST_ROWS = 20;
const SHRINKAGE = 5;
/** The share of the columns that a node may split on. */
const COLUMN_SHARE = 0.25;

/** A row goes to `low` if its value is at most the cut. The leaves of all trees sum to a logit. */
export interface Tree {
  value: number;
  split?: { readonly column: number; readonly cut: number; readonly low: Tree; readonly high: Tree };
}

interface Binned extends Column {
  readonly column: number;
  readonly cuts: readonly number[];
  readonly bins: Uint8Array;
}

/** A leaf that may still be split. Its bounds keep every column's effect in its direction. */
interface Leaf {
  readonly tree: Tree;
  readonly rows: Int32Array;
  readonly bounds: readonly [least: number, most: number];
  readonly best?: {
    readonly gain: number;
    readonly on: Binned;
    readonly bin: number;
    readonly middle: number;
  };
}

function binned(rows: readonly Row[], given: Column, column: number): Binned {
  const sorted = Float32Array.from(rows, ({ values }) => values[column] ?? 0).sort();
  const distinct = [...new Set(sorted)];
  const edges = new Set(
    Array.from({ length: BINS - 1 }, (_, bin) => sorted[Math.floor((bin * sorted.length) / (BINS - 1))] ?? 0),
  );
  // Halfway to the next value, so that rounding in another runtime cannot move a count across a cut.
  const cuts = distinct
    .slice(0, -1)
    .flatMap((value, at) => (edges.has(value) ? [(value + (distinct[at + 1] ?? value)) / 2] : []));
  const bins = Uint8Array.from(
    rows,
    ({ values }) => cuts.findLastIndex((cut) => (values[column] ?? 0) > cut) + 1,
  );
  return { ...given, column, cuts, bins };
}

function grow(
  columns: readonly Binned[],
  slopes: Float64Array,
  curves: Float64Array,
  random: () => number,
): { root: Tree; leaves: Leaf[] } {
  const [slopeIn, curveIn, rowsIn] = [new Float64Array(BINS), new Float64Array(BINS), new Float64Array(BINS)];

  function leafOf(rows: Int32Array, bounds: Leaf['bounds']): Leaf {
    const valueOf = (slope: number, curve: number): number =>
      Math.min(bounds[1], Math.max(bounds[0], -slope / (curve + SHRINKAGE)));
    const worth = (slope: number, curve: number): number =>
      -valueOf(slope, curve) * (2 * slope + (curve + SHRINKAGE) * valueOf(slope, curve));
    const slope = rows.reduce((sum, row) => sum + (slopes[row] as number), 0);
    const curve = rows.reduce((sum, row) => sum + (curves[row] as number), 0);
    let best: Leaf['best'];
    for (const on of columns.filter(() => random() < COLUMN_SHARE)) {
      for (const sums of [slopeIn, curveIn, rowsIn]) sums.fill(0);
      const { bins } = on;
      for (let at = 0; at < rows.length; at++) {
        const row = rows[at] as number;
        const bin = bins[row] as number;
        (slopeIn[bin] as number) += slopes[row] as number;
        (curveIn[bin] as number) += curves[row] as number;
        (rowsIn[bin] as number)++;
      }
      let [lowSlope, lowCurve, lowRows] = [0, 0, 0];
      for (let bin = 0; bin < on.cuts.length; bin++) {
        lowSlope += slopeIn[bin] as number;
        lowCurve += curveIn[bin] as number;
        lowRows += rowsIn[bin] as number;
        const [low, high] = [valueOf(lowSlope, lowCurve), valueOf(slope - lowSlope, curve - lowCurve)];
        if (Math.min(lowRows, rows.length - lowRows) < LEAST_ROWS || on.direction * (high - low) < 0)
          continue;
        const gain =
          worth(lowSlope, lowCurve) + worth(slope - lowSlope, curve - lowCurve) - worth(slope, curve);
        if (gain > (best?.gain ?? 1e-6)) best = { gain, on, bin, middle: (low + high) / 2 };
      }
    }
    return { tree: { value: RATE * valueOf(slope, curve) }, rows, bounds, best };
  }

  const first = leafOf(Int32Array.from(slopes.keys()), [-Infinity, Infinity]);
  let leaves = [first];
  while (leaves.length < LEAVES) {
    const leaf = leaves.reduce((a, b) => ((b.best?.gain ?? 0) > (a.best?.gain ?? 0) ? b : a));
    if (!leaf.best) break;
    const { on, bin, middle } = leaf.best;
    const [low, high] = [-1, 1].map((side) => {
      const lean = side * on.direction;
      const rows = leaf.rows.filter((row) => (on.bins[row] as number) > bin === side > 0);
      return leafOf(rows, [lean > 0 ? middle : leaf.bounds[0], lean < 0 ? middle : leaf.bounds[1]]);
    }) as [Leaf, Leaf];
    leaf.tree.split = { column: on.column, cut: on.cuts[bin] as number, low: low.tree, high: high.tree };
    leaves = [...leaves.filter((each) => each !== leaf), low, high];
  }
  return { root: first.tree, leaves };
}

/** Gradient boosting on the log loss. Trees find the corners that the networks smooth over. */
export function fitTrees(rows: readonly Row[], given: readonly Column[]): Tree[] {
  const random = seeded(3);
  const columns = given
    .map((each, column) => binned(rows, each, column))
    .filter(({ factors }) => factors.length > 0);
  const logits = new Float64Array(rows.length);
  return Array.from({ length: TREES }, () => {
    const chances = logits.map((logit) => 1 / (1 + Math.exp(-logit)));
    const slopes = chances.map(
      (chance, row) => (rows[row]?.weight ?? 0) * (chance - Number(rows[row]?.isRight)),
    );
    const curves = chances.map((chance, row) => (rows[row]?.weight ?? 0) * chance * (1 - chance));
    const { root, leaves } = grow(columns, slopes, curves, random);
    for (const { tree, rows: own } of leaves) for (const row of own) (logits[row] as number) += tree.value;
    return root;
  });
}
