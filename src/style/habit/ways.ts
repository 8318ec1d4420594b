import { englishKey } from '../../base/english-key.ts';
import { groupedBy } from '../../base/grouped.ts';
import { correctionOf } from '../../terms/corrections.ts';
import type { Lexicon } from '../../terms/lexicon/types.ts';
import { singularsOf, termOf } from '../../terms/term.ts';
import type { Form } from '../../terms/types.ts';
import { IN_SENTENCES } from '../../terms/usage.ts';
import type { Entry, HabitIndex } from './habit.ts';
import { type SiteForm, type SiteTerm, siteTerms } from './site-terms.ts';

/** A form as an editor counts it: with its plural, and with the capital that starts a sentence. */
export interface Way extends SiteForm {
  /** It is written with other meanings too, so that its count says little and a sweep of it is risky. */
  readonly isAmbiguous: boolean;
  /** It is wrong on any site, and this one has not chosen it. */
  readonly isError?: boolean;
}

export interface TermWays {
  readonly term: string;
  /** The commonest first, but a right form before its errors, and with no uses if the site has only errors. */
  readonly ways: readonly [Way, ...Way[]];
  /** Its English was left out of the ways, as the name of something in code. */
  readonly isAlsoCode: boolean;
}

/** Korean words up to this length are mostly everyday ones: 수준 and 연결, unlike 매개변수. */
const EVERYDAY_SYLLABLES = 2;
/** What a use weighs in the ranking where it, or the form that it strays from, may mean something else. */
const AMBIGUOUS_WEIGHT = 0.1;
/** Two Korean words are a term, and no chance meeting, from this many uses. */
const LEAST_PAIR_USES = 4;
const QUANTITY = /^(?:v[\d.]+|[\d.]+(?:[kmgt]i?b|ms|k))$/i;

const usesOf = (counts: readonly { uses: number }[]): number =>
  counts.reduce((sum, { uses }) => sum + uses, 0);
const uncapitalised = (text: string): string =>
  text.replace(/\b[A-Z](?=[a-z]+\b)/g, (letter) => letter.toLowerCase());

export const writtenWays = ({ ways }: TermWays): Way[] => ways.filter(({ uses }) => uses > 0);

function isAmbiguous({ text, script }: Form, lexicon: Lexicon): boolean {
  const key = englishKey(text);
  if (script === 'english') return lexicon.nameOf(key)?.isAlsoWord === true && text === text.toLowerCase();
  if (script === 'korean') return key.length <= EVERYDAY_SYLLABLES || lexicon.translationsOf(key).length > 1;
  return lexicon.lookup(text)?.isHomograph === true;
}

function singularOf(text: string, term: string): string {
  const key = englishKey(term);
  if (!singularsOf(englishKey(text)).includes(key)) return text;
  return (
    [text.slice(0, -1), text.slice(0, -2)].find((cut) => englishKey(cut) === key) ?? `${text.slice(0, -3)}y`
  );
}

const entriesOf = (habit: HabitIndex, text: string): Entry[] =>
  habit.entriesOf(englishKey(text)).filter((entry) => entry.text === text);

const isCommonNoun = (term: string, lexicon: Lexicon): boolean =>
  !lexicon.nameOf(englishKey(term)) && termOf(term, lexicon).forms.length > 1;

function waysOf({ term, forms }: SiteTerm, habit: HabitIndex, lexicon: Lexicon): Way[] {
  const name = lexicon.nameOf(englishKey(term));
  const written = forms.flatMap(({ text, script }) =>
    entriesOf(habit, text)
      .filter(({ mark }) => IN_SENTENCES.includes(mark))
      .map((entry) => ({
        mark: entry.mark,
        uses: entry.uses,
        posts: entry.spread.posts,
        script,
        text: singularOf(text, term),
      })),
  );
  // A capital on a common noun is no second way. On a word that may be a name it is, except at a sentence's start.
  const isCommon = isCommonNoun(term, lexicon);
  const isInside = (text: string): boolean =>
    written.some((each) => each.mark === 'plain' && each.text === text);
  const wayOf = ({ text, mark }: Pick<Entry, 'text' | 'mark'>): string => {
    if (isCommon) return uncapitalised(text);
    const lowered = text.charAt(0).toLowerCase() + text.slice(1);
    return mark === 'start' && isInside(lowered) && !name?.spellings.includes(text) ? lowered : text;
  };
  return groupedBy(written, wayOf)
    .map((group): Way => {
      const inside = group.filter(({ mark }) => mark === 'plain').sort((a, b) => b.uses - a.uses);
      const form = { text: inside[0]?.text ?? wayOf(group[0]), script: group[0].script };
      const posts = new Set(group.flatMap((entry) => entry.posts)).size;
      return { ...form, uses: usesOf(group), posts, isAmbiguous: isAmbiguous(form, lexicon) };
    })
    .sort((a, b) => b.uses - a.uses || b.posts - a.posts);
}

/** A class or a keyword whose backticks were left off: the site sets it as code too, or one post alone capitalises it. */
function isIdentifier(
  { text, uses, posts }: Way,
  term: string,
  habit: HabitIndex,
  lexicon: Lexicon,
): boolean {
  const name = lexicon.nameOf(englishKey(term));
  if (name?.isAlsoWord === false || name?.spellings.includes(text)) return false;
  const inCode = usesOf(entriesOf(habit, text).filter(({ mark }) => mark === 'code'));
  const isLikeAClass = /^(?:[A-Z][a-z]+)+$/.test(text) && isCommonNoun(term, lexicon);
  return inCode >= uses || (isLikeAClass && (inCode > 0 || posts === 1));
}

/** What may stand for a form that is an error, or a phrase that has one. Empty for any other. */
function rightFormsOf({ text, script }: Form, lexicon: Lexicon): readonly string[] {
  const name = script === 'english' ? lexicon.nameOf(englishKey(text)) : undefined;
  if (name) return name.isAlsoWord || name.spellings.includes(text) ? [] : name.spellings;
  const [correction] = [text, ...text.split(' ')].flatMap(
    (word) => correctionOf({ text: word, script }, lexicon) ?? [],
  );
  return correction?.right.map((right) => text.replace(correction.error, right)) ?? [];
}

function withRightFirst(ways: Way[], lexicon: Lexicon, isChosen: (text: string) => boolean): Way[] {
  const ordered = new Map<string, Way>();
  for (const way of ways) {
    const rights = isChosen(way.text) ? [] : rightFormsOf(way, lexicon);
    const [usual] = rights;
    if (usual !== undefined) {
      const right = ways.find(({ text }) => rights.includes(text)) ?? {
        ...way,
        text: usual,
        uses: 0,
        posts: 0,
      };
      ordered.set(right.text, right);
    }
    ordered.set(way.text, usual === undefined ? way : { ...way, isError: true });
  }
  return [...ordered.values()];
}

/** 웹 어플리케이션 beside 웹 애플리케이션 only repeats what is listed under `application`. */
function repeatsAWord(ways: readonly Way[]): boolean {
  const [first = [], ...others] = ways.map(({ text }) => text.split(' '));
  const isShared = (word: string): boolean =>
    /[가-힣]/.test(word) && others.every((each) => each.includes(word));
  return first.length > 1 && others.length > 0 && first.some(isShared);
}

function strayUses({ ways: [first, ...others] }: TermWays): number {
  const weightOf = (way: Way): number =>
    way.isAmbiguous || (first.isAmbiguous && first.script === 'korean') ? AMBIGUOUS_WEIGHT : 1;
  return others.reduce((sum, way) => sum + way.uses * weightOf(way), 0);
}

/** Every term of a site, those with the most uses outside their first way first. */
export function waysByTerm(
  habit: HabitIndex,
  lexicon: Lexicon,
  isChosen: (text: string) => boolean = () => false,
): TermWays[] {
  const terms = siteTerms(habit, lexicon).flatMap((each): TermWays[] => {
    const { term } = each;
    const all = waysOf(each, habit, lexicon);
    const ways = all.filter((way, index) => index === 0 || !isIdentifier(way, term, habit, lexicon));
    const [first, ...others] = withRightFirst(ways, lexicon, isChosen);
    const isChance = ways.every(({ script }) => script === 'korean') && usesOf(ways) < LEAST_PAIR_USES;
    if (!first || isChance || QUANTITY.test(term) || repeatsAWord(ways)) return [];
    return [{ term, ways: [first, ...others], isAlsoCode: ways.length < all.length }];
  });
  return terms.sort((a, b) => strayUses(b) - strayUses(a) || usesOf(b.ways) - usesOf(a.ways));
}
