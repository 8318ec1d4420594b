import { writeFileSync } from 'node:fs';
import { assetPath } from '../../src/assets.ts';
import { fnv1a } from '../../src/base/hash.ts';
import { formatJudged, type Judged, JUDGED_FILE } from '../../src/evaluate/judged.ts';

export { type Label, LABELS } from '../../src/decide/threshold/certify.ts';
export { idOf, type Judged, readJudged, type Spot, spotOf } from '../../src/evaluate/judged.ts';

/** A place in a fixed shuffle, so that a sample stays the same when others join it. */
export function lotOf(text: string): number {
  return (Math.imul(fnv1a(text), 0x9e3779b1) >>> 0) / 2 ** 32;
}

export function writeJudged(judged: Iterable<Judged>): void {
  writeFileSync(assetPath(JUDGED_FILE), formatJudged(judged));
}
