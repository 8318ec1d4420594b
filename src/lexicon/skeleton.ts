/*
 * A skeleton keeps only what the English and the Hangul spelling of a word agree on: its consonants in five classes,
 * packed three bits each. P is b f p v, T is d t, K is every other stop or hiss, M and N are the nasals. Vowels, h, l,
 * r and w are dropped, except at the start of a word: there l and r are L, and the rest V.
 */
const CLASSES = '-PTKMNVL';
const [P, T, K, M, N] = [1, 2, 3, 4, 5];
const BITS = 3;
const LAST = 0b111;
const FULL = 1 << 27;

const classesOf = (names: string): number[] => [...names].map((name) => CLASSES.indexOf(name));
const LETTERS = classesOf('-PKT-PK--KK-MN-PK-KT-P-K-K');
const INITIALS = classesOf('KKNTT-MPPKK-KKKKTP-');
const FINALS = classesOf('-KKKNNNT--------MPPTTNTTKTP-');
const LOWER_CASE = 0x20;
const ENGLISH_OPENINGS = classesOf('V---V--VV--L--V--L--V-V-V-');
const HANGUL_OPENINGS = classesOf('-----L-----V------V');

export const MAY_BE_SOFT = /[td](?:h|u|i[aoe])/i;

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
  const first = (english.charCodeAt(english.startsWith('wr') ? 1 : 0) | LOWER_CASE) - 0x61;
  let skeleton = ENGLISH_OPENINGS[first] ?? 0;
  for (let index = 0; index < english.length; index++) {
    const letter = english.charCodeAt(index) | LOWER_CASE;
    const kind = LETTERS[letter - 0x61];
    if (!kind) continue;
    const isSilent = index > 0 && english.startsWith('gh', index);
    const hisses = isSoft && kind === T && MAY_BE_SOFT.exec(english.slice(index, index + 3))?.index === 0;
    if (!isSilent) skeleton = append(skeleton, hisses ? K : kind);
  }
  return skeleton;
}

export function hangulSkeleton(hangul: string): number {
  let skeleton = HANGUL_OPENINGS[Math.floor((hangul.charCodeAt(0) - 0xac00) / 588)] ?? 0;
  for (let index = 0; index < hangul.length; index++) {
    const syllable = hangul.charCodeAt(index) - 0xac00;
    skeleton = append(append(skeleton, INITIALS[Math.floor(syllable / 588)]), FINALS[syllable % 28]);
  }
  return skeleton;
}
