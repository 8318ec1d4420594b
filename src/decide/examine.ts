import { englishKey } from '../base/english-key.ts';
import { HAS_HANGUL } from '../markdown/page.ts';
import type { ProseBlock } from '../markdown/types.ts';
import type { Guides } from '../style/guides/types.ts';
import { type Counts, countsFor, pairCount } from '../style/habit/counts.ts';
import type { HabitIndex } from '../style/habit/habit.ts';
import { usageOf } from '../style/habit/usage.ts';
import type { RuleMatch, Rules } from '../style/rules/types.ts';
import { type Guard, guardOfChange, isSilent } from '../terms/guards/guard.ts';
import { isSyllable } from '../terms/hangul/letters.ts';
import { tailKind } from '../terms/hangul/tail.ts';
import type { Kind } from '../terms/kinds.ts';
import type { Lexicon } from '../terms/lexicon/types.ts';
import type { Post } from '../terms/post.ts';
import { sentenceAround } from '../terms/sentence.ts';
import { surroundingsOf } from '../terms/surroundings.ts';
import { tokenReader } from '../terms/tokens.ts';
import type { Form, Occurrence } from '../terms/types.ts';
import { prospector, type ProspectsOf } from './alternatives.ts';
import { type Basis, OPPOSED } from './basis.ts';
import { evidenceFor, openOptions, optionsOf, type Setting } from './evidence.ts';
import { isUnopposed } from './outweigh.ts';
import { traitsOf } from './post-traits.ts';
import type { Evidence, Place, State } from './types.ts';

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
  readonly basis: Basis;
}

export type Examine = (post: Post, all?: boolean) => Examination;

const prospectors = new WeakMap<HabitIndex, ProspectsOf>();

/** A site's habit and its guides are opened together, so the habit stands for both. */
export function prospectsIn({ lexicon, habit, guides }: Knowledge): ProspectsOf {
  const prospectsOf = prospectors.get(habit) ?? prospector(lexicon, habit, guides);
  prospectors.set(habit, prospectsOf);
  return prospectsOf;
}

const NONE: never[] = [];

function settledPlaces(matches: readonly RuleMatch[]): (word: Occurrence) => boolean {
  const marks = new Map<ProseBlock, Uint8Array>();
  for (const { block, start, end } of matches)
    marks.set(block, (marks.get(block) ?? new Uint8Array(block.text.length)).fill(1, start, end));
  return ({ block, start, end }) => marks.get(block)?.subarray(start, end).includes(1) ?? false;
}

function familiarityOf(
  sentence: string,
  { written, wanted }: Evidence,
  { lexicon, counts }: Setting,
): number {
  const read = tokenReader(lexicon);
  const sharesPost = counts.consultation.sharesPostWith(englishKey(wanted.text));
  let nouns = 0;
  let shared = 0;
  for (let at = 0; at < sentence.length; at++) {
    if (!isSyllable(sentence.charCodeAt(at))) continue;
    const { length, stem } = read(sentence, at);
    at += length;
    const noun = stem?.text;
    if (noun === undefined || written.text.includes(noun)) continue;
    nouns++;
    if (sharesPost(noun)) shared++;
  }
  return (shared + 1) / (nouns + 2);
}

function placeOf(word: Occurrence, evidence: Evidence, setting: Setting): Place | undefined {
  const { block, tail, isPart, startsSentence } = word;
  const { lexicon, counts } = setting;
  const { before, after } = surroundingsOf(block, word, lexicon);
  const beside = ({ text }: Evidence['written']): number =>
    (before ? pairCount(counts, before, text).uses : 0) + (after ? pairCount(counts, text, after).uses : 0);
  const pairs = { written: beside(evidence.written), wanted: beside(evidence.wanted) };
  if (isPart && word.script === 'english' && evidence.link !== 'maker') {
    // One word of an English phrase is a term of its own only beside a name (React component), or in a known pair.
    const isName = (neighbour?: string): boolean =>
      !neighbour ||
      !/[A-Za-z]/.test(neighbour) ||
      !!lexicon.nameOf(englishKey(neighbour.replace(/(?<=[A-Z])s$/, '')));
    const isKnownPair = evidence.kind !== 'case' && pairs.wanted > 0;
    if (evidence.link === 'loose' || !(isKnownPair || (isName(before) && isName(after)))) return undefined;
  }
  const { sentence, at } = sentenceAround(block, word);
  const familiarity = familiarityOf(sentence, evidence, setting);
  const isCited = block.isCited(word.start);
  return {
    sentence,
    at,
    block: block.kind,
    tail,
    isPart,
    startsSentence,
    isCited,
    markup: setting.markupAround(word),
    before,
    after,
    pairs,
    familiarity,
  };
}

/** What only this place can rule out. */
function fits(word: Occurrence, { kind, link, wanted: { text } }: Evidence): boolean {
  if (kind === 'case') {
    const isCapitalised = word.text === text.charAt(0).toUpperCase() + text.slice(1);
    return !(isCapitalised && word.startsSentence);
  }
  if (link !== 'typo' && link !== 'sound') return true;
  // The word is right, and was cut from its particle in the wrong place.
  const token = word.text + word.tail;
  return !token.startsWith(text) || tailKind(token.slice(text.length)) === undefined;
}

/** Two words that markup parts are not one term. */
function isSplit({ block, text, start, end }: Occurrence): boolean {
  return text.includes(' ') && block.locate({ start, end }).lock === 'split-by-markup';
}

/** Runs the regex pass over a post, and builds the state of each change that the habit or a guide speaks for. */
export function examiner(knowledge: Knowledge): Examine {
  const { lexicon, rules, habit, checks } = knowledge;
  const prospectsOf = prospectsIn(knowledge);
  const isOff = (kind: Kind): boolean =>
    checks[kind] === 'off' ||
    (habit.habit.isPartial === true && (kind === 'spacing' || kind === 'translation'));

  return (post, all = false) => {
    const { occurrences, prose } = post;
    const usage = usageOf(post);
    const counts = countsFor(habit, post.path, usage);
    const matches = prose.blocks.flatMap((block) => (HAS_HANGUL.test(block.text) ? rules(block) : []));
    const isSettled = settledPlaces(matches);
    const setting: Setting = { lexicon, counts, isOff, ...traitsOf(post) };
    const basis: Basis = { consultation: counts.consultation, words: [], uses: [] };
    const changes = new Map<string, { evidence: Evidence; isOpen: boolean }[]>();

    function changesOf(word: Occurrence & Form): { evidence: Evidence; isOpen: boolean }[] {
      if (habit.habit.isPartial && word.script !== 'english' && !word.loanword && word.text.includes(' '))
        return NONE;
      const prospects = prospectsOf(word, word.loanword?.english);
      const { written, meanings } = prospects;
      const uses = usage.get(word.text) ?? 0;
      const isSettled = counts.isAsCounted && isUnopposed(prospects, uses);
      basis.words.push(prospects);
      basis.uses.push(isSettled ? uses : OPPOSED);
      if (isSettled && !all) return NONE;
      const open = isSettled ? [] : openOptions(written, meanings, setting);
      const [first] = meanings;
      const listsEnglish = all && word.loanword && first && !open.some(({ kind }) => kind === 'to-english');
      const english = listsEnglish
        ? optionsOf(written, first, { ...setting, isOff: (kind) => kind !== 'to-english' })
        : [];
      return [...open, ...english.slice(0, 1)].map((option) => ({
        evidence: evidenceFor(option, meanings, setting),
        isOpen: open.includes(option),
      }));
    }

    const proposals: Proposal[] = [];
    for (const occurrence of occurrences) {
      if (occurrence.script === 'mixed' || isSilent(occurrence.guard)) continue;
      let known = changes.get(occurrence.text);
      if (!known) changes.set(occurrence.text, (known = changesOf(occurrence as Occurrence & Form)));
      if (known.length === 0 || isSettled(occurrence) || isSplit(occurrence)) continue;
      for (const { evidence, isOpen } of known) {
        const place = fits(occurrence, evidence) && placeOf(occurrence, evidence, setting);
        if (!place) continue;
        const guard = guardOfChange(occurrence.block, occurrence, evidence.wanted.text, lexicon);
        if (!isSilent(guard)) proposals.push({ occurrence, evidence, guard, isOpen, place });
      }
    }
    return { post, counts, matches, proposals, basis };
  };
}
