import { englishKey } from '../base/english-key.ts';
import type { Advice } from '../style/guides/types.ts';
import { type Count, type Counts, total } from '../style/habit/counts.ts';
import { isError } from '../terms/corrections.ts';
import type { Kind } from '../terms/kinds.ts';
import type { Lexicon } from '../terms/lexicon/types.ts';
import { mayRespace } from '../terms/spacing.ts';
import { kindOf, pluralOf, standingOf } from '../terms/term.ts';
import type { Form, KeyedForm, Term } from '../terms/types.ts';
import { IN_SENTENCES, type Mark } from '../terms/usage.ts';
import { FEW_POSTS, isOutweighed, standing } from './outweigh.ts';
import type { PostTraits } from './post-traits.ts';
import { stanceOf } from './stance.ts';
import type { Alternative, Evidence, Meaning, Prospects } from './types.ts';

/** What one post knows, beyond the meanings of its words. */
export interface Setting extends PostTraits {
  readonly lexicon: Lexicon;
  readonly counts: Counts;
  readonly isOff: (kind: Kind) => boolean;
  /** Whether a rule would replace this form, and whether one keeps it or asks for it. */
  readonly isBanned: (text: string) => boolean;
  readonly isKept: (text: string) => boolean;
  readonly leaning: () => { readonly site: number; readonly post: number };
}

/** A change, before the evidence that is dear to gather. */
export interface Option extends Pick<Evidence, 'kind' | 'link' | 'scripts' | 'written' | 'wanted' | 'sides'> {
  readonly meaning: Meaning;
}

/** A capital shows its casing inside a phrase too, but not at the start of a sentence. */
const CASED: readonly Mark[] = ['plain', 'phrase'];
const NAMED: readonly Mark[] = [...CASED, 'start'];

const ENDS_IN_LETTER = /[a-z]$/;

const exact = (counts: readonly Count[], text: string): Count =>
  counts.find((count) => count.text === text) ?? total([], text);

export function countsOfForm({ key, script, text }: KeyedForm, { counts }: Setting): readonly Count[] {
  const own = counts.of(key);
  if (script !== 'english' || !ENDS_IN_LETTER.test(text)) return own;
  const plural = counts.of(pluralOf(key));
  return plural.length > 0 ? own.concat(plural) : own;
}

/** A form with the term's others in its script. */
export function kinOf(one: KeyedForm, { forms }: Term): KeyedForm[] {
  // Korean words for one term are not spellings of each other.
  const kin = one.script === 'korean' ? [] : forms.filter(({ script }) => script === one.script);
  return kin.some(({ key }) => key === one.key) ? kin : [one, ...kin];
}

function sideOf(one: KeyedForm, term: Term, setting: Setting): Count {
  const counts: Count[] = [];
  for (const form of kinOf(one, term))
    for (const count of countsOfForm(form, setting)) if (!counts.includes(count)) counts.push(count);
  return total(counts, one.text);
}

/** The exact form to write: the maker's, or a guide's, or else the site's commonest. */
function spelt(form: Alternative, advice: readonly Advice[], { lexicon, counts }: Setting): Count {
  const written = counts.of(form.key);
  const guided = advice
    .flatMap(({ wanted, excerpt }) => (excerpt.namesWord ? wanted : []))
    .find((text) => englishKey(text) === form.key);
  if (form.link === 'error') return exact(written, form.text);
  if (form.script !== 'english') {
    const right = written.find(({ text }) => !isError({ text, script: form.script }, lexicon));
    return guided ? exact(written, guided) : (right ?? total([], form.text));
  }
  // Glossaries capitalise their entries freely, but a small letter is meant.
  if (guided && guided === guided.toLowerCase() && lexicon.nameOf(form.key)?.isAlsoWord !== false)
    return exact(written, guided);
  // A post that has one of the site's casings keeps to it.
  const [first, ...others] = counts.of(form.key, ['plain']);
  const inPost =
    first?.inPost === 0
      ? others.find((count) => count.inPost > 0 && 4 * count.uses >= first.uses)
      : undefined;
  const commonest = (inPost ?? first ?? written[0])?.text ?? guided ?? form.text;
  const name = lexicon.nameOf(form.key);
  const isMakers =
    name && !name.spellings.includes(commonest) && (!name.isAlsoWord || name.spellings.includes(form.text));
  return exact(written, (isMakers && name.spellings[0]) || commonest);
}

/** Another casing or spacing of the same letters. */
function relettered(
  written: Form,
  form: Alternative,
  meaning: Meaning,
  setting: Setting,
): Option | undefined {
  const name = written.script === 'english' ? setting.lexicon.nameOf(form.key) : undefined;
  // The letter case of a unit or a version is its meaning: Mb, v8, 100Mb.
  const isExact = name ? name.mark === 'exact' : /^(?:[\d.]+[a-z]*|[a-z]{1,2}[\d.]*)$/.test(form.key);
  // Of the spellings that a maker allows, the habit may ask for its first.
  const allowed = name?.spellings.indexOf(written.text) ?? -1;
  if (isExact || allowed === 0) return undefined;
  const counts = setting.counts.of(
    form.key,
    written.script !== 'english' ? IN_SENTENCES : name ? NAMED : CASED,
  );
  const makers =
    name &&
    ((allowed < 0 && counts.find(({ text }) => name.spellings.includes(text))?.text) || name.spellings[0]);
  const guided = meaning.advice.flatMap(({ wanted }) => wanted).find((text) => englishKey(text) === form.key);
  const commonest = counts.find(({ text }) => text !== written.text)?.text;
  const isWord = allowed < 0 && name?.isAlsoWord && commonest === commonest?.toLowerCase();
  const text =
    (isWord ? commonest : makers) ?? (written.script === 'english' ? undefined : guided) ?? commonest;
  if (text === undefined || text === written.text) return undefined;
  const kind = kindOf(written, { text, script: form.script });
  // Joined, two English words are a class's name, and spaced, a class is two words.
  const isOtherWords =
    written.script === 'english'
      ? !name
      : text !== guided && !mayRespace(written.text, text, setting.lexicon);
  if (kind === 'spacing' && isOtherWords) return undefined;
  const sides = { written: exact(counts, written.text), wanted: exact(counts, text) };
  return {
    meaning,
    kind,
    link: name && !name.isAlsoWord && allowed < 0 ? 'maker' : 'letters',
    scripts: { written: written.script, wanted: form.script },
    sides,
    written: sides.written,
    wanted: sides.wanted,
  };
}

export function changed(written: KeyedForm, form: Alternative, meaning: Meaning, setting: Setting): Option {
  const kind = kindOf(written, form);
  const forms = {
    written: exact(setting.counts.of(written.key), written.text),
    wanted: spelt(form, meaning.advice, setting),
  };
  return {
    meaning,
    kind,
    link: form.link,
    scripts: { written: written.script, wanted: form.script },
    sides:
      kind === 'spelling' || kind === 'spacing'
        ? forms
        : { written: sideOf(written, meaning.term, setting), wanted: sideOf(form, meaning.term, setting) },
    written: forms.written,
    wanted: forms.wanted,
  };
}

/** Whether the lexicon itself asks for the change. */
export function isCorrection({ link }: Pick<Option, 'link'>, prospects: Prospects): boolean {
  return prospects.error !== undefined && (link === 'error' || link === 'maker');
}

function isWorthAsking(option: Option, { lexicon, isBanned, isGlossed }: Setting): boolean {
  const { kind, link, written, wanted, meaning, scripts } = option;
  const stance = stanceOf({ ...option, advice: meaning.advice });
  // `load: 부하` does not say that every 로드 is 부하.
  const isInferred =
    link === 'loose' && scripts.written === 'loanword' && !stance?.excerpt.text.includes(written.text);
  const isNamed = stance?.isFor === true && stance.excerpt.namesWord && !isInferred;
  const isAsked = (): boolean => {
    if (isNamed) return true;
    // The maker's spelling needs no habit, but a site that has settled on another is not nagged about it.
    if (link === 'maker' && written.uses <= Math.max(1, wanted.uses)) return true;
    if (link === 'typo') {
      // Nor does a slip in a well-known word. One that the post defines, or that the site repeats, is no slip.
      const isRare = written.uses === 0 || wanted.uses + wanted.inPost > 4 * (written.uses + written.inPost);
      return isRare && !isGlossed(written.text);
    }
    if (isOutweighed(option)) return true;
    if (stance) {
      // A slip in a settled word (프라우저) is no reason to write its English.
      const standsAs =
        link === 'sound' ? lexicon.standingOf(englishKey(wanted.text)) : standingOf(written.text, lexicon);
      const isSettled = kind === 'to-english' && standsAs !== undefined;
      return stance.isFor && written.posts < FEW_POSTS && !isSettled && link !== 'loose';
    }
    // A server may make sense of an excerpt that the reader passed over.
    return kind === 'to-english' && meaning.advice.some(({ excerpt }) => excerpt.namesWord);
  };
  return (
    isAsked() &&
    (isNamed || !isError({ text: wanted.text, script: scripts.wanted }, lexicon)) &&
    !isBanned(wanted.text)
  );
}

/** Every change of a written form within one meaning, whatever speaks for it. */
export function optionsOf(
  written: KeyedForm,
  meaning: Meaning,
  setting: Setting,
  isEvery: boolean = true,
): Option[] {
  const options: Option[] = [];
  for (const form of meaning.alternatives) {
    const needsHabit = form.link === 'listed' || form.link === 'sound';
    const isUnwritten = !isEvery && needsHabit && countsOfForm(form, setting).length === 0;
    const option =
      isUnwritten || (form.link === 'loose' && meaning.advice.length === 0)
        ? undefined
        : (form.link === 'letters' ? relettered : changed)(written, form, meaning, setting);
    if (option && !setting.isOff(option.kind)) options.push(option);
  }
  return options;
}

/** For each meaning, the best-backed form of the same word, and the best-backed translation. */
export function openOptions(prospects: Prospects, setting: Setting): Option[] {
  const { written, meanings } = prospects;
  const best = new Map<string, Option>();
  const weight = (option: Option): number =>
    (stanceOf({ ...option, advice: option.meaning.advice })?.isFor ? 1e6 : 0) +
    standing(option.sides.wanted) +
    standing(option.wanted) / 1e3;
  meanings.forEach((meaning, rank) => {
    for (const option of optionsOf(written, meaning, setting, meaning.advice.length > 0)) {
      // A site that goes on writing 뷰 beside Vue means the view by it.
      const isOtherWord =
        rank > 0 && option.kind === 'to-english' && option.written.posts > 1 && meaning.advice.length === 0;
      if (isCorrection(option, prospects)) {
        const isOverruled = setting.isBanned(option.wanted.text) || setting.isKept(prospects.error ?? '');
        if (!isOverruled) best.set('correction', option);
        continue;
      }
      const isGuided = meaning.advice.some(({ excerpt }) => excerpt.namesWord);
      const isMendedAnyway = prospects.error && option.scripts.wanted === written.script && !isGuided;
      if (isOtherWord || isMendedAnyway || !isWorthAsking(option, setting)) continue;
      const group = `${rank} ${option.kind === 'translation' && option.link}`;
      const rival = best.get(group);
      if (!rival || weight(option) > weight(rival)) best.set(group, option);
    }
  });
  return [...best.values()].filter(
    (option, index, all) => all.findIndex(({ wanted }) => wanted.text === option.wanted.text) === index,
  );
}
