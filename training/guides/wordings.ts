import { readdirSync } from 'node:fs';
import { assetPath, readAsset } from '../../src/host.ts';
import { endingOf } from '../../src/terms/hangul/letters.ts';

const FOLDER = 'datasets/wordings';
export const SPLITS = ['training', 'development', 'test'] as const;
export type Split = (typeof SPLITS)[number];

/** The dataset's README says what each kind means. */
const KINDS = ['pair', 'general', 'names', 'english', 'hangul', 'silent', 'part'] as const;

export interface Wording {
  /** `file:line` in the dataset. */
  readonly place: string;
  readonly kind: (typeof KINDS)[number];
  readonly template: string;
}

export interface Word {
  readonly english: string;
  readonly hangul: string;
  /** Another spelling. */
  readonly variant: string;
  /** A translation. */
  readonly korean: string;
}

export function parseWordings(path: string, source: string): Wording[] {
  let kind: Wording['kind'] | undefined;
  return source.split(/\r?\n/).flatMap((template, index) => {
    if (!template) return [];
    const place = `${path}:${index + 1}`;
    if (template.startsWith('@')) kind = KINDS.find((name) => template === `@${name}`);
    if (!kind) throw new Error(`${place}: expected one of @${KINDS.join(', @')}`);
    return template.startsWith('@') ? [] : [{ place, kind, template }];
  });
}

export function loadWordings(split: Split): Wording[] {
  return readdirSync(assetPath(`${FOLDER}/${split}`))
    .sort()
    .flatMap((name) => parseWordings(`${split}/${name}`, readAsset(`${FOLDER}/${split}/${name}`)));
}

/** The words of a split that suit a kind of wording. */
export function loadWords(split: Split): (kind: Wording['kind']) => Word[] {
  const rows = readAsset(`${FOLDER}/words.tsv`)
    .split(/\r?\n/)
    .map((row) => row.split('\t'));
  return (kind) =>
    rows
      .filter(
        (row) =>
          row[0] === split && row[3] === (kind === 'names' ? 'name' : kind === 'part' ? 'part' : 'term'),
      )
      .map(([, hangul = '', english = '', , variant = '']) => ({
        english,
        hangul,
        variant,
        korean: '처리기',
      }));
}

const AFTER_CONSONANT: Record<string, string> = {
  는: '은',
  를: '을',
  가: '이',
  와: '과',
  로: '으로',
  나: '이나',
  라: '이라',
};

function agree(reading: string, particle: string): string {
  const ending = endingOf(reading);
  return ending === 'vowel' || (ending === 'rieul' && particle === '로')
    ? particle
    : (AFTER_CONSONANT[particle] ?? particle);
}

/** Which of a word's forms a guide wants, and which it does not. */
export type Contrast = readonly [wanted: keyof Word, unwanted: keyof Word];
export const FOR_ENGLISH: Contrast = ['english', 'hangul'];
export const FOR_HANGUL: Contrast = ['hangul', 'english'];

/** A wording as a guide. The first word is the one asked about, and the others are bystanders. */
export function render(template: string, words: readonly Word[], [wanted, unwanted]: Contrast): string {
  const [script, other] = wanted === 'english' ? ([0, 1] as const) : ([1, 0] as const);
  const [inKorean, inEnglish] = [
    ['영어', '한글'],
    ['English', 'Hangul'],
  ] as const;
  const source = template
    .replace(/«(.*?)¦(.*?)»/g, (_, ...sides: string[]) => sides[script] ?? '')
    .replace(
      /\$([EHVWXNSTLM])([23]?)(?:([`"'*]*|\(\$[EH]\))~([가-힣]))?/g,
      (_, slot: string, nth: string, between: string = '', particle: string = '') => {
        const word = words[Number(nth || 1) - 1] as Word;
        const values: Record<string, string> = {
          E: word.english,
          H: word.hangul,
          V: word.variant,
          N: word.korean,
          W: word[wanted],
          X: word[unwanted],
          S: inKorean[script],
          T: inKorean[other],
          L: inEnglish[script],
          M: inEnglish[other],
        };
        const value = values[slot] ?? '';
        const gloss = between.replace('$E', word.english).replace('$H', word.hangul);
        return `${value}${gloss}${agree(/[가-힣]$/.test(value) ? value : word.hangul, particle)}`;
      },
    );
  return `${source.replaceAll('⏎', '\n')}\n`;
}
