import { existsSync } from 'node:fs';
import * as v from 'valibot';
import { assetPath, readAsset } from '../assets.ts';
import { memoize } from '../base/memo.ts';
import type { Proposal } from '../decide/examine.ts';
import { type Label, LABELS } from '../decide/threshold/certify.ts';
import { lineIndex } from '../markdown/lines.ts';
import type { Post } from '../terms/post.ts';
import { countCell, formatTable, parseTable } from './table.ts';

/** A proposal as the datasets name it. They hold no sentences. */
export interface Spot {
  readonly site: string;
  readonly path: string;
  readonly line: number;
  readonly column: number;
  readonly text: string;
  readonly replacement: string;
}

export interface Judged extends Spot {
  readonly label: Label;
  readonly why: string;
}

export const JUDGED_FILE = 'datasets/judged.tsv';

export const SPOT_CELLS = {
  site: v.string(),
  path: v.string(),
  line: countCell,
  column: countCell,
  text: v.string(),
  replacement: v.string(),
};
export const LABEL_CELLS = { label: v.picklist(LABELS), why: v.string() };
const row = v.object({ ...SPOT_CELLS, ...LABEL_CELLS });

const linesOf = memoize((post: Post) => lineIndex(post.source), 16);

export function spotOf(site: string, post: Post, { occurrence, evidence }: Proposal): Spot {
  const { line, column } = linesOf(post).pointAt(occurrence.block.locate(occurrence).start);
  return { site, path: post.path, line, column, text: occurrence.text, replacement: evidence.wanted.text };
}

export function idOf({ site, path, line, column, text, replacement }: Spot): string {
  return [site, path, line, column, text, replacement].join('\t');
}

/** The labels of the training sites, which only a clone has: the package leaves them out. */
export function readJudged(): Map<string, Judged> {
  if (!existsSync(assetPath(JUDGED_FILE))) return new Map();
  const { rows } = parseTable(readAsset(JUDGED_FILE), JUDGED_FILE, row);
  return new Map(rows.map((each) => [idOf(each), each]));
}

export function formatJudged(judged: Iterable<Judged>): string {
  return formatTable({}, Object.keys(row.entries) as (keyof Judged)[], judged);
}
