import { ALL_MARKS, type Usage, usesOf } from '../terms/usage.ts';
import type { Count, Counts } from '../style/habit/counts.ts';
import type { Evidence, Prospects } from './types.ts';

/** What the wanted side needs to be considered at all. A Korean word has other meanings, so its count proves less. */
const LEAST = {
  form: { uses: 3, posts: 0, ratio: 2 },
  translation: { uses: 5, posts: 2, ratio: 3 },
};

/** A general rule opens a case only for a form that fewer other posts write. */
export const FEW_POSTS = 2;

/** A post's own uses count for less the more of them there are: a draft may drift throughout. */
export function standing({ uses, inPost }: Count): number {
  return uses + Math.min(inPost, 2 * Math.sqrt(inPost));
}

/** Uses times posts in the whole site, which is the same from whichever post it is seen. */
function spread({ uses, posts, inPost }: Count): number {
  return (uses + inPost) * (posts + Math.sign(inPost));
}

/** Drafts drift into Hangul and repeat it, so against Hangul a site's English counts for this much more. */
const ENGLISH_WEIGHT = 3;

/** Never true both ways, also between two posts, so that no fix undoes another. */
export function isOutweighed({
  kind,
  link,
  sides: { written, wanted },
}: Pick<Evidence, 'kind' | 'link' | 'sides'>): boolean {
  const least = LEAST[kind === 'translation' ? kind : 'form'];
  const uses = wanted.uses + wanted.inPost;
  const weight = kind === 'to-english' ? ENGLISH_WEIGHT : kind === 'to-hangul' ? 1 / ENGLISH_WEIGHT : 1;
  const isAhead = weight * spread(wanted) > spread(written);
  const isEnough = uses >= least.uses && wanted.posts >= least.posts && uses >= least.ratio * written.uses;
  return (
    link !== 'loose' && isEnough && isAhead && Math.max(1, weight) * standing(wanted) > standing(written)
  );
}

/** Whether the other posts leave no doubt of their habit. */
export function isSettledHabit(side: Count, other: Count): boolean {
  return side.uses >= LEAST.form.uses && side.uses >= 6 * other.uses;
}

/** A post's uses of a form's rivals that the habit's totals may lack. */
export function uncountedRivals(keys: readonly string[], usage: Usage, form: number, counts: Counts): number {
  if (counts.isAsCounted) return 0;
  let uses = 0;
  for (const key of keys) uses += counts.inPost(key);
  for (const mark of ALL_MARKS) uses -= usesOf(usage, form, mark);
  return uses;
}

/** A quick test that settles nearly every form of a post. */
export function isOpposed(prospects: Prospects, usage: Usage, form: number, counts: Counts): boolean {
  const { written, keys, uses } = prospects;
  const against = prospects.against + uncountedRivals(keys, usage, form, counts);
  if (against < LEAST.form.uses) return false;
  const elsewhere = counts.isAsCounted
    ? uses - usesOf(usage, form, 'plain')
    : (counts.of(written.key, ['plain']).find(({ text }) => text === written.text)?.uses ?? 0);
  return against >= LEAST.form.ratio * elsewhere;
}
