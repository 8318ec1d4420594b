import { englishKey } from '../../base/english-key.ts';
import { type Ending, endingOf } from './letters.ts';
import type { Lexicon } from '../lexicon/types.ts';

/** The digits as numbers (Vue 3) and as parts of a name (S3). */
const KOREAN_DIGITS = '영일이삼사오육칠팔구';
const ENGLISH_DIGITS = '로원투리포브스븐잇인';

/** Only spellings that leave no doubt. A final t after a vowel goes both ways (봇, 세트), and so does -ate. */
const SPELLINGS: readonly (readonly [RegExp, Ending])[] = [
  [/(?:l|[aeiouybcdfgkpstz]le)$/, 'rieul'],
  [/(?:[mn]|ng|[aiouy][mn]e|[^aeiou][aeiou]pp?|[aiou]ck|ic|ook)$/, 'consonant'],
  [
    /(?:[aiouywsxzfv]|[aeiouy]r|[cst]h|[cdegkrsvz]e|[^gq]ue|[eiouy]te|[cfhlnprsx]t|[^ao]d|[lmr]p|[nrs]k)$/,
    'vowel',
  ],
];

/** The Hangul that can end a transliteration, for consonants with two: a syllable, or a final (ㅂ, ㅅ, ㄱ, ㅇ). */
const LAST_SOUNDS: readonly (readonly [RegExp, string, string])[] = [
  [/p$/i, '프', '\u11B8'],
  [/te?$/i, '트', '\u11BA'],
  [/[ck]$/i, '크', '\u11A8'],
  [/b$/i, '브', '\u11B8'],
  [/g$/i, '그', '\u11A8\u11BC'],
];

/** A lexicon also pairs a word with its short form (프로퍼티, prop), which is read otherwise. */
function endsAlike(hangul: string, english: string): boolean {
  const [, syllable, finals = ''] = LAST_SOUNDS.find(([pattern]) => pattern.test(english)) ?? [];
  return (
    syllable === undefined || hangul.endsWith(syllable) || finals.includes(hangul.normalize('NFD').slice(-1))
  );
}

function bySpelling(word: string): Ending | undefined {
  return SPELLINGS.find(([pattern]) => pattern.test(word.toLowerCase()))?.[1];
}

function byLetterName(word: string): Ending {
  if (/[lr]$/i.test(word)) return 'rieul';
  return /[mn]$/i.test(word) ? 'consonant' : 'vowel';
}

function byDigits(word: string): Ending | undefined {
  const names = /[A-Za-z]\d$/.test(word) ? ENGLISH_DIGITS : KOREAN_DIGITS;
  return endingOf(names.charAt(Number(word.at(-1))));
}

function byLexicon(english: string, lexicon: Lexicon): Ending | undefined {
  const spellings = lexicon
    .spellingsOf(englishKey(english))
    .filter(({ hangul }) => endsAlike(hangul, english))
    .map(({ hangul }) => endingOf(hangul));
  return new Set(spellings).size === 1 ? spellings[0] : undefined;
}

/** API and npm are spelt out. DOM and SOAP may be words. */
function isSpeltOut(word: string): boolean {
  if (word.length === 1 || !/[aeiouy]/i.test(word)) return true;
  return (
    /^[A-Z]+$/.test(word) &&
    (word.length <= 3 ? !/^[^AEIOU][AEIOU][^AEIOU]$/.test(word) : /[^AEIOU]{3}$/.test(word))
  );
}

function isTransliteration(hangul: string, english: string, lexicon: Lexicon): boolean {
  if (!endsAlike(hangul, english)) return false;
  const key = englishKey(english);
  return lexicon.lookup(hangul)?.english.some((each) => englishKey(each) === key) ?? false;
}

/** How `replacement` ends when it is read aloud in place of `replaced`, if anything tells. */
export function endingOfReplacement(
  replacement: string,
  replaced: string,
  lexicon: Lexicon,
): Ending | undefined {
  const spoken = replacement.replace(/\s*\([^()]*\)$|["'”’`*_.!?]+$/, '');
  if (/[가-힣]$/.test(spoken)) return endingOf(spoken);
  if (/\d$/.test(spoken)) return byDigits(spoken);
  if (/[+#]$/.test(spoken)) return spoken.endsWith('+') ? 'vowel' : 'consonant';
  const word = /(?:[A-Z]+|[A-Z]?[a-z]+)$/.exec(spoken)?.[0];
  if (word === undefined) return undefined;
  // A final s is always 스 or 즈, even where the replaced word is the singular: 프롭, Props.
  if (/s$/i.test(word)) return 'vowel';
  if (isSpeltOut(word)) return byLetterName(word);
  // A short form ends otherwise than its English (노티, notification), so a plain spelling comes first.
  const spelt = bySpelling(word);
  const isPlain = spelt !== undefined && (/[a-z]/.test(word) || spelt === byLetterName(word));
  if (isPlain && !/[pck]$/i.test(word)) return spelt;
  if (isTransliteration(replaced, spoken, lexicon)) return endingOf(replaced);

  const listed = byLexicon(spoken, lexicon) ?? byLexicon(word, lexicon);
  if (listed) return listed;
  if (isPlain) return spelt;
  return endingOf(replaced) && lexicon.soundMatcher([spoken])(replaced) ? endingOf(replaced) : undefined;
}
