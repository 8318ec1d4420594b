import { MOST } from '../../src/decide/threshold/certify.ts';
import { isOutweighed } from '../../src/decide/outweigh.ts';
import { type Kind, KINDS } from '../../src/terms/kinds.ts';
import type { Example } from './examples.ts';
import { lotOf } from './places.ts';

export const DEVELOPMENT_FILE = 'datasets/development.json';

/** What cross-validation on the training sites chose, before any certifying site is scored. */
export interface Development {
  readonly developed: number;
  readonly report: number;
  /** The thresholds to try on the certifying sites, each with how every kind's fixes did in cross-validation. */
  readonly trials: readonly {
    readonly threshold: number;
    readonly crossValidated: Record<Kind, [notRight: number, fixes: number]>;
  }[];
}

export type Scored = Example & { readonly score: number };

const FIX_THRESHOLDS = [0.88, 0.89, 0.9, 0.91, 0.92, 0.93, 0.94, 0.95, 0.96, 0.97, 0.98];
const REPORT_THRESHOLDS = [0.5, 0.55, 0.6, 0.65, 0.7, 0.75];
/** Other sites will do a little worse, and a bound lies above the rate. */
const MARGIN = 0.7;
const WARNINGS_RIGHT = 0.79;

export const shareOf = <Item>(items: readonly Item[], test: (item: Item) => boolean): number =>
  items.filter(test).length / items.length;

/** Past the fixed checks, which every model gets. */
export function isFixable({ state: { evidence, place } }: Example): boolean {
  return isOutweighed(evidence) && !place.isCited && (place.block === 'paragraph' || place.block === 'cell');
}

/** One of them for each site and term. */
function bySiteAndTerm(examples: readonly Scored[]): Scored[] {
  const shuffled = examples.toSorted((a, b) => lotOf(a.state.place.sentence) - lotOf(b.state.place.sentence));
  return [...new Map(shuffled.map((each) => [`${each.group}\t${each.state.evidence.term}`, each])).values()];
}

export function fixesAt(scored: readonly Scored[], threshold: number): Scored[] {
  return bySiteAndTerm(
    scored.filter((each) => each.source === 'judged' && each.score >= threshold && isFixable(each)),
  );
}

export function isPreciseEnough(fixes: readonly Scored[]): boolean {
  return (
    shareOf(fixes, ({ label }) => label !== 'right') <= MARGIN * MOST.notRight &&
    shareOf(fixes, ({ label }) => label === 'wrong') <= MOST.wrong
  );
}

export function developmentOf(scored: readonly Scored[]): Development {
  const developed = FIX_THRESHOLDS.find((threshold) => isPreciseEnough(fixesAt(scored, threshold)));
  if (developed === undefined) throw new Error('No threshold is precise enough in cross-validation.');
  const unfixed = scored.filter(
    (each) => each.source === 'judged' && !(each.score >= developed && isFixable(each)),
  );
  const isWorthReading = (least: number): boolean =>
    shareOf(bySiteAndTerm(unfixed.filter(({ score }) => score >= least)), ({ label }) => label === 'right') >=
    WARNINGS_RIGHT;
  const place = FIX_THRESHOLDS.indexOf(developed);
  const trials = FIX_THRESHOLDS.slice(Math.max(0, place - 2), place + 2).map((threshold) => {
    const fixes = fixesAt(scored, threshold);
    const counts = KINDS.map((kind) => {
      const own = fixes.filter(({ state }) => state.evidence.kind === kind);
      return [kind, [own.filter(({ label }) => label !== 'right').length, own.length]];
    });
    return { threshold, crossValidated: Object.fromEntries(counts) as Record<Kind, [number, number]> };
  });
  return { developed, report: REPORT_THRESHOLDS.find(isWorthReading) ?? developed, trials };
}
