import { HAS_HANGUL } from '../markdown/page.ts';
import type { ProseBlock } from '../markdown/types.ts';
import type { Guides } from '../style/guides/types.ts';
import { type Counts, countsFor } from '../style/habit/counts.ts';
import type { Counted, HabitIndex } from '../style/habit/habit.ts';
import type { RuleMatch, Rules } from '../style/rules/types.ts';
import { guardOfChange, isSilent } from '../terms/guards/guard.ts';
import type { Kind } from '../terms/kinds.ts';
import type { Lexicon } from '../terms/lexicon/types.ts';
import { FLAGS, FORM, guardIn, IS_LISTED, occurrenceAt, ROW, scriptIn } from '../terms/occurrences.ts';
import type { Post } from '../terms/post.ts';
import type { Guard, Occurrence, Script } from '../terms/types.ts';
import { prospector, type Prospector } from './alternatives.ts';
import { evidenceFor, openOptions, optionsOf, type Setting } from './evidence.ts';
import { isOpposed } from './outweigh.ts';
import { placeOf } from './place.ts';
import { traitsOf } from './post-traits.ts';
import type { Evidence, Prospects, State } from './types.ts';

/** What a site knows before it sees a post. */
export interface Knowledge {
  readonly lexicon: Lexicon;
  readonly rules: Rules;
  readonly guides: Guides | undefined;
  readonly habit: HabitIndex;
  readonly checks: Readonly<Record<Kind, 'on' | 'warn' | 'off'>>;
}

/** Another form for an occurrence that no rule settles. */
export interface Proposal extends State {
  readonly occurrence: Occurrence;
  /** A quotation or a label, which may be reported but not edited. */
  readonly guard: Guard | undefined;
  /** False for the English of a loanword that is listed only because every loanword was asked for. */
  readonly isOpen: boolean;
}

export interface Examination {
  readonly post: Post;
  readonly counts: Counts;
  readonly matches: readonly RuleMatch[];
  readonly proposals: readonly Proposal[];
  readonly grounds: Grounds;
}

/** What an examination took from the habit. */
export interface Grounds {
  readonly contested: readonly Prospects[];
  readonly asked: ReadonlySet<string>;
}

const prospectors = new WeakMap<HabitIndex, Prospector>();

/** A site's habit and its guides are opened together, so the habit stands for both. */
export function prospectorIn({ lexicon, habit, guides }: Knowledge): Prospector {
  const known = prospectors.get(habit) ?? prospector(lexicon, habit, guides);
  prospectors.set(habit, known);
  return known;
}

function settledPlaces(matches: readonly RuleMatch[]): (word: Occurrence) => boolean {
  const marks = new Map<ProseBlock, Uint8Array>();
  for (const { block, start, end } of matches)
    marks.set(block, (marks.get(block) ?? new Uint8Array(block.text.length)).fill(1, start, end));
  return ({ block, start, end }) => marks.get(block)?.subarray(start, end).includes(1) ?? false;
}

interface Change {
  readonly evidence: Evidence;
  readonly isOpen: boolean;
}

/** Whether a row may be judged at all. */
function isFree(flags: number): boolean {
  return scriptIn(flags) !== 'mixed' && !isSilent(guardIn(flags));
}

/** By form id, the few that anything speaks against. With `all`, every listed loanword too. */
function contestedIn(knowledge: Knowledge, post: Post, counts: Counts, all: boolean): Map<number, Prospects> {
  const { tokens, usage } = post;
  const { prospectsOf } = prospectorIn(knowledge);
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
    const prospects = prospectsOf(text, script, isListed);
    if ((all && isListed) || isOpposed(prospects, usage, form, counts)) contested.set(form, prospects);
  }
  return contested;
}

function changesOf({ written, meanings, readings }: Prospects, setting: Setting, all: boolean): Change[] {
  const open = openOptions(written, meanings, setting);
  const [first] = meanings;
  const listsEnglish = all && readings && first && !open.some(({ kind }) => kind === 'to-english');
  const english = listsEnglish
    ? optionsOf(written, first, { ...setting, isOff: (kind) => kind !== 'to-english' })
    : [];
  return [...open, ...english.slice(0, 1)].map((option) => ({
    evidence: evidenceFor(option, meanings, setting),
    isOpen: open.includes(option),
  }));
}

/** Runs the regex pass over a post, and builds the state of each change that the habit or a guide speaks for. */
export function examine(knowledge: Knowledge, post: Post, all: boolean = false): Examination {
  const { lexicon, rules, habit, checks } = knowledge;
  const { tokens, usage, prose } = post;
  const isOff = (kind: Kind): boolean =>
    checks[kind] === 'off' ||
    (habit.habit.isPartial === true && (kind === 'spacing' || kind === 'translation'));
  const counts = countsFor(habit, post.path, usage);
  const matches = prose.blocks.flatMap((block) => (HAS_HANGUL.test(block.text) ? rules(block) : []));
  const isSettled = settledPlaces(matches);
  const setting: Setting = { lexicon, counts, isOff, ...traitsOf(post) };
  const contested = contestedIn(knowledge, post, counts, all);
  const changes = Array<Change[] | undefined>(usage.forms.length);
  for (const [form, prospects] of contested) changes[form] = changesOf(prospects, setting, all);

  const proposals: Proposal[] = [];
  for (let row = 0; row < tokens.length; row += ROW) {
    const own = changes[tokens[row + FORM] as number];
    if (!own?.length || !isFree(tokens[row + FLAGS] as number)) continue;
    const occurrence = occurrenceAt(post, row, lexicon);
    if (isSettled(occurrence)) continue;
    for (const { evidence, isOpen } of own) {
      const place = placeOf(occurrence, evidence, setting);
      if (!place) continue;
      const guard = guardOfChange(occurrence.block, occurrence, evidence.wanted.text, lexicon);
      if (!isSilent(guard)) proposals.push({ occurrence, evidence, guard, isOpen, place });
    }
  }
  const grounds = { contested: [...contested.values()], asked: counts.asked };
  return { post, counts, matches, proposals, grounds };
}

/** The habit once these posts are saved, and a test for whether that could change another post's findings. */
export function recount(
  knowledge: Knowledge,
  edited: Counted,
): { readonly habit: HabitIndex; readonly bearsOn: (post: Post, grounds: Grounds) => boolean } {
  const { habit, moved } = knowledge.habit.after(edited);
  if (moved.size === 0) return { habit: knowledge.habit, bearsOn: () => false };
  prospectors.set(habit, prospectorIn(knowledge).after(habit, moved));
  return {
    habit,
    bearsOn(post, { contested, asked }) {
      for (const key of asked) if (moved.has(key)) return true;
      const now = contestedIn({ ...knowledge, habit }, post, countsFor(habit, post.path, post.usage), false);
      return [...now.values()].some((prospects) => !contested.includes(prospects));
    },
  };
}
