import { englishKey } from '../base/english-key.ts';
import type { Advice } from '../style/guides/types.ts';
import { type Count, type Counts, total } from '../style/habit/counts.ts';
import type { Kind } from '../terms/kinds.ts';
import type { Lexicon } from '../terms/lexicon/types.ts';
import { kindOf, pluralOf, termsOf } from '../terms/term.ts';
import type { Form, KeyedForm, Term } from '../terms/types.ts';
import { IN_SENTENCES, type Mark } from '../terms/usage.ts';
import { FEW_POSTS, isOutweighed, standing } from './outweigh.ts';
import type { PostTraits } from './post-traits.ts';
import { stanceOf } from './stance.ts';
import type { Alternative, Evidence, Meaning } from './types.ts';

/** What one post knows, beyond the meanings of its words. */
export interface Setting extends PostTraits {
  readonly lexicon: Lexicon;
  readonly counts: Counts;
  readonly isOff: (kind: Kind) => boolean;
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

function countsOfForm({ key, script, text }: KeyedForm, { counts }: Setting): readonly Count[] {
  const own = counts.of(key);
  if (script !== 'english' || !ENDS_IN_LETTER.test(text)) return own;
  const plural = counts.of(pluralOf(key));
  return plural.length > 0 ? own.concat(plural) : own;
}

/** A form's counts with those of the term's other forms in its script. */
function sideOf(one: KeyedForm, { forms }: Term, setting: Setting): Count {
  // Korean words for one term are not spellings of each other.
  const kin = one.script === 'korean' ? [] : forms.filter(({ script }) => script === one.script);
  const counts: Count[] = [];
  for (const form of kin.some(({ key }) => key === one.key) ? kin : [one, ...kin])
    for (const count of countsOfForm(form, setting)) if (!counts.includes(count)) counts.push(count);
  return total(counts, one.text);
}

/** The exact form to write: the maker's, or a guide's, or else the site's commonest. */
function spelt(form: Alternative, advice: readonly Advice[], { lexicon, counts }: Setting): Count {
  const written = counts.of(form.key);
  const guided = advice
    .flatMap(({ wanted, excerpt }) => (excerpt.namesWord ? wanted : []))
    .find((text) => englishKey(text) === form.key);
  if (form.script !== 'english')
    return guided ? exact(written, guided) : (written[0] ?? total([], form.text));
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
  if (name?.spellings.includes(written.text)) return undefined;
  const counts = setting.counts.of(
    form.key,
    written.script !== 'english' ? IN_SENTENCES : name ? NAMED : CASED,
  );
  const makers =
    name && (counts.find(({ text }) => name.spellings.includes(text))?.text ?? name.spellings[0]);
  const guided = meaning.advice.flatMap(({ wanted }) => wanted).find((text) => englishKey(text) === form.key);
  const commonest = counts.find(({ text }) => text !== written.text)?.text;
  const isWord = name?.isAlsoWord && commonest === commonest?.toLowerCase();
  const text =
    (isWord ? commonest : makers) ?? (written.script === 'english' ? undefined : guided) ?? commonest;
  if (text === undefined || text === written.text) return undefined;
  const sides = { written: exact(counts, written.text), wanted: exact(counts, text) };
  return {
    meaning,
    kind: kindOf(written, { text, script: form.script }),
    link: name && !name.isAlsoWord ? 'maker' : 'letters',
    scripts: { written: written.script, wanted: form.script },
    sides,
    written: sides.written,
    wanted: sides.wanted,
  };
}

function changed(written: KeyedForm, form: Alternative, meaning: Meaning, setting: Setting): Option {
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
      kind === 'spelling'
        ? forms
        : { written: sideOf(written, meaning.term, setting), wanted: sideOf(form, meaning.term, setting) },
    written: forms.written,
    wanted: forms.wanted,
  };
}

/** The maker's spelling needs no habit, but a site that has settled on another is not nagged about it. */
function isWorthAsking(option: Option): boolean {
  const { link, written, wanted, meaning } = option;
  if (link === 'maker' && written.uses <= Math.max(1, wanted.uses)) return true;
  if (
    isOutweighed(option) &&
    (link !== 'typo' || wanted.uses + wanted.inPost > 4 * (written.uses + written.inPost))
  )
    return true;
  if (meaning.advice.length === 0) return false;
  const stance = stanceOf({ ...option, advice: meaning.advice });
  if (stance) return stance.isFor && (stance.excerpt.namesWord || written.posts < FEW_POSTS);
  // A server may make sense of an excerpt that the reader passed over.
  return option.kind === 'to-english' && meaning.advice.some(({ excerpt }) => excerpt.namesWord);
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
    const isUnwritten = !isEvery && form.link !== 'letters' && countsOfForm(form, setting).length === 0;
    const option = isUnwritten
      ? undefined
      : (form.link === 'letters' ? relettered : changed)(written, form, meaning, setting);
    if (option && !setting.isOff(option.kind)) options.push(option);
  }
  return options;
}

/** For each meaning, the best-backed form of the same word, and the best-backed translation. */
export function openOptions(written: KeyedForm, meanings: readonly Meaning[], setting: Setting): Option[] {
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
      if (isOtherWord || !isWorthAsking(option)) continue;
      const group = `${rank} ${option.kind === 'translation' && option.link}`;
      const rival = best.get(group);
      if (!rival || weight(option) > weight(rival)) best.set(group, option);
    }
  });
  return [...best.values()].filter(
    (option, index, all) => all.findIndex(({ wanted }) => wanted.text === option.wanted.text) === index,
  );
}

/** The spelling, or the translation, that the lexicon lists first. */
function isStandard(text: string, { forms }: Term, lexicon: Lexicon): boolean {
  const spellings = lexicon.noun(englishKey(text));
  if (spellings?.length) return spellings[0] === englishKey(text);
  const { script } = forms.find((form) => form.text === text) ?? {};
  return forms.find((form) => form.script === script)?.text === text;
}

export function evidenceFor(option: Option, meanings: readonly Meaning[], setting: Setting): Evidence {
  const { meaning, kind, link, scripts, written, wanted, sides } = option;
  const { lexicon, counts } = setting;
  const { term, alternatives, advice } = meaning;
  const forms = new Map<string, KeyedForm>();
  for (const form of alternatives) forms.set(form.key, form);
  for (const form of term.forms) forms.set(form.key, form);
  const isShown = (form: Form): boolean =>
    form.script !== 'korean' || (kind === 'translation' && !form.isLoose) || kind === 'spacing';
  const others: Count[] = [];
  for (const form of forms.values())
    for (const count of isShown(form) ? countsOfForm(form, setting) : [])
      if (count.text !== written.text && count.text !== wanted.text && !others.includes(count))
        others.push(count);
  const english = englishKey(term.id);
  const inPhrases = total(counts.of(english, ['phrase']));
  return {
    term: term.forms[0]?.script === 'english' ? term.id : wanted.text,
    isName: term.isName,
    kind,
    link,
    scripts,
    written,
    wanted,
    sides,
    others: others.sort((a, b) => standing(b) - standing(a)),
    english: {
      inPhrases: inPhrases.uses + inPhrases.inPost,
      inCode: total(counts.of(english, ['code']), term.id),
      outsideProse:
        scripts.written === 'english' || scripts.wanted === 'english'
          ? setting.outsideProse(scripts.written === 'english' ? written.text : term.id)
          : 0,
      shareOfPost: setting.englishShare(),
    },
    isStandard: {
      written: isStandard(written.text, term, lexicon),
      wanted: isStandard(wanted.text, term, lexicon),
    },
    hasOtherMeaning:
      scripts.wanted !== 'english' &&
      termsOf({ text: wanted.text, script: scripts.wanted }, undefined, lexicon).some(
        ({ id }) => id !== term.id,
      ),
    readings: {
      count: meanings.filter((each) => each.term.forms.length > 1).length,
      rank: meanings.indexOf(meaning),
    },
    isHomograph: [written, wanted].some(({ text }) => lexicon.lookup(text)?.isHomograph),
    isGlossed: setting.isGlossed(written.text),
    isInTitle: setting.isInTitle(written.text),
    advice,
  };
}
