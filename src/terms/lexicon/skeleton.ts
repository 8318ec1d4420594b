/*
 * A skeleton keeps only what the English and the Hangul spelling of a word agree on: its consonants in five classes,
 * packed three bits each. P is b f p v, T is d t, K is every other stop or hiss, M and N are the nasals. Vowels, h, l,
 * r and w are dropped.
 */
const CLASSES = '-PTKMN';
const [P, T, K, M, N] = [1, 2, 3, 4, 5];
const BITS = 3;
const LAST = 0b111;
const FULL = 1 << 27;

const classesOf = (names: string): number[] => [...names].map((name) => CLASSES.indexOf(name));
const LETTERS = classesOf('-PKT-PK--KK-MN-PK-KT-P-K-K');
const INITIALS = classesOf('KKNTT-MPPKK-KKKKTP-');
const FINALS = classesOf('-KKKNNNT--------MPPTTNTTKTP-');
const [G, H] = [6, 7];
/** The letters that an English word can start with, for each initial consonant from ㄱ to ㅎ. */
const FIRST_LETTERS = 'g gkc nkgp dt dt lrw m bv bp sctp sct aeiouywh jgzx jz c kcq t pf hwf'.split(' ');

const PLAIN_ENGLISH = /^(?=.{4,40}$)[a-z]{2,}(?:[ -][a-z]{2,})*$/i;
/** Its letters are read out one by one, so they say nothing of its sound. */
const ACRONYM = /^[A-Z]{1,5}$/;
const MAY_BE_SOFT = /[td](?:h|u|i[aoe])/i;

/** 0 for a or A, up to 25 for z or Z, and higher for anything else. */
function letterAt(english: string, index: number): number {
  return ((english.charCodeAt(index) | 0x20) - 0x61) & 0xffff;
}

/** Neighbours that English often sounds as one are merged: ng, mb, mn, tch, dg, gn, kn. */
function append(skeleton: number, next = 0): number {
  const last = skeleton & LAST;
  if (next === 0 || next === last || skeleton >= FULL) return skeleton;
  if ((last === N && next === K) || (last === M && (next === P || next === N))) return skeleton;
  if ((last === T && next === K) || (last === K && next === N)) return append(skeleton >> BITS, next);
  return (skeleton << BITS) | next;
}

/** With `isSoft`, t and d hiss where they can: thread, action, feature, schedule. */
export function englishSkeleton(english: string, isSoft: boolean): number {
  let skeleton = 0;
  for (let index = 0; index < english.length; index++) {
    const letter = letterAt(english, index);
    const kind = letter < LETTERS.length ? LETTERS[letter] : 0;
    if (!kind || (letter === G && index > 0 && letterAt(english, index + 1) === H)) continue;
    const hisses = isSoft && kind === T && MAY_BE_SOFT.exec(english.slice(index, index + 3))?.index === 0;
    skeleton = append(skeleton, hisses ? K : kind);
  }
  return skeleton;
}

export function hangulSkeleton(hangul: string): number {
  let skeleton = 0;
  for (let index = 0; index < hangul.length; index++) {
    const syllable = hangul.charCodeAt(index) - 0xac00;
    skeleton = append(append(skeleton, INITIALS[Math.floor(syllable / 588)]), FINALS[syllable % 28]);
  }
  return skeleton;
}

/** The sounds under which the English of a Hangul word could be filed. */
export function soundsOf(hangul: string): string[] {
  const skeleton = hangulSkeleton(hangul);
  const letters = FIRST_LETTERS[Math.floor((hangul.charCodeAt(0) - 0xac00) / 588)] ?? '';
  return Array.from(letters, (letter) => letter + skeleton);
}

/** Files each word that can be sounded out under its sound, which is its first letter and its skeleton. */
export function groupBySound(words: Iterable<string>): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  const file = (english: string, skeleton: number): void => {
    const sound = english.charAt(0).toLowerCase() + skeleton;
    const group = groups.get(sound);
    if (group) group.push(english);
    else groups.set(sound, [english]);
  };
  for (const english of words) {
    if (!PLAIN_ENGLISH.test(english) || ACRONYM.test(english)) continue;
    const hard = englishSkeleton(english, false);
    const soft = MAY_BE_SOFT.test(english) ? englishSkeleton(english, true) : hard;
    file(english, hard);
    if (soft !== hard) file(english, soft);
  }
  return groups;
}
