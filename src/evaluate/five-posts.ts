import * as v from 'valibot';
import { readAsset } from '../assets.ts';
import { LABELS } from '../decide/threshold/certify.ts';
import { KINDS } from '../terms/kinds.ts';
import { type Evaluation, runOf } from './evaluation.ts';
import type { Results } from './outcome.ts';
import { count, formatTable, parseTable, shareCell, validated } from './table.ts';

/** What became of planted drift on the certifying sites, with the habit of five posts. */
export interface FivePosts extends Readonly<Record<'embedded' | 'counting', Results>> {
  readonly model: string;
}

export const FIVE_POSTS_FILE = 'datasets/five-posts.tsv';

const orEmpty = <Value>(value: Value): v.GenericSchema<string, Value> =>
  v.pipe(
    v.literal(''),
    v.transform(() => value),
  );
const facts = v.object({ model: v.string(), keepWords: count });
const row = v.object({
  decider: v.picklist(['embedded', 'counting']),
  site: v.string(),
  text: v.string(),
  replacement: v.string(),
  expected: v.union([orEmpty(undefined), v.string()]),
  kind: v.picklist(KINDS),
  label: v.picklist(LABELS),
  probability: v.union([orEmpty(null), shareCell]),
  action: v.picklist(['fix', 'report', 'keep']),
});

export function readFivePosts(text: string = readAsset(FIVE_POSTS_FILE)): FivePosts {
  const table = parseTable(text, FIVE_POSTS_FILE, row);
  const { model, keepWords } = validated(facts, table.facts, FIVE_POSTS_FILE);
  const of = (name: string): Results => ({
    keepWords,
    outcomes: table.rows.filter(({ decider }) => decider === name),
  });
  return { model, embedded: of('embedded'), counting: of('counting') };
}

export function formatFivePosts(results: FivePosts): string {
  const rows = row.entries.decider.options.flatMap((decider) =>
    results[decider].outcomes.map((outcome) => ({ ...outcome, decider })),
  );
  const columns = Object.keys(row.entries) as (keyof typeof row.entries)[];
  return formatTable({ model: results.model, keepWords: results.embedded.keepWords }, columns, rows);
}

export function fivePostsEvaluation({ embedded, counting }: FivePosts): Evaluation {
  const runs = [runOf('embedded', embedded)];
  return { data: 'five-posts', labels: 'planted', runs, counting: runOf('counting', counting) };
}
