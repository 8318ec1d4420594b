import { englishKey } from '../../base/english-key.ts';
import { firstOfEach, groupedBy } from '../../base/grouped.ts';
import { correctionOf } from '../../terms/corrections.ts';
import type { Lexicon } from '../../terms/lexicon/types.ts';
import { singularsOf, termOf } from '../../terms/term.ts';
import type { Form } from '../../terms/types.ts';
import { IN_SENTENCES } from '../../terms/usage.ts';
import type { Entry, HabitIndex } from './habit.ts';
import { type SiteTerm, siteTerms } from './site-terms.ts';
import { type Way, worstFirst } from './strays.ts';

export type { Way };

export interface TermWays {
  readonly term: string;
  /** The commonest first, but a right form before its errors, and with no uses if the site has only errors. */
  readonly ways: readonly [Way, ...Way[]];
  /** Its English was left out of the ways, as the name of something in code. */
  readonly isAlsoCode: boolean;
}

/** Korean words up to this length are mostly everyday ones: 수준 and 연결, unlike 매개변수. */
const EVERYDAY_SYLLABLES = 2;
/** The share of a form's uses that must be of one term for it to have no other meaning. */
const ONE_MEANING = 0.9;
/** Two Korean words are a term, and no chance meeting, from this many uses. */
const LEAST_PAIR_USES = 4;
const QUANTITY = /^(?:v[\d.]+|[\d.]+(?:[kmgt]i?b|ms|k))$/i;

export const usesOf = (counts: readonly { uses: number }[]): number =>
  counts.reduce((sum, { uses }) => sum + uses, 0);
const uncapitalised = (text: string): string =>
  text.replace(/\b[A-Z](?=[a-z]+\b)/g, (letter) => letter.toLowerCase());

/** How many of the field's sites choose this exact form. */
export const votesFor = (text: string, lexicon: Lexicon): number =>
  lexicon.votesFor(englishKey(text))?.get(text) ?? 0;

export const writtenWays = ({ ways }: TermWays): Way[] => ways.filter(({ uses }) => uses > 0);

/** A plural is no other meaning. */
export const distinctMeanings = (english: readonly string[]): string[] =>
  firstOfEach(english, (word) => singularsOf(englishKey(word))[0] ?? englishKey(word));

export function isAmbiguous({ text, script }: Form, lexicon: Lexicon): boolean {
  const key = englishKey(text);
  if (script === 'english') return lexicon.nameOf(key)?.isAlsoWord === true && text === text.toLowerCase();
  if (script === 'korean') return key.length <= EVERYDAY_SYLLABLES || lexicon.translationsOf(key).length > 1;
  const senses = [...(lexicon.sensesOf(key)?.values() ?? [1])];
  const { isHomograph = false, english = [] } = lexicon.lookup(text) ?? {};
  const isDoubtful = lexicon.spellingOf(key)?.grade === 'doubtful';
  return (
    isHomograph || isDoubtful || distinctMeanings(english).length > 1 || Math.max(...senses) < ONE_MEANING
  );
}

function singularOf(text: string, term: string): string {
  const key = englishKey(term);
  if (!singularsOf(englishKey(text)).includes(key)) return text;
  return (
    [text.slice(0, -1), text.slice(0, -2)].find((cut) => englishKey(cut) === key) ?? `${text.slice(0, -3)}y`
  );
}

export const entriesOf = (habit: HabitIndex, text: string): Entry[] =>
  habit.entriesOf(englishKey(text)).filter((entry) => entry.text === text);

const isCommonNoun = (term: string, lexicon: Lexicon): boolean =>
  !lexicon.nameOf(englishKey(term)) && termOf(term, lexicon).forms.length > 1;

function waysOf({ term, forms }: SiteTerm, habit: HabitIndex, lexicon: Lexicon): Way[] {
  const name = lexicon.nameOf(englishKey(term));
  // A word of its own is no plural of a name: canvas, Canva.
  const isOtherWord = ({ text }: Form): boolean =>
    name?.isAlsoWord === false &&
    singularOf(text, term) !== text &&
    lexicon.spellingsOf(englishKey(text)).length > 0;
  // Nor is a name the plural of a word: Windows, or Pandas on a site that has no panda.
  const isName = (text: string): boolean =>
    lexicon.nameOf(englishKey(text))?.spellings.includes(text) ??
    (/^[A-Z][a-z]+$/.test(text) && habit.entriesOf(englishKey(term)).length === 0);
  const written = forms
    .filter((form) => !isOtherWord(form))
    .flatMap(({ text, script }) =>
      entriesOf(habit, text)
        .filter(({ mark }) => IN_SENTENCES.includes(mark))
        .map((entry) => ({
          mark: entry.mark,
          uses: entry.uses,
          posts: entry.spread.posts,
          script,
          text: isName(text) ? text : singularOf(text, term),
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
  const whole = correctionOf({ text, script }, lexicon);
  if (whole) return whole.right.map((right) => text.replace(whole.error, right));
  const words = text.split(' ');
  const rights = words.length > 1 ? words.map((word) => correctionOf({ text: word, script }, lexicon)) : [];
  const phraseWith = (choice: number): string =>
    words
      .map((word, at) => {
        const { error = word, right = [word] } = rights[at] ?? {};
        return word.replace(error, right[choice] ?? right[0] ?? error);
      })
      .join(' ');
  return rights.find(Boolean)?.right.map((_, choice) => phraseWith(choice)) ?? [];
}

function withRightFirst(ways: Way[], lexicon: Lexicon, isChosen: (text: string) => boolean): Way[] {
  const ordered = new Map<string, Way>();
  for (const way of ways) {
    const rights = isChosen(way.text) ? [] : rightFormsOf(way, lexicon);
    const [usual] = rights;
    if (usual === undefined) {
      ordered.set(way.text, way);
      continue;
    }
    const right = ways.find(({ text }) => rights.includes(text)) ?? {
      ...way,
      text: usual,
      uses: 0,
      posts: 0,
    };
    // In lower case, java may be the command.
    const isError = !lexicon.nameOf(englishKey(way.text)) || correctionOf(way, lexicon) !== undefined;
    ordered.set(right.text, right).set(way.text, { ...way, right: right.text, ...(isError && { isError }) });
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

/** Every term of a site, the worst first. */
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
  return worstFirst(terms);
}
