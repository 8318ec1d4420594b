import { readFileSync, writeFileSync } from 'node:fs';
import { assetPath } from '../../src/assets.ts';
import { fnv1a } from '../../src/base/hash.ts';
import { memoize } from '../../src/base/memo.ts';
import type { Proposal } from '../../src/decide/examine.ts';
import { lineIndex } from '../../src/markdown/lines.ts';
import type { Post } from '../../src/terms/post.ts';

export const LABELS = ['right', 'unwanted', 'wrong'] as const;
export type Label = (typeof LABELS)[number];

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

const JUDGED_FILE = 'datasets/judged.tsv';
const COLUMNS = ['site', 'path', 'line', 'column', 'text', 'replacement', 'label', 'why'] as const;

const linesOf = memoize((post: Post) => lineIndex(post.source), 16);

export function spotOf(site: string, post: Post, { occurrence, evidence }: Proposal): Spot {
  const { line, column } = linesOf(post).pointAt(occurrence.block.locate(occurrence).start);
  return { site, path: post.path, line, column, text: occurrence.text, replacement: evidence.wanted.text };
}

export function idOf({ site, path, line, column, text, replacement }: Spot): string {
  return [site, path, line, column, text, replacement].join('\t');
}

/** A place in a fixed shuffle, so that a sample stays the same when others join it. */
export function lotOf(text: string): number {
  return (Math.imul(fnv1a(text), 0x9e3779b1) >>> 0) / 2 ** 32;
}

export function readJudged(): Map<string, Judged> {
  const [, ...rows] = readFileSync(assetPath(JUDGED_FILE), 'utf8').trimEnd().split('\n');
  const judged = rows.map((row): Judged => {
    const [site = '', path = '', line, column, text = '', replacement = '', label, why = ''] =
      row.split('\t');
    return {
      site,
      path,
      line: Number(line),
      column: Number(column),
      text,
      replacement,
      label: label as Label,
      why,
    };
  });
  return new Map(judged.map((each) => [idOf(each), each]));
}

export function writeJudged(judged: Iterable<Judged>): void {
  const rows = Array.from(judged, (each) => COLUMNS.map((column) => each[column]).join('\t'));
  writeFileSync(assetPath(JUDGED_FILE), `${[COLUMNS.join('\t'), ...rows.sort()].join('\n')}\n`);
}
