import { englishKey } from '../base/english-key.ts';
import { type Count, total } from '../style/habit/counts.ts';
import { cutsOf } from '../terms/corrections.ts';
import type { Lexicon } from '../terms/lexicon/types.ts';
import { keyed, standingOf, termsOf } from '../terms/term.ts';
import type { Form, KeyedForm, Script, Term } from '../terms/types.ts';
import { jamoDistance, wordsOneKeyFrom } from '../terms/typos.ts';
import { countsOfForm, kinOf, type Option, type Setting } from './options.ts';
import { standing } from './outweigh.ts';
import { stratumOf } from './stance.ts';
import type { Evidence, Meaning } from './types.ts';

/** The spelling, or the translation, that the lexicon lists first. */
function isStandard(text: string, { forms }: Term, lexicon: Lexicon): boolean {
  const spelling = lexicon.spellingOf(englishKey(text));
  if (spelling) return englishKey(spelling.right[0] ?? '') === englishKey(text);
  const { script } = forms.find((form) => form.text === text) ?? {};
  return forms.find((form) => form.script === script)?.text === text;
}

export function crossesEnglish({ scripts }: Pick<Evidence, 'scripts'>): boolean {
  return (scripts.written === 'english') !== (scripts.wanted === 'english');
}

function fieldOf(
  { kind, scripts, written, wanted, meaning }: Option,
  { lexicon, leaning }: Setting,
): Evidence['field'] {
  const votes = ({ text }: Count, script: Script): number => {
    const form = keyed(text, script);
    if (kind === 'case' || kind === 'spacing') return lexicon.votesFor(form.key)?.get(text) ?? 0;
    const forms = kind === 'spelling' ? [form] : kinOf(form, meaning.term);
    const keys = new Set(forms.map(({ key }) => key));
    return [...keys]
      .flatMap((key) => [...(lexicon.votesFor(key)?.values() ?? [])])
      .reduce((a, b) => a + b, 0);
  };
  const { site = 0, post = 0 } = crossesEnglish({ scripts }) ? leaning() : {};
  const hangul =
    scripts.written === 'loanword' ? written : scripts.wanted === 'loanword' ? wanted : undefined;
  return {
    written: votes(written, scripts.written),
    wanted: votes(wanted, scripts.wanted),
    standing: hangul && standingOf(hangul.text, lexicon),
    leaning: site,
    leaningOfPost: post,
  };
}

function usualSenseOf({ written, wanted, scripts, meaning }: Option, lexicon: Lexicon): number {
  const senses = lexicon.sensesOf(englishKey(written.text));
  if (!senses) return 1;
  const terms = [meaning.term, ...termsOf({ text: wanted.text, script: scripts.wanted }, undefined, lexicon)];
  return Math.max(...terms.map(({ id }) => senses.get(englishKey(id)) ?? 0));
}

function partsOf({ kind, written }: Option, { lexicon, counts }: Setting): Evidence['parts'] {
  if (kind !== 'to-english' || lexicon.lookup(written.text)) return undefined;
  const words = written.text.includes(' ')
    ? written.text.split(' ')
    : (cutsOf(written.text, lexicon)[0] ?? []);
  return {
    posts: Math.max(0, ...words.map((word) => total(counts.of(word)).posts)),
    settled: words.filter((word) => standingOf(word, lexicon)).length,
  };
}

/** A typo is one beyond doubt only where the post has it once, and where no other word is as near. */
function isDoubtful(
  { link, kind, written, wanted }: Option,
  meanings: readonly Meaning[],
  lexicon: Lexicon,
): boolean {
  if (link !== 'typo') return kind === 'spelling' && lexicon.spellingOf(written.text)?.grade === 'doubtful';
  const guesses = meanings.flatMap(({ alternatives }) => alternatives.filter((each) => each.link === 'typo'));
  const gap = jamoDistance(written.text, wanted.text);
  const kin = lexicon.spellingOf(wanted.text)?.right ?? [wanted.text];
  const isRival = (text: string): boolean => !kin.includes(text) && jamoDistance(written.text, text) <= gap;
  return (
    written.inPost > 1 ||
    [...guesses.map(({ text }) => text), ...wordsOneKeyFrom(written.text, lexicon)].some(isRival)
  );
}

export function evidenceFor(
  option: Option,
  meanings: readonly Meaning[],
  setting: Setting,
  drift: Evidence['drift'],
): Evidence {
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
    stratum: stratumOf({ ...option, advice }),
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
    field: fieldOf(option, setting),
    drift,
    isDoubtful: isDoubtful(option, meanings, lexicon),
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
    isHomograph:
      [written, wanted].some(({ text }) => lexicon.lookup(text)?.isHomograph) ||
      lexicon.sensesOf(englishKey(written.text)) !== undefined,
    usualSense: usualSenseOf(option, lexicon),
    parts: partsOf(option, setting),
    isGlossed: setting.isGlossed(written.text),
    isInTitle: setting.isInTitle(written.text),
    advice,
  };
}
