// Makes a site of the added files, as `.gate.yml` would.
import { memoize, once } from '../../src/base/memo.ts';
import type { Gate } from '../../src/check.ts';
import { DEFAULT_CONFIG } from '../../src/project/config/config.ts';
import { presetsOf } from '../../src/project/config/parse.ts';
import { guidesOf } from '../../src/style/guides/adviser.ts';
import { habitOf, indexHabit } from '../../src/style/habit/habit.ts';
import { type TermWays, type Way, waysByTerm, writtenWays } from '../../src/style/habit/ways.ts';
import { compileRules } from '../../src/style/rules/compile.ts';
import { ruledForm } from '../../src/style/rules/in-force.ts';
import { buildTable } from '../../src/style/rules/table.ts';
import type { Post, Reader } from '../../src/terms/post.ts';
import type { SiteReport, Source } from '../protocol.ts';
import { copyAmong } from './copies.ts';
import type { Engine } from './engine.ts';
import { readSources } from './sources.ts';

export interface Site {
  readonly reader: Reader;
  readonly report: SiteReport;
  /** A post is never its own evidence, so the habit leaves out the source that is a copy of it. */
  readonly gateFor: (post: Post) => { readonly gate: Gate; readonly copy: number | undefined };
}

const MOST_SETTLED_TERMS = 60;
const REMEMBERED_HABITS = 3;

function shownTerms(all: readonly TermWays[]): TermWays[] {
  const isMixed = (term: TermWays): boolean => writtenWays(term).length > 1;
  // A Korean word that stands alone, such as 결과, shows no choice.
  const isChoice = ({ uses, script }: Way): boolean => uses > 1 && script !== 'korean';
  const settled = all.filter((term) => !isMixed(term) && term.ways.some(isChoice));
  return [...all.filter(isMixed), ...settled.slice(0, MOST_SETTLED_TERMS)];
}

export async function openSite(
  sources: readonly Source[],
  { reader, deciderFor, textOf }: Engine,
  onProgress: (share: number) => void,
): Promise<Site> {
  const read = await readSources(sources, reader, onProgress);
  const configs = read.flatMap(({ config }) => config ?? []);
  const { checks, errorBudget } = configs[0] ?? DEFAULT_CONFIG;
  const presets = configs.flatMap((config) => presetsOf(config, textOf));
  const ruleSets = [...configs, ...read.flatMap(({ glossary }) => glossary ?? []), ...presets];
  const guideFiles = read.flatMap(({ guide }) => guide ?? []);
  const guides = guideFiles.length > 0 ? guidesOf(guideFiles, reader) : undefined;
  const rules = once(() => compileRules(guides ? [...ruleSets, guides.unscanned] : ruleSets, reader.lexicon));

  const posts = read.flatMap(({ post, report: { id, path } }) => (post ? { ...post, id, path } : []));
  const habitWithout = memoize(
    (copy: number | undefined) => indexHabit(habitOf(posts.filter(({ id }) => id !== copy))),
    REMEMBERED_HABITS,
  );

  const table = buildTable(ruleSets);
  const terms = waysByTerm(
    habitWithout(undefined),
    reader.lexicon,
    (text) => ruledForm(table, text) === text,
  );
  return {
    reader,
    report: { sources: read.map(({ report }) => report), terms: shownTerms(terms) },
    gateFor({ prose }) {
      const copy = copyAmong(posts, prose)?.id;
      const gate: Gate = {
        ...reader,
        ...deciderFor(errorBudget),
        senses: deciderFor(DEFAULT_CONFIG.errorBudget),
        rules: rules(),
        guides,
        checks,
        habit: habitWithout(copy),
        review: (_, findings) => findings,
      };
      return { gate, copy };
    },
  };
}
