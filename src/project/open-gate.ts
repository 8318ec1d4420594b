import { readAsset } from '../assets.ts';
import type { GateError, Message } from '../base/message.ts';
import type { Review } from '../findings/baseline/baseline.ts';
import type { Gate } from '../findings/gate.ts';
import type { Guides } from '../style/guides/types.ts';
import type { Habit } from '../style/habit/habit.ts';
import { indexHabit } from '../style/habit/habit-index.ts';
import type { Parse } from '../markdown/types.ts';
import { compileRules } from '../style/rules/compile.ts';
import type { Rules, RuleSet } from '../style/rules/types.ts';
import { loadBaseline } from './baseline-file.ts';
import { operatingPointOf } from './calibration-file.ts';
import { glossariesOf } from './config/config.ts';
import { loadGlossary, readGuides } from './guide-files.ts';
import { readHabit, renameFinder } from './habit-file.ts';
import type { Site } from './site.ts';
import { type ModelAccess, openModel } from './open-model.ts';
import { type PostFile, TooManyFolders, trackedPosts } from './post-files.ts';
import { countHabit, loadForHabit, type Reader, withPostCache } from './reading.ts';

export interface GateOptions extends ModelAccess {
  readonly reader: Reader;
  /** Told what the user should know, though the check goes on. The same notice may come more than once. */
  readonly notify: (notice: Message) => void;
  /** Where habit is counted from when none is frozen. Left out: the tracked posts as they are on disk. */
  readonly habitFiles?: () => Iterable<PostFile>;
  /** These are parsed once for both habit and check, and a failure to read one is left for the check to report. */
  readonly toBeChecked?: readonly PostFile[];
  readonly ignoresBaseline?: boolean;
}

export interface SiteGate extends Gate {
  readonly isHabitFrozen: boolean;
  /** Drops the findings that the baseline accepts. Give it all of one post's findings at once. */
  readonly review: Review;
}

export async function loadRules(
  site: Site,
  reader: Reader,
  notify: (notice: Message) => void = () => {},
): Promise<Rules> {
  const { config } = site;
  const glossaries = glossariesOf(config);
  const ruleSets: RuleSet[] = [config];
  for (const name of glossaries) ruleSets.push(await loadGlossary(site, name, reader, notify));
  for (const name of config.extends.filter((one) => !glossaries.includes(one))) {
    const { parseConfig } = await import('./config/parse.ts');
    ruleSets.push(parseConfig(readAsset(`rules/${name}.yml`), `rules/${name}.yml`));
  }
  return compileRules(ruleSets, reader.lexicon);
}

export async function loadGuides(site: Site, parse: Parse): Promise<Guides> {
  if (site.config.guides.length === 0) return () => [];
  const { indexGuides } = await import('../style/guides/retrieve.ts');
  return indexGuides(readGuides(site, site.config.guides), parse);
}

function habitNow(site: Site, { reader, notify, habitFiles, toBeChecked }: GateOptions): Habit {
  const checked = new Set(toBeChecked?.map(({ file }) => file));
  const leftOut = ({ text }: GateError): void =>
    notify({ en: `Left out of the habit: ${text.en}`, ko: `습관 집계에서 제외: ${text.ko}` });
  try {
    const posts = loadForHabit(reader, habitFiles?.() ?? trackedPosts(site), (failure, { file }) => {
      if (!checked.has(file)) leftOut(failure);
    });
    return countHabit(reader, posts);
  } catch (error) {
    if (!(error instanceof TooManyFolders)) throw error;
    leftOut(error);
    return countHabit(reader, []);
  }
}

export async function openGate(site: Site, options: GateOptions): Promise<SiteGate> {
  const { reader, notify } = options;
  const rules = await loadRules(site, reader, notify);
  const guides = await loadGuides(site, reader.parse);
  const model = await openModel(site.config.model, options);
  const operatingPoint = operatingPointOf(site, model, notify);
  const review: Review = options.ignoresBaseline ? (_, findings) => findings : loadBaseline(site, reader);
  const frozen = readHabit(site);
  const sharing = frozen || !options.toBeChecked ? reader : withPostCache(reader, options.toBeChecked);
  const habit = frozen
    ? indexHabit(frozen, reader.vocabulary, renameFinder(site, frozen))
    : indexHabit(habitNow(site, { ...options, reader: sharing }), reader.vocabulary);
  return {
    ...sharing,
    rules,
    guides,
    model,
    operatingPoint,
    habit,
    review,
    isHabitFrozen: frozen !== undefined,
  };
}
