/*
 * A skeleton keeps only what English and Hangul spellings of a word agree on: its consonants in five classes, without
 * repeats. P is b f p v, T is d t, K is every other stop or hiss, and M and N are the nasals. l, r, h and w are dropped.
 */
const LETTERS = '-PKT-PK--KK-MN-PK-KT-P-K-K';
const INITIALS = 'KKNTT-MPPKK-KKKKTP-';
const FINALS = '-KKKNNNT--------MPPTTNTTKTP-';

/** Spellings whose consonant is silent or of another class than its letter. */
const IRREGULAR =
  /t(?=i[aoe]|u[ra]|ch|z)|[td](?=s$)|d(?=g|j|u[lrca])|gh|ng|^[kp](?=[ns])|g(?=n)|(?<=m)[bn]|th|(?<=s)t(?=en|le)/;
const EVERY_IRREGULAR = new RegExp(IRREGULAR, 'g');
const OTHER_SOUNDS: Readonly<Record<string, readonly string[]>> = {
  t: ['s', ''],
  d: ['s'],
  th: ['s'],
  ng: ['n'],
  gh: ['', 'f'],
};
const MOST_IRREGULARS = 3;

function append(skeleton: string, kind: string | undefined): string {
  return kind === undefined || kind === '-' || skeleton.endsWith(kind) ? skeleton : skeleton + kind;
}

function plainSkeleton(letters: string): string {
  let skeleton = '';
  for (let index = 0; index < letters.length; index++)
    skeleton = append(skeleton, LETTERS[letters.charCodeAt(index) - 97]);
  return skeleton;
}

/** Every skeleton that these lower-case letters could be read with. */
export function englishSkeletons(letters: string): readonly string[] {
  if (!IRREGULAR.test(letters)) return [plainSkeleton(letters)];
  let readings = [letters];
  const irregulars = [...letters.matchAll(EVERY_IRREGULAR)].slice(0, MOST_IRREGULARS);
  for (const { 0: spelling, index } of irregulars.reverse()) {
    readings = readings.flatMap((reading) => [
      reading,
      ...(OTHER_SOUNDS[spelling] ?? ['']).map(
        (sound) => reading.slice(0, index) + sound + reading.slice(index + spelling.length),
      ),
    ]);
  }
  return [...new Set(readings.map(plainSkeleton))];
}

export function hangulSkeleton(hangul: string): string {
  let skeleton = '';
  for (let index = 0; index < hangul.length; index++) {
    const syllable = hangul.charCodeAt(index) - 0xac00;
    skeleton = append(skeleton, INITIALS[Math.floor(syllable / 588)]);
    skeleton = append(skeleton, FINALS[syllable % 28]);
  }
  return skeleton;
}
