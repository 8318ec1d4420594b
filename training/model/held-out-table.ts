import * as v from 'valibot';
import { at, GateError } from '../../src/base/message.ts';
import { BASIS_PARTS } from '../../src/decide/threshold/certify.ts';
import { HELD_OUT_FILE, type Judged, LABEL_CELLS, SPOT_CELLS } from '../../src/evaluate/judged.ts';
import { count, parseTable, share, validated } from '../../src/evaluate/table.ts';
import { readAsset } from '../../src/host.ts';
import { type Kind, KINDS } from '../../src/terms/kinds.ts';
import { type Measured, sampleOf } from './certification.ts';
import { formatTable } from './places.ts';

export const shareCell = v.pipe(v.string(), v.nonEmpty(), v.transform(Number), share);

export interface HeldOutRow extends Judged {
  readonly kind: Kind;
  readonly term: string;
  readonly probability: number;
  /** What `countingModel` gives the same proposal. */
  readonly counting: number;
  readonly samples: readonly string[];
}

/** Judged proposals of the certifying sites, as published. */
export type HeldOut = Measured<HeldOutRow>;

export const basisFact = v.object(v.entriesFromList(BASIS_PARTS, v.string()));
const pair = v.tuple([count, count]);
const facts = v.object({
  basis: basisFact,
  developed: share,
  report: share,
  siteForms: count,
  trials: v.array(
    v.object({
      threshold: share,
      fixed: count,
      reported: count,
      wordsPerPost: v.number(),
      crossValidated: v.optional(v.record(v.string(), pair)),
      senses: v.optional(v.object({ same: pair, other: pair })),
    }),
  ),
});
const row = v.object({
  ...SPOT_CELLS,
  kind: v.picklist(KINDS),
  term: v.string(),
  ...LABEL_CELLS,
  probability: shareCell,
  counting: shareCell,
  samples: v.pipe(
    v.string(),
    v.transform((list) => list.split(',').filter(Boolean)),
  ),
});

/** A sample that no threshold claims would drop out of the counts unseen, and its mistakes with it. */
function flawOf(heldOut: HeldOut): string | undefined {
  const { trials, developed, rows } = heldOut;
  if (!trials.some(({ threshold }) => threshold === developed)) return 'developed';
  const declared = trials.flatMap(({ threshold }) => [`fix@${threshold}`, `warning@${threshold}`]);
  const stray = rows.flatMap(({ samples }) => samples).find((sample) => !declared.includes(sample));
  const overdrawn = trials.find(
    ({ threshold, fixed, reported }) =>
      sampleOf(heldOut, 'fix', threshold).length > fixed ||
      sampleOf(heldOut, 'warning', threshold).length > reported,
  );
  return stray ?? overdrawn?.threshold.toString();
}

export function parseHeldOut(text: string): HeldOut {
  const table = parseTable(text, HELD_OUT_FILE, row);
  const heldOut = { ...validated(facts, table.facts, HELD_OUT_FILE), rows: table.rows };
  const flaw = flawOf(heldOut);
  if (flaw === undefined) return heldOut;
  throw new GateError(
    at(HELD_OUT_FILE, {
      en: `does not agree with its trials (${flaw})`,
      ko: `trials와 맞지 않는 값이 있습니다(${flaw})`,
    }),
  );
}

export function readHeldOut(): HeldOut {
  return parseHeldOut(readAsset(HELD_OUT_FILE));
}

export function formatHeldOut({ basis, rows, ...rest }: HeldOut): string {
  return formatTable({ basis, ...rest }, Object.keys(row.entries) as (keyof HeldOutRow)[], rows);
}
