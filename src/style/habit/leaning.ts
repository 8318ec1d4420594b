// How much more, or less, English a site writes than the field does.
import { memoizeWeakly } from '../../base/memo.ts';
import type { Lexicon } from '../../terms/lexicon/types.ts';
import { IN_SENTENCES, type Usage, usesOf } from '../../terms/usage.ts';
import type { HabitIndex } from './habit.ts';

/** Terms' worth of doubt, so that a post or two say little. */
const PRIOR = 20;
/** Coarse, so that a fix in one post seldom moves it for all the others. */
const STEPS = 20;
const HAS_CAPITAL = /[A-ZÀ-ſ]/;

type Leaning = (post: number) => number;

function leaningOf(habit: HabitIndex, lexicon: Lexicon): Leaning {
  const { length } = habit.habit.posts;
  const [excess, terms] = [new Float64Array(length), new Float64Array(length)];
  for (const [key, more] of lexicon.gauge()) {
    for (const { mark, spread } of habit.entriesOf(key)) {
      for (const post of IN_SENTENCES.includes(mark) ? spread.posts : []) {
        (excess[post] as number) += more;
        (terms[post] as number)++;
      }
    }
  }
  const sum = (values: Float64Array): number => values.reduce((a, b) => a + b, 0);
  const [allExcess, allTerms] = [sum(excess), sum(terms)];
  return (post) =>
    Math.round((STEPS * (allExcess - (excess[post] ?? 0))) / (allTerms - (terms[post] ?? 0) + PRIOR) + 1e-6) /
      STEPS +
    0;
}

const leanings = memoizeWeakly((habit: HabitIndex) =>
  memoizeWeakly((lexicon: Lexicon) => leaningOf(habit, lexicon)),
);

/** From -1 to 1, over all posts but one: the share of English in terms that the field writes both ways, less the field's. */
export function leaningWithout(post: number, habit: HabitIndex, lexicon: Lexicon): number {
  return leanings(habit)(lexicon)(post);
}

export function leaningOfPost(usage: Usage, lexicon: Lexicon): number {
  const gauge = lexicon.gauge();
  let [excess, terms] = [0, 0];
  usage.forms.forEach((text, form) => {
    // Hangul has no case, and takes the slow way to find that out.
    const more = gauge.get(HAS_CAPITAL.test(text) ? text.toLowerCase() : text);
    if (more === undefined || usesOf(usage, form, 'plain') === 0) return;
    excess += more;
    terms++;
  });
  return excess / (terms + PRIOR / 4);
}
