import { writeFileSync } from 'node:fs';
import { fnv1a } from '../../src/base/hash.ts';
import { type Judged, JUDGED_FILE, JUDGED_ROW } from '../../src/evaluate/judged.ts';
import { assetPath } from '../../src/host.ts';

export { type Label, LABELS } from '../../src/decide/threshold/certify.ts';
export { idOf, type Judged, readJudged, type Spot, spotOf } from '../../src/evaluate/judged.ts';

/** A place in a fixed shuffle, so that a sample stays the same when others join it. */
export function lotOf(text: string): number {
  return (Math.imul(fnv1a(text), 0x9e3779b1) >>> 0) / 2 ** 32;
}

export function formatTable<Row>(
  facts: object,
  columns: readonly (keyof Row & string)[],
  rows: Iterable<Row>,
): string {
  const stated = Object.entries(facts)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `# ${name} ${typeof value === 'string' ? value : JSON.stringify(value)}`);
  const lines = Array.from(rows, (row) => columns.map((column) => row[column]).join('\t'));
  return `${[...stated, columns.join('\t'), ...lines.sort()].join('\n')}\n`;
}

export function writeJudged(judged: Iterable<Judged>): void {
  writeFileSync(
    assetPath(JUDGED_FILE),
    formatTable({}, Object.keys(JUDGED_ROW.entries) as (keyof Judged)[], judged),
  );
}
