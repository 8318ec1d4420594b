// What a writer who knows the field, but not this site, would get wrong.
import { englishKey } from '../../base/english-key.ts';
import { groupedBy } from '../../base/grouped.ts';
import { isError } from '../../terms/corrections.ts';
import type { Kind } from '../../terms/kinds.ts';
import type { Lexicon } from '../../terms/lexicon/types.ts';
import { kindOf, standingOf, termOf } from '../../terms/term.ts';
import type { Form } from '../../terms/types.ts';
import type { GeneralRule, GuideSummary } from '../guides/summary.ts';
import { ruledForm } from '../rules/in-force.ts';
import { buildTable } from '../rules/table.ts';
import type { RuleSet } from '../rules/types.ts';
import { ENGLISH_IN_DRAFTS, type Instruction, instructionsOf, UNSEEN, vouchedFor } from './brief-rules.ts';
import { type Counts, countsFor } from './counts.ts';
import type { HabitIndex } from './habit.ts';
import { entriesOf, isAmbiguous, type TermWays, usesOf, type Way } from './ways.ts';

/** Each list has the likeliest slips first. */
export interface Brief {
  readonly general: readonly GeneralRule[];
  readonly rules: readonly Instruction[];
  readonly habits: readonly Instruction[];
  /** The site's commonest loanwords, which a call for English must not sweep along. */
  readonly settled: readonly string[];
}

const HABIT = { uses: 3, posts: 2, share: 0.75 };
/** A habit across the site, and the posts that are enough on one of any size. */
const WIDE = { posts: 3, share: 0.15, ofEverydayWord: 30, ofOtherWord: 5 };
/** The share of the field's votes that must be for other forms. */
const LEAST_DIFFERENCE = 0.3;
/** A reader hardly notices a space, and a synonym may have been meant. */
const WEIGHTS: Partial<Record<Kind, number>> = { spacing: 0.3, translation: 0.5 };
const MOST_AVOIDED = 2;
const MOST_SETTLED = 30;

function hasHabit({ ways }: TermWays, lexicon: Lexicon): boolean {
  const [first] = ways;
  const leads = first.uses >= Math.max(HABIT.uses, HABIT.share * usesOf(ways)) && first.posts >= HABIT.posts;
  return leads && !first.isError && !isError(first, lexicon);
}

/** Every right form of a term, with how likely a draft is to have it. */
function draftedForms({ term, ways: [first] }: TermWays, lexicon: Lexicon): (Form & { votes: number })[] {
  const { forms, isName } = /[가-힣]/.test(term) ? { forms: [], isName: false } : termOf(term, lexicon);
  const known = [first, ...forms.filter(({ isLoose }) => !isLoose)];
  return groupedBy(known, ({ text }) => englishKey(text)).flatMap(([{ text, script }]) => {
    // Nobody spells out a phrase or a name that the field has never been seen to.
    const isPlausible = text === first.text || (!isName && lexicon.lookup(text) !== undefined);
    const seen = lexicon.votesFor(englishKey(text)) ?? new Map(isPlausible ? [[text, UNSEEN]] : []);
    // A capital on what may be a common noun is no other form.
    const hasOneForm = script === 'english' && lexicon.nameOf(englishKey(text))?.isAlsoWord !== false;
    const weight = script === 'english' && !isName ? ENGLISH_IN_DRAFTS : 1;
    return [...seen]
      .map(([exact, votes]) => ({ text: hasOneForm ? text : exact, script, votes: weight * votes }))
      .filter((form) => !isError(form, lexicon));
  });
}

/** What the site writes is another word: MAP is no 맵, and the editor Cursor no 커서. */
function isOtherWord({ text, script }: Form, avoided: Form, lexicon: Lexicon): boolean {
  const readings = lexicon.lookup(avoided.text)?.english;
  if (script !== 'english' || !readings || readings.includes(text)) return false;
  const isName = lexicon.nameOf(englishKey(text))?.isAlsoWord && /^[A-Z]/.test(text);
  return isName ? standingOf(avoided.text, lexicon) !== undefined : /^[A-Z]+$/.test(text);
}

/**
 * A draft obeys a pair in every sense, and a few posts may have the word in one sense only: an everyday loanword
 * (머신 is not every 기계), a short Korean word (흐름), or English that the site also sets as code (span).
 */
function leastPostsFor(use: Way, avoided: Form, habit: HabitIndex, lexicon: Lexicon): number {
  if (use.script === avoided.script || /^[A-Z]+$/.test(use.text)) return 0;
  const wide = Math.max(WIDE.posts, WIDE.share * habit.habit.posts.length);
  const isEveryday = ({ text, script }: Form): boolean =>
    script === 'loanword' && !lexicon.lookup(text)?.isName && standingOf(text, lexicon) === 'everyday';
  if ([use, avoided].some(isEveryday)) return Math.min(wide, WIDE.ofEverydayWord);
  const korean = [use, avoided].find(({ script }) => script === 'korean');
  const inCode = usesOf(entriesOf(habit, use.text).filter(({ mark }) => mark === 'code'));
  const isDoubtful = korean ? isAmbiguous(korean, lexicon) : 2 * inCode >= use.uses;
  return isDoubtful ? Math.min(wide, WIDE.ofOtherWord) : 0;
}

function differenceOf(term: TermWays, habit: HabitIndex, counts: Counts, lexicon: Lexicon): Instruction[] {
  const [first] = term.ways;
  const forms = draftedForms(term, lexicon);
  // The site may write 연결 or 루트 all the time, for another term.
  const isAvoided = ({ text }: Form): boolean =>
    (counts.of(englishKey(text)).find((each) => each.text === text)?.uses ?? 0) <=
    (1 - HABIT.share) * usesOf(term.ways);
  const meansIt = ({ text }: Form): boolean =>
    englishKey(lexicon.lookup(text)?.english[0] ?? term.term) === englishKey(term.term);
  const others = forms.filter(
    (form) =>
      form.text !== first.text && isAvoided(form) && meansIt(form) && !isOtherWord(first, form, lexicon),
  );
  const votesOf = (some: typeof forms): number => some.reduce((sum, { votes }) => sum + votes, 0);
  const difference = votesOf(others) / votesOf(forms);
  const likely = others.sort((a, b) => b.votes - a.votes).filter(({ votes }) => 5 * votes >= votesOf(others));
  if (!likely[0] || difference < LEAST_DIFFERENCE) return [];
  if (first.posts < leastPostsFor(first, likely[0], habit, lexicon)) return [];
  const avoid = [...new Set(likely.map(({ text }) => text))].slice(0, MOST_AVOIDED);
  const weight = WEIGHTS[kindOf(likely[0], first)] ?? 1;
  return [{ use: first.text, avoid, slips: weight * difference * Math.sqrt(first.uses * first.posts) }];
}

/** Among equals the written order stays. */
const likeliestFirst = (items: Instruction[]): Instruction[] => items.sort((a, b) => b.slips - a.slips);

export function briefOf(
  siteTerms: readonly TermWays[],
  habit: HabitIndex,
  ownRules: readonly RuleSet[],
  { clear, doubtful, general }: GuideSummary,
  lexicon: Lexicon,
): Brief {
  const ruleSets = [
    ...ownRules,
    clear,
    { terms: doubtful.flatMap((rule) => vouchedFor(rule, lexicon)), keep: [] },
  ];
  const [table, counts] = [buildTable(ruleSets), countsFor(habit)];
  const isRuled = (text: string): boolean => ruledForm(table, text) !== undefined;
  const terms = siteTerms.filter((term) => hasHabit(term, lexicon) && !isRuled(term.ways[0].text));
  const asksForEnglish = general.some(({ isOnNames, isForEnglish }) => isForEnglish && !isOnNames);
  const settled = terms
    .map(({ ways: [first] }) => first)
    .filter(({ text }) => lexicon.lookup(text)?.isName === false)
    .filter(({ text }) => standingOf(text, lexicon))
    .sort((a, b) => b.posts - a.posts)
    .map(({ text }) => text);
  // A form that two terms avoid is told once.
  const told = new Set<string>();
  const habits = likeliestFirst(terms.flatMap((term) => differenceOf(term, habit, counts, lexicon))).flatMap(
    (each) => {
      const avoid = each.avoid.filter((text) => !isRuled(text) && !told.has(text));
      for (const text of avoid) told.add(text);
      return avoid.length > 0 ? { ...each, avoid } : [];
    },
  );
  return {
    general,
    rules: likeliestFirst(instructionsOf(ruleSets, table, counts, lexicon)),
    habits,
    settled: asksForEnglish ? settled.slice(0, MOST_SETTLED) : [],
  };
}
