import { englishKey } from '../base/english-key.ts';
import { memoize, memoizeWeakly } from '../base/memo.ts';
import { compoundOf } from './compound.ts';
import type { Kind } from './kinds.ts';
import type { Lexicon, Standing } from './lexicon/types.ts';
import type { Form, KeyedForm, Script, Term } from './types.ts';

const MOST_PARTS = 3;
const MOST_SPELLINGS = 24;
const MEMO_LIMIT = 50_000;

export function keyed(text: string, script: Script, isLoose?: boolean): KeyedForm {
  return { text, script, key: englishKey(text), isLoose };
}

/** The keys that a word could be the plural of. */
export function singularsOf(key: string): string[] {
  if (!/^[a-z]{2,}[^su]s$/.test(key)) return [];
  if (key.endsWith('ies')) return [`${key.slice(0, -3)}y`, key.slice(0, -1)];
  return /(?:[sxz]|[cs]h)es$/.test(key) ? [key.slice(0, -1), key.slice(0, -2)] : [key.slice(0, -1)];
}

export function pluralOf(english: string): string {
  if (/[^aeiou]y$/.test(english)) return `${english.slice(0, -1)}ies`;
  return /(?:[sxz]|[cs]h)$/.test(english) ? `${english}es` : `${english}s`;
}

function spellingsOf(english: string, lexicon: Lexicon): string[] {
  const key = englishKey(english);
  return [key, ...singularsOf(key)].flatMap((each) => lexicon.spellingsOf(each).map(({ hangul }) => hangul));
}

/** A phrase that the lexicon lists only word by word: Server Components, StorageClass. */
function composedSpellings(english: string, lexicon: Lexicon): string[] {
  const parts = english.split(/[ -]|(?<=[a-z])(?=[A-Z])/);
  if (parts.length < 2 || parts.length > MOST_PARTS) return [];
  return parts
    .map((part) => spellingsOf(part, lexicon))
    .reduce((heads, ends) =>
      heads.flatMap((head) => ends.map((end) => `${head} ${end}`)).slice(0, MOST_SPELLINGS),
    );
}

function assembled(english: string, lexicon: Lexicon): Term {
  const key = englishKey(english);
  const listed = lexicon.spellingsOf(key);
  const name = lexicon.nameOf(key);
  const reading = listed[0]?.english.find((each) => englishKey(each) === key);
  const id = (name && !name.isAlsoWord ? name.spellings[0] : reading) ?? name?.spellings[0] ?? english;
  const spellings =
    listed.length > 0 ? listed.map(({ hangul }) => hangul) : composedSpellings(english, lexicon);
  const forms = [keyed(id, 'english')];
  for (const text of spellings) forms.push(keyed(text, 'loanword'));
  for (const { text, isLoose } of lexicon.translationsOf(key)) forms.push(keyed(text, 'korean', isLoose));
  return { id, isName: listed[0]?.isName ?? (name !== undefined && forms.length === 1), forms };
}

const termsIn = memoizeWeakly((lexicon: Lexicon) =>
  memoize((english: string) => assembled(english, lexicon), MEMO_LIMIT),
);

/** All that the lexicon knows of an English word or phrase. It may be no more than the word itself. */
export function termOf(english: string, lexicon: Lexicon): Term {
  return termsIn(lexicon)(english);
}

/** Whether the lexicon has this Korean as a spelling or a translation of the English. */
export function isKoreanFor(english: string, korean: string, lexicon: Lexicon): boolean {
  return /[가-힣]/.test(korean) && termOf(english, lexicon).forms.some(({ text }) => text === korean);
}

/** The English of two loanwords in a row: 리액트 네이티브. */
function composedReadings(hangul: string, lexicon: Lexicon): string[] {
  const [heads = [], ends = []] = hangul.split(' ').map((word) => lexicon.lookup(word)?.english ?? []);
  return heads.flatMap((head) => ends.map((end) => `${head} ${end}`));
}

/** Every term that a form may stand for, the likeliest first. */
export function termsOf(
  { text, script }: Form,
  listedReadings: readonly string[] | undefined,
  lexicon: Lexicon,
): Term[] {
  const key = englishKey(text);
  if (script === 'english') {
    const singulars = singularsOf(key).map((singular) => termOf(singular, lexicon));
    const known = singulars.filter(({ forms }) => forms.length > 1);
    const isName = lexicon.nameOf(key)?.isAlsoWord === false;
    return isName ? [termOf(text, lexicon)] : [...known, termOf(text, lexicon)];
  }
  const readings =
    script === 'korean'
      ? lexicon.translationsOf(key).map((translation) => translation.text)
      : (listedReadings ?? lexicon.lookup(key)?.english ?? composedReadings(text, lexicon));
  return readings.map((english) => termOf(english, lexicon));
}

/** A form that a rule or a guide names. */
export function formOf(text: string, lexicon: Lexicon): Form {
  if (!/[가-힣]/.test(text)) return { text, script: 'english' };
  const isForeign = (word: string): boolean =>
    lexicon.lookup(word) !== undefined || (!lexicon.noun(word) && lexicon.mayBeLoanword(word));
  return { text, script: text.split(' ').every(isForeign) ? 'loanword' : 'korean' };
}

export function kindOf(written: Form, wanted: Form): Kind {
  if (englishKey(written.text) === englishKey(wanted.text)) {
    const isRespaced = written.text.split(' ').length !== wanted.text.split(' ').length;
    return isRespaced || wanted.script !== 'english' ? 'spacing' : 'case';
  }
  if (written.script === wanted.script) return 'spelling';
  if (written.script === 'korean' || wanted.script === 'korean') return 'translation';
  return wanted.script === 'english' ? 'to-english' : 'to-hangul';
}

/** The English name of the term that two forms share, or else the wanted form. */
export function termNameOf(written: Form, wanted: Form, lexicon: Lexicon): string {
  if (wanted.script === 'english') return termOf(wanted.text, lexicon).id;
  const [theirs, ours] = [termsOf(written, undefined, lexicon), termsOf(wanted, undefined, lexicon)];
  const shared = theirs.find(({ id }) => ours.some((term) => term.id === id));
  return (shared ?? theirs[0] ?? ours[0])?.id ?? wanted.text;
}

/** For a form in Hangul. A compound that is not listed stands as its least settled word does. */
export function standingOf(hangul: string, lexicon: Lexicon): Standing {
  const listed = lexicon.lookup(hangul);
  if (listed) return lexicon.standingOf(englishKey(listed.english[0]));
  const words = hangul.includes(' ')
    ? hangul.split(' ').map((word) => standingOf(word, lexicon))
    : (compoundOf(hangul, lexicon)?.english[0].split(' ') ?? ['']).map((word) =>
        lexicon.standingOf(englishKey(word)),
      );
  return words.includes(undefined) ? undefined : words.includes('settled') ? 'settled' : 'everyday';
}
