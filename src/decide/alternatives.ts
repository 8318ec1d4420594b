import { englishKey } from '../base/english-key.ts';
import { once } from '../base/memo.ts';
import { type Advice, type Guides, queryFor } from '../style/guides/types.ts';
import { rightFormFor } from '../style/habit/errors.ts';
import type { Entry, HabitIndex } from '../style/habit/habit.ts';
import { correctionOf } from '../terms/corrections.ts';
import type { Lexicon } from '../terms/lexicon/types.ts';
import { loanwordOf } from '../terms/occurrences.ts';
import { formOf, keyed, pluralOf, standingOf, termOf, termsOf } from '../terms/term.ts';
import type { Form, KeyedForm, Script, Term } from '../terms/types.ts';
import { takesEnding, wordsOneKeyFrom } from '../terms/typos.ts';
import { commonWordsOf } from './common-words.ts';
import { FEW_POSTS } from './outweigh.ts';
import { mayReject, wants } from './stance.ts';
import type { Alternative, Link, Meaning, Prospects } from './types.ts';

export interface Prospector {
  /** `isListed` says that the lexicon has the form, whole or in parts. */
  readonly prospectsOf: (text: string, script: Script, isListed: boolean) => Prospects;
  /** Whether nothing but another spacing in the post itself could oppose a Korean form. Most need no prospects. */
  readonly isUnrivalled: (korean: string) => boolean;
  /** The same for a recounted habit. A form whose counts have not moved keeps its very prospects. */
  readonly after: (habit: HabitIndex, moved: ReadonlySet<string>) => Prospector;
}

/** The field's votes for a word whose slips are known for such on any site. */
const WELL_KNOWN = 4;
/** Syllables by which a short form differs from the word: 인프라 is no spelling of 인프라스트럭처. */
const SHORTENED = 3;

const NONE: readonly never[] = [];

function alternative({ text, script, key }: KeyedForm, link: Link): Alternative {
  return { text, script, key, link };
}

function bareTerm(form: KeyedForm): Term {
  return { id: form.text, isName: false, forms: [form] };
}

export function prospector(
  lexicon: Lexicon,
  habit: HabitIndex,
  guides?: Guides,
  kept: readonly Prospects[] = [],
  unrivalled: Set<string> = new Set(),
): Prospector {
  /** These forms' meanings were guessed from whatever else the site writes, so any recount may change them. */
  const guesses = new Set<string>();
  const { commonNear, englishBySound, heardAs } = commonWordsOf(lexicon, habit);
  const guidedBySound = guides && once(() => lexicon.soundMatcher(guides.english()));

  function listed(written: KeyedForm, term: Term): Alternative[] {
    const { key } = written;
    const isLoose = term.forms.some((form) => form.isLoose && form.key === key);
    // Two words in a row are respelt one by one, and a Korean word's synonym is no other form of it.
    const keepsScript =
      written.script === 'loanword' && (lexicon.lookup(written.text) || !written.text.includes(' '));
    const isRespelling = (form: KeyedForm): boolean =>
      form.key !== key &&
      Math.abs(form.key.length - key.length) < SHORTENED &&
      // 루트 is also a spelling of route, but most of its uses are of root.
      [form.text, written.text].every(
        (each) => englishKey(lexicon.lookup(each)?.english[0] ?? term.id) === englishKey(term.id),
      );
    const forms = term.forms.filter(
      (form) =>
        (form.script !== written.script || (keepsScript && isRespelling(form))) &&
        // Only a guide can say that a word with other meanings is this term here.
        (guides !== undefined || !(isLoose || form.isLoose)),
    );
    const found = forms.map((form) => alternative(form, isLoose || form.isLoose ? 'loose' : 'listed'));
    const lacksHangul = written.script === 'english' && !forms.some(({ script }) => script === 'loanword');
    if (!lacksHangul) return found;
    guesses.add(written.text);
    return [...found, ...heardAs(term.id).map((text) => alternative(keyed(text, 'loanword'), 'sound'))];
  }

  const isUnlisted = ({ text, script }: Form): boolean =>
    script === 'loanword' && !text.includes(' ') && !lexicon.lookup(text);

  function bySound(english: string): Pick<Meaning, 'term' | 'alternatives'> {
    const term = termOf(english, lexicon);
    const forms = term.forms.filter((form) => form.script !== 'korean');
    return { term, alternatives: forms.map((form) => alternative(form, 'sound')) };
  }

  /** What a word that no list has may be: a typo of a word that the site often writes, or the sound of its English. */
  function guessed(written: Form): Pick<Meaning, 'term' | 'alternatives'>[] {
    if (!isUnlisted(written)) return [];
    const { text, script } = written;
    guesses.add(text);
    const isWellKnown = (word: string): boolean => (lexicon.votesFor(word)?.get(word) ?? 0) >= WELL_KNOWN;
    const near = lexicon.isOtherLoanword(text)
      ? []
      : [...new Set([...commonNear()(text), ...wordsOneKeyFrom(text, lexicon).filter(isWellKnown)])].filter(
          (wanted) => !takesEnding(text, wanted),
        );
    const meanings = near.map((wanted) => {
      const form = keyed(wanted, script);
      return {
        term: termsOf(form, undefined, lexicon)[0] ?? bareTerm(form),
        alternatives: [alternative(form, 'typo')],
      };
    });
    const heard = englishBySound()(text);
    return heard ? [...meanings, bySound(heard.english)] : meanings;
  }

  function advised(written: KeyedForm, term: Term, alternatives: readonly Alternative[]): Meaning {
    if (!guides) return { term, advice: NONE, alternatives };
    const forms = [...term.forms, written];
    const english = forms.find(({ script }) => script === 'english')?.text ?? '';
    const advice = guides.advise(queryFor(english, forms, term.isName));
    if (advice.length === 0) return { term, advice, alternatives };
    // A guide offers its form only in place of one that it rejects: `children: 자식` is no offer for 하위.
    const own = written.script === 'english' ? english : written.text;
    const unlisted = advice
      .filter(({ unwanted }) => unwanted.includes(own))
      .flatMap(({ wanted }) => wanted)
      .filter((text) => ![written, ...alternatives].some(({ key }) => key === englishKey(text)));
    const named = [...new Set(unlisted)].map((text) =>
      alternative(keyed(text, formOf(text, lexicon).script), 'guide'),
    );
    return { term, advice, alternatives: [...alternatives, ...named] };
  }

  function meaningsOf(
    written: KeyedForm,
    readings: readonly string[] | undefined,
    mended: string | undefined,
  ): Meaning[] {
    const own = [alternative(written, 'letters')];
    if (mended && written.script !== 'english')
      own.unshift(alternative(keyed(mended, written.script), 'error'));
    for (const text of lexicon.noun(written.key) ?? NONE)
      if (text !== written.key) own.push(alternative(keyed(text, 'korean'), 'listed'));
    const meanings: Meaning[] = [];
    const add = (term: Term, alternatives: readonly Alternative[]): unknown =>
      meanings.push(advised(written, term, meanings.length === 0 ? own.concat(alternatives) : alternatives));
    for (const term of termsOf(written, readings, lexicon)) add(term, listed(written, term));
    for (const { term, alternatives } of mended ? [] : guessed(written)) add(term, alternatives);
    if (meanings.length > 0) return meanings;
    // The site may never have written the English that a guide wants for this word.
    const heard = isUnlisted(written) && guidedBySound?.()(written.text);
    if (heard) {
      const { term, alternatives } = bySound(heard.english);
      const meaning = advised(written, term, own.concat(alternatives));
      if (meaning.advice.some((each) => each.excerpt.namesWord && mayReject(each, written.key)))
        return [meaning];
    }
    return [advised(written, bareTerm(written), own)];
  }

  /** An excerpt opens a case only as `isWorthAsking` allows: by naming the word, or for a word that few posts write. */
  function mayOpen(advice: Advice, { text, script, key }: KeyedForm, isWanted: boolean): boolean {
    if (advice.excerpt.namesWord) return (script === 'loanword' && !isWanted) || mayReject(advice, key);
    const isWidespread = ({ text: each, mark, spread }: Entry): boolean =>
      each === text && mark === 'plain' && spread.posts.length > FEW_POSTS;
    const isSettled = script === 'loanword' && standingOf(text, lexicon) !== undefined;
    return mayReject(advice, key) && !isSettled && !habit.entriesOf(key).some(isWidespread);
  }

  function prospectsOf(written: KeyedForm, readings: readonly string[] | undefined): Prospects {
    const correction = correctionOf(written, lexicon);
    const right = correction && rightFormFor(correction, habit);
    const meanings = meaningsOf(written, readings, right && written.text.replace(correction.error, right));
    let uses = 0;
    let against = 0;
    const keys = new Set(correction && [correction.error, ...correction.right].map(englishKey));
    for (const { alternatives, advice } of meanings) {
      const isWanted = advice.some((each) => wants(each, written.key));
      if (advice.some((each) => mayOpen(each, written, isWanted))) against = Infinity;
      for (const { key, script, link } of alternatives) {
        if (link === 'typo') against = Infinity;
        if (link !== 'loose' || advice.length > 0)
          (script === 'english' ? keys.add(pluralOf(key)) : keys).add(key);
      }
    }
    for (const key of keys) {
      for (const entry of habit.entriesOf(key)) {
        if (entry.text !== written.text) against += entry.uses;
        else if (entry.mark === 'plain') uses += entry.uses;
      }
    }
    const isMisspeltName =
      written.script === 'english' && lexicon.nameOf(written.key)?.spellings.includes(written.text) === false;
    return {
      written,
      readings,
      meanings,
      keys: [...keys],
      uses,
      error: right && correction.error,
      against: isMisspeltName || right ? Infinity : against,
    };
  }

  const known: Record<Script, Map<string, Prospects>> = {
    english: new Map(),
    loanword: new Map(),
    korean: new Map(),
  };
  for (const prospects of kept) known[prospects.written.script].set(prospects.written.text, prospects);
  return {
    prospectsOf(text, script, isListed) {
      let prospects = known[script].get(text);
      if (prospects) return prospects;
      prospects = prospectsOf(keyed(text, script), isListed ? loanwordOf(text, lexicon)?.english : undefined);
      known[script].set(text, prospects);
      return prospects;
    },
    isUnrivalled(text) {
      if (guides) return false;
      if (unrivalled.has(text)) return true;
      if (known.korean.has(text)) return false;
      const key = englishKey(text);
      const hasRival =
        lexicon.translationsOf(key).length > 0 ||
        lexicon.noun(key)?.length ||
        habit.entriesOf(key).some((entry) => entry.text !== text) ||
        correctionOf({ text, script: 'korean' }, lexicon);
      if (!hasRival) unrivalled.add(text);
      return !hasRival;
    },
    after(recounted, moved) {
      const stands = ({ written, keys }: Prospects): boolean =>
        !guesses.has(written.text) && !keys.some((key) => moved.has(key));
      const all = Object.values(known).flatMap((byText) => [...byText.values()]);
      const alone = [...unrivalled].filter((text) => !moved.has(englishKey(text)));
      return prospector(lexicon, recounted, guides, all.filter(stands), new Set(alone));
    },
  };
}
