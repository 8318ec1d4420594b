import { groupedBy } from '../../src/base/grouped.ts';
import type { Strata } from '../../src/decide/threshold/operating-point.ts';
import { STRATA, type Stratum } from '../../src/decide/types.ts';
import { verdictOn } from '../../src/decide/verdict.ts';
import { DEFAULT_CONFIG } from '../../src/project/config/config.ts';
import { table } from '../../src/report/layout.ts';
import type { Example } from './examples.ts';
import { drawn, SCENES } from './scenes.ts';

export const DEVELOPMENT_FILE = 'datasets/development.json';

type Share = readonly [right: number, all: number];

/** What cross-validation on the development sites chose, before any certifying site is scored. */
export interface Development {
  readonly strata: Strata;
  readonly crossValidated: Readonly<Record<Stratum, Readonly<Record<'fixes' | 'warnings', Share>>>>;
}

export type Scored = Example & { readonly score: number };

const GRID = Array.from({ length: 80 }, (_, step) => (20 + step) / 100);
/** Other sites will do a little worse, and a bound lies above the rate. */
const FIXES = { right: 0.95, wrong: 0.015 };
const OWN_FIXES: Partial<Record<Stratum, typeof FIXES>> = {
  // The commonest fix and the least needed. Its margin lets the two below decide more within the bound on all fixes.
  spacing: { ...FIXES, right: 0.975 },
  spelling: { ...FIXES, right: 0.94 },
  'to-english': { ...FIXES, right: 0.935 },
  // Judges differ on which terms have settled in Korean, and the author has asked for English.
  general: { right: 0.905, wrong: 0.025 },
  // A rule's place is labelled for its sense alone, so there nearly every fault is a wrong one.
  rule: { right: 0.94, wrong: 0.06 },
};
/** No edit is made that the model itself thinks this likely to annoy. */
const LEAST_FIX = 0.6;
const WARNINGS_RIGHT = 0.8;
/** Drafts drift most in these two, and there over three in four of such warnings are right. Published posts do worse. */
const REPORTED_FROM: Partial<Record<Stratum, number>> = { 'to-english': 0.6, spelling: 0.6 };
const LEAST_SAMPLE = 30;

export const shareOf = <Item>(items: readonly Item[], test: (item: Item) => boolean): number =>
  items.filter(test).length / items.length;

const isRight = ({ label }: Example): boolean => label === 'right';
export const isJudged = ({ source }: Example): boolean => SCENES.some((scene) => scene === source);

/** Past the fixed checks, which every model gets. */
export function isFixable({ state: { evidence, place } }: Example): boolean {
  const { isKept, doubt } = verdictOn(
    evidence,
    1,
    { temperature: 1, fix: 0, report: 0 },
    DEFAULT_CONFIG.checks,
  );
  return !isKept && !doubt && !place.isCited && (place.block === 'paragraph' || place.block === 'cell');
}

/** One of them for each site, scene and term. */
function bySiteAndTerm(examples: readonly Scored[]): Scored[] {
  return groupedBy(
    examples,
    ({ group, source, state }) => `${group}\t${source}\t${state.evidence.term}`,
  ).flatMap((each) => drawn(each, 1, ({ state }) => state.place.sentence));
}

export function fixesAt(scored: readonly Scored[], threshold: number): Scored[] {
  return bySiteAndTerm(scored.filter((each) => isJudged(each) && each.score >= threshold && isFixable(each)));
}

function developed(
  scored: readonly Scored[],
  stratum: Stratum,
): Strata[Stratum] & Development['crossValidated'][Stratum] {
  const aim = OWN_FIXES[stratum] ?? FIXES;
  const isPrecise = (fixes: readonly Scored[]): boolean =>
    fixes.length >= LEAST_SAMPLE &&
    shareOf(fixes, isRight) >= aim.right &&
    shareOf(fixes, ({ label }) => label === 'wrong') <= aim.wrong;
  const fix =
    GRID.find((threshold) => threshold >= LEAST_FIX && isPrecise(fixesAt(scored, threshold))) ?? null;
  const unfixed = scored.filter((each) => !(each.score >= (fix ?? Infinity) && isFixable(each)));
  const warningsAt = (least: number): Scored[] =>
    bySiteAndTerm(unfixed.filter(({ score }) => score >= least));
  const report = Math.min(
    fix ?? 1,
    REPORTED_FROM[stratum] ?? 1,
    GRID.find((least) => shareOf(warningsAt(least), isRight) >= WARNINGS_RIGHT) ?? 1,
  );
  const counted = (some: readonly Scored[]): Share => [some.filter(isRight).length, some.length];
  return {
    fix,
    report,
    fixes: counted(fixesAt(scored, fix ?? Infinity)),
    warnings: counted(warningsAt(report)),
  };
}

export function developmentOf(scored: readonly Scored[]): Development {
  const all = STRATA.map(
    (stratum) =>
      [
        stratum,
        developed(
          scored.filter((each) => isJudged(each) && each.state.evidence.stratum === stratum),
          stratum,
        ),
      ] as const,
  );
  return {
    strata: Object.fromEntries(all.map(([name, { fix, report }]) => [name, { fix, report }])) as Strata,
    crossValidated: Object.fromEntries(
      all.map(([name, { fixes, warnings }]) => [name, { fixes, warnings }]),
    ) as Development['crossValidated'],
  };
}

export function developmentTable({ strata, crossValidated }: Development): string {
  const rows = STRATA.map((name) => {
    const [{ fix, report }, { fixes, warnings }] = [strata[name], crossValidated[name]];
    return [name, `${fix}`, fixes.join(' of '), `${report}`, warnings.join(' of ')];
  });
  return table([['', 'fix from', 'right', 'report from', 'right'], ...rows]);
}
