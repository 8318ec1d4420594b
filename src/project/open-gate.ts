import type { GateError, Message } from '../base/message.ts';
import type { Gate } from '../check.ts';
import type { Review } from '../findings/baseline/baseline.ts';
import { readAsset } from '../host.ts';
import type { Guides } from '../style/guides/types.ts';
import { countHabit, type Habit, indexHabit } from '../style/habit/habit.ts';
import { compileRules } from '../style/rules/compile.ts';
import type { Rules, RuleSet } from '../style/rules/types.ts';
import type { Post, Reader } from '../terms/post.ts';
import { loadBaseline } from './baseline-file.ts';
import { DEFAULT_ERROR_BUDGET, glossariesOf } from './config/config.ts';
import { loadGlossary, loadGuides } from './guide-files.ts';
import { type FrozenHabit, HABIT_FILE, joinedHabits } from './habit-file.ts';
import { type ModelAccess, openDecider, openModel } from './open-model.ts';
import { type PostFile, privateAmong, TooManyFolders, trackedPosts } from './post-files.ts';
import { countSite, type SiteReader } from './read-site.ts';
import { postAt, type Site } from './site.ts';
import { readStored } from './stored-file.ts';

export interface GateOptions extends ModelAccess {
  readonly reader: SiteReader;
  /** Told what the user should know, though the check goes on. The same notice may come more than once. */
  readonly notify: (notice: Message) => void;
  /** Where habit is counted from when none is frozen. Left out: the tracked posts as they are on disk. */
  readonly habitFiles?: () => Iterable<PostFile>;
  /** These are parsed once for both habit and check, and a failure to read one is left for the check to report. */
  readonly toBeChecked?: readonly PostFile[];
  readonly ignoresBaseline?: boolean;
}

/** The earlier ones win. */
export async function loadRuleSets(
  site: Site,
  reader: Reader,
  notify: (notice: Message) => void = () => {},
): Promise<RuleSet[]> {
  const { config } = site;
  const glossaries = glossariesOf(config);
  const ruleSets: RuleSet[] = [config];
  for (const name of glossaries) ruleSets.push(await loadGlossary(site, name, reader, notify));
  if (glossaries.length < config.extends.length)
    ruleSets.push(...(await import('./config/parse.ts')).presetsOf(config, readAsset));
  return ruleSets;
}

export async function loadRules(
  site: Site,
  reader: Reader & { readonly guides?: Guides | undefined },
  notify?: GateOptions['notify'],
): Promise<Rules> {
  const ruleSets = await loadRuleSets(site, reader, notify);
  return compileRules(reader.guides ? [...ruleSets, reader.guides.unscanned] : ruleSets, reader.lexicon);
}

export async function habitNow(
  site: Site,
  { reader, notify, habitFiles, toBeChecked }: GateOptions,
): Promise<Habit> {
  const checked = new Set(toBeChecked?.map(({ file }) => file));
  const leftOut = ({ text }: GateError): void =>
    notify({ en: `Left out of the habit: ${text.en}`, ko: `표기 습관 분석에서 제외: ${text.ko}` });
  try {
    return await countSite(
      reader,
      habitFiles?.() ?? trackedPosts(site),
      (failure, { file }) => {
        if (!checked.has(file)) leftOut(failure);
      },
      toBeChecked,
    );
  } catch (error) {
    if (!(error instanceof TooManyFolders)) throw error;
    leftOut(error);
    return countHabit([]);
  }
}

/** A private post that cannot be read, as in a clone without the key, is left out in silence. */
async function withPrivatePosts(
  site: Site,
  frozen: FrozenHabit,
  { reader, habitFiles }: GateOptions,
): Promise<Habit> {
  if (!frozen.lacksPrivatePosts) return frozen;
  const counted = new Set(frozen.posts);
  const others = [...(habitFiles?.() ?? trackedPosts(site))].filter(({ path }) => !counted.has(path));
  return joinedHabits(frozen, await countSite(reader, privateAmong(site, others), () => {}));
}

export async function openGate(site: Site, options: GateOptions): Promise<Gate> {
  const { reader, notify } = options;
  const guides = await loadGuides(site, reader, notify);
  const rules = await loadRules(site, { ...reader, guides }, notify);
  const { model, operatingPoint } = await openDecider(site, options);
  const senses = await openModel(undefined, DEFAULT_ERROR_BUDGET, options);
  const review: Review = options.ignoresBaseline ? (_, findings) => findings : loadBaseline(site, reader);
  const frozen = readStored(site, HABIT_FILE);
  if (frozen?.isPartial) {
    notify({
      en: `${HABIT_FILE.path} does not count spacing or Korean words yet. Run gate learn to check those too`,
      ko: `${HABIT_FILE.path} 파일에 띄어쓰기와 번역어 분석 결과가 아직 없습니다. 함께 검사하려면 gate learn을 실행하세요`,
    });
  }
  const sharing = { ...reader, held: new Map<string, Post>() };
  const habit = frozen
    ? indexHabit(await withPrivatePosts(site, frozen, options), (path) => postAt(site, path) === undefined)
    : indexHabit(await habitNow(site, { ...options, reader: sharing }));
  return {
    ...sharing,
    rules,
    guides,
    checks: site.config.checks,
    model,
    operatingPoint,
    senses,
    habit,
    review,
  };
}
