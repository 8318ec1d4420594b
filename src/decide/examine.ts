import { englishKey } from '../base/english-key.ts';
import { once } from '../base/memo.ts';
import { coveredBy, plainBlock } from '../markdown/block.ts';
import { HAS_HANGUL } from '../markdown/page.ts';
import type { Guides } from '../style/guides/types.ts';
import { type Counts, countsFor } from '../style/habit/counts.ts';
import type { HabitIndex } from '../style/habit/habit.ts';
import { leaningOfPost, leaningWithout } from '../style/habit/leaning.ts';
import type { RuleMatch, Rules } from '../style/rules/types.ts';
import { guardOfChange, isSilent } from '../terms/guards/guard.ts';
import type { Kind } from '../terms/kinds.ts';
import type { Lexicon } from '../terms/lexicon/types.ts';
import {
  FLAGS,
  FORM,
  guardIn,
  IS_LISTED,
  occurrenceAt,
  ROW,
  type Scanned,
  scriptIn,
} from '../terms/occurrences.ts';
import type { Post } from '../terms/post.ts';
import type { Guard, Occurrence, Script } from '../terms/types.ts';
import { prospector, type Prospector } from './alternatives.ts';
import { crossesEnglish, evidenceFor } from './evidence.ts';
import { isCorrection, openOptions, type Option, optionsOf, type Setting } from './options.ts';
import { isOpposed, isSettledHabit, uncountedRivals } from './outweigh.ts';
import { leavesNoDoubt, placeOf } from './place.ts';
import { type SenseCheck, senseChecksOf } from './sense-check.ts';
import { type Slip, slipsIn } from './slips.ts';
import { traitsOf } from './post-traits.ts';
import type { Evidence, Prospects, State } from './types.ts';
import type { Checks } from './verdict.ts';

/** What a site knows before it sees a post. */
export interface Knowledge {
  readonly lexicon: Lexicon;
  readonly rules: Rules;
  readonly guides: Guides | undefined;
  readonly habit: HabitIndex;
  readonly checks: Checks;
}

/** Another form for an occurrence that no rule settles. */
export interface Proposal extends State {
  readonly occurrence: Occurrence;
  /** A quotation or a label, which may be reported but not edited. */
  readonly guard: Guard | undefined;
  /** False for the English of a loanword that is listed only because every loanword was asked for. */
  readonly isOpen: boolean;
  /** A plain error in a place that leaves no doubt. No model is asked. */
  readonly isSure: boolean;
}

export interface Examination {
  readonly post: Post;
  readonly counts: Counts;
  readonly matches: readonly RuleMatch[];
  readonly proposals: readonly Proposal[];
  readonly senseChecks: readonly SenseCheck[];
  readonly slips: readonly Slip[];
  readonly grounds: Grounds;
}

/** What an examination took from the habit. */
export interface Grounds {
  readonly contested: readonly Prospects[];
  readonly asked: ReadonlySet<string>;
  readonly leaning: number | undefined;
}

export const prospectors = new WeakMap<HabitIndex, Prospector>();

/** A site's habit and its guides are opened together, so the habit stands for both. */
export function prospectorIn({ lexicon, habit, guides }: Knowledge): Prospector {
  const known = prospectors.get(habit) ?? prospector(lexicon, habit, guides);
  prospectors.set(habit, known);
  return known;
}

type Change = Pick<Proposal, 'evidence' | 'isOpen' | 'isSure'>;

/** Whether a row may be judged at all. Half of a gloss keeps its script, but an error in it is still mended. */
function isFree(flags: number): boolean {
  return scriptIn(flags) !== 'mixed' && (guardIn(flags) === 'gloss' || !isSilent(guardIn(flags)));
}

/** By form id, the few that anything speaks against. With `all`, every listed loanword too. */
export function contestedIn(
  knowledge: Knowledge,
  post: Scanned,
  counts: Counts,
  all: boolean,
): Map<number, Prospects> {
  const { tokens, usage } = post;
  const { prospectsOf, isUnrivalled } = prospectorIn(knowledge);
  const isPartial = knowledge.habit.habit.isPartial === true;
  const contested = new Map<number, Prospects>();
  const seen = new Uint8Array(usage.forms.length);
  for (let row = 0; row < tokens.length; row += ROW) {
    const form = tokens[row + FORM] as number;
    const flags = tokens[row + FLAGS] as number;
    if (seen[form] || !isFree(flags)) continue;
    seen[form] = 1;
    const text = usage.forms[form] as string;
    const script = scriptIn(flags) as Script;
    const isListed = (flags & IS_LISTED) !== 0;
    if (isPartial && script !== 'english' && !isListed && text.includes(' ')) continue;
    const isAlone = script === 'korean' && !isListed && isUnrivalled(text);
    if (isAlone && uncountedRivals([englishKey(text)], usage, form, counts) === 0) continue;
    const prospects = prospectsOf(text, script, isListed);
    if ((all && isListed) || isOpposed(prospects, usage, form, counts)) contested.set(form, prospects);
  }
  return contested;
}

/** The open changes of a form and, with `all`, a listed loanword's English. */
function optionsFor(
  prospects: Prospects,
  setting: Setting,
  all: boolean,
): { open: Option[]; listed: Option[] } {
  const { written, meanings, readings } = prospects;
  const open = openOptions(prospects, setting);
  const [first] = meanings;
  if (!all || !readings || !first || open.some(({ kind }) => kind === 'to-english'))
    return { open, listed: [] };
  return {
    open,
    listed: optionsOf(written, first, { ...setting, isOff: (kind) => kind !== 'to-english' }).slice(0, 1),
  };
}

/** A published post departs from the habit here and there, and a draft all over. */
function driftAmong(options: readonly Option[], setting: Setting): (option: Option) => Evidence['drift'] {
  const drifting = new Map<string, Kind>();
  for (const { kind, sides, written, meaning } of options)
    if (kind !== 'translation' && !written.text.includes(' ') && isSettledHabit(sides.wanted, sides.written))
      drifting.set(meaning.term.id, kind);
  const byKind = new Map<Kind, number>();
  for (const kind of drifting.values()) byKind.set(kind, (byKind.get(kind) ?? 0) + 1);
  return ({ kind, meaning }) => {
    const own = drifting.get(meaning.term.id);
    return {
      others: drifting.size - Number(own !== undefined),
      alike: (byKind.get(kind) ?? 0) - Number(own === kind),
      terms: setting.terms(),
    };
  };
}

export function settingOf({ lexicon, rules, habit, checks }: Knowledge, post: Post): Setting {
  const counts = countsFor(habit, post.path, post.usage);
  return {
    lexicon,
    counts,
    isOff: (kind) =>
      checks[kind] === 'off' ||
      (habit.habit.isPartial === true && (kind === 'spacing' || kind === 'translation')),
    isBanned: (text) => rules(plainBlock(text)).some(({ kind }) => kind === 'violation'),
    isKept: (text) => rules(plainBlock(text)).some((match) => match.kind === 'keep' && match.text === text),
    leaning: once(() => ({
      site: leaningWithout(counts.self, habit, lexicon),
      post: leaningOfPost(post.usage, lexicon),
    })),
    ...traitsOf(post),
  };
}

/** Runs the regex pass over a post, and builds the state of each change that the habit or a guide speaks for. */
export function examine(knowledge: Knowledge, post: Post, all: boolean = false): Examination {
  const { lexicon, rules } = knowledge;
  const { tokens, usage, prose } = post;
  const matches = prose.blocks.flatMap((block) => (HAS_HANGUL.test(block.text) ? rules(block) : []));
  const isSettled = coveredBy(matches);
  const setting = settingOf(knowledge, post);
  const { counts } = setting;
  const contested = contestedIn(knowledge, post, counts, all);
  const cases = Array.from(contested, ([form, prospects]) => ({
    form,
    prospects,
    ...optionsFor(prospects, setting, all),
  }));
  const driftBeside = driftAmong(
    cases.flatMap(({ open }) => open),
    setting,
  );
  const changes = Array<Change[] | undefined>(usage.forms.length);
  for (const { form, prospects, open, listed } of cases) {
    changes[form] = [...open, ...listed].map((option) => ({
      evidence: evidenceFor(option, prospects.meanings, setting, driftBeside(option)),
      isOpen: open.includes(option),
      isSure: isCorrection(option, prospects),
    }));
  }

  const proposals: Proposal[] = [];
  for (let row = 0; row < tokens.length; row += ROW) {
    const own = changes[tokens[row + FORM] as number];
    if (!own?.length || !isFree(tokens[row + FLAGS] as number)) continue;
    const occurrence = occurrenceAt(post, row, lexicon);
    if (isSettled(occurrence)) continue;
    for (const { evidence, isOpen, isSure } of own) {
      const place = (isSure || occurrence.guard !== 'gloss') && placeOf(occurrence, evidence, setting);
      if (!place) continue;
      const guard = guardOfChange(occurrence.block, occurrence, evidence.wanted.text, lexicon);
      const proposal = {
        occurrence,
        evidence,
        guard,
        isOpen,
        place,
        isSure: isSure && leavesNoDoubt({ evidence, place }),
      };
      const isMendedInGloss =
        proposal.isSure && guard === 'gloss' && !place.sentence.includes(evidence.wanted.text);
      if (!isSilent(guard) || isMendedInGloss) proposals.push(proposal);
    }
  }
  const senseChecks = senseChecksOf(matches, prospectorIn(knowledge), setting);
  const leaning = [...proposals, ...senseChecks].find(({ evidence }) => crossesEnglish(evidence))?.evidence
    .field.leaning;
  const slips = slipsIn(post, setting);
  const grounds = { contested: [...contested.values()], asked: counts.asked, leaning };
  return { post, counts, matches, proposals, senseChecks, slips, grounds };
}
