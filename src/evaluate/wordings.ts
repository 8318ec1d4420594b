import { GateError, at } from '../base/message.ts';
import type { GuideFile, GuideQuery } from '../style/guides/types.ts';
import type { Stance } from '../decide/types.ts';

export const SPLITS = ['training', 'development', 'test'] as const;
export type Split = (typeof SPLITS)[number];

/** The dataset's README says what each kind means. */
const KINDS = ['pair', 'general', 'names', 'english', 'hangul', 'silent', 'part'] as const;

export interface Wording {
  /** `file:line` in the dataset. */
  readonly place: string;
  readonly split: Split;
  readonly kind: (typeof KINDS)[number];
  readonly template: string;
}

interface Word extends GuideQuery {
  readonly split: string;
  readonly kind: string;
}

export interface Wordings {
  readonly wordings: readonly Wording[];
  readonly words: readonly Word[];
}

export interface ContrastPair {
  readonly word: GuideQuery;
  readonly forEnglish: GuideFile;
  readonly forHangul: GuideFile;
  readonly namesWord: boolean;
  readonly wording: Wording;
}

/** A guide with one right answer and no opposite. */
export interface SingleGuide {
  readonly word: GuideQuery;
  readonly guide: GuideFile;
  readonly stance: Stance;
  readonly wording: Wording;
}

function wordingsIn({ path, source }: GuideFile, split: Split): Wording[] {
  let kind: Wording['kind'] | undefined;
  return source.split(/\r?\n/).flatMap((template, index) => {
    if (!template) return [];
    const place = `${path}:${index + 1}`;
    if (template.startsWith('@')) kind = KINDS.find((name) => template === `@${name}`);
    const kinds = KINDS.map((name) => `@${name}`).join(', ');
    if (!kind)
      throw new GateError(
        at(place, { en: `Expected one of ${kinds}.`, ko: `${kinds} 중 하나가 와야 합니다.` }),
      );
    return template.startsWith('@') ? [] : [{ place, split, kind, template }];
  });
}

/** Takes the files of `datasets/wordings`, with paths relative to that folder. */
export function parseWordings(files: readonly GuideFile[]): Wordings {
  const rows =
    files
      .find(({ path }) => path === 'words.tsv')
      ?.source.trim()
      .split(/\r?\n/)
      .slice(1) ?? [];
  const words = rows.map((row) => {
    const [split = '', hangul = '', english = '', kind = '', variant] = row.split('\t');
    return { split, kind, hangul, english, variants: variant ? [variant] : [], isName: kind === 'name' };
  });
  const wordings = SPLITS.flatMap((split) =>
    files.filter(({ path }) => path.startsWith(`${split}/`)).flatMap((file) => wordingsIn(file, split)),
  );
  return { wordings, words };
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
const RIEUL = 8;
/** Stands for a word's native translation, which the reader never looks up. */
const NATIVE = '처리기';

function agree(reading: string, particle: string): string {
  const final = (reading.charCodeAt(reading.length - 1) - 0xac00) % 28;
  return final === 0 || (final === RIEUL && particle === '로')
    ? particle
    : (AFTER_CONSONANT[particle] ?? particle);
}

function render({ template }: Wording, words: readonly GuideQuery[], forEnglish: boolean): GuideFile {
  const pick = (english: string, hangul: string, isWanted = true): string =>
    forEnglish === isWanted ? english : hangul;
  const source = template
    .replace(/«(.*?)¦(.*?)»/g, (_, english: string, hangul: string) => pick(english, hangul))
    .replace(
      /\$([EHVWXNSTLM])([23]?)(?:([`"'*]*|\(\$[EH]\))~([가-힣]))?/g,
      (_, slot: string, nth: string, between = '', particle = '') => {
        const { english = '', hangul = '', variants = [] } = words[Number(nth || 1) - 1] ?? {};
        const values: Record<string, string> = {
          E: english,
          H: hangul,
          V: variants[0] ?? '',
          W: pick(english, hangul),
          X: pick(english, hangul, false),
          N: NATIVE,
          S: pick('영어', '한글'),
          T: pick('영어', '한글', false),
          L: pick('English', 'Hangul'),
          M: pick('English', 'Hangul', false),
        };
        const gloss = String(between).replace('$E', english).replace('$H', hangul);
        return `${values[slot]}${gloss}${agree('NVST'.includes(slot) ? (values[slot] ?? '') : hangul, particle)}`;
      },
    )
    .replaceAll('⏎', '\n');
  return { path: source.startsWith('{') ? 'glossary.json' : 'guide.md', source: `${source}\n` };
}

const WORDS_PER_WORDING = 2;

/** Each wording of a split with its words in turn: the one asked about, then two bystanders. */
function* castings(
  { wordings, words }: Wordings,
  split: Split,
): Generator<[Wording, GuideQuery, GuideQuery[]]> {
  const ofKind = (kind: string): GuideQuery[] =>
    words
      .filter((word) => word.split === split && word.kind === kind)
      .map(({ hangul, english, variants, isName }) => ({ hangul, english, variants, isName }));
  const terms = ofKind('term');
  for (const [index, wording] of wordings.filter((one) => one.split === split).entries()) {
    const pool = ofKind(wording.kind === 'names' ? 'name' : wording.kind === 'part' ? 'part' : 'term');
    for (let turn = index * WORDS_PER_WORDING; turn < (index + 1) * WORDS_PER_WORDING; turn++) {
      const word = pool[turn % pool.length];
      if (word)
        yield [wording, word, [word, ...[1, 2].flatMap((step) => terms[(turn + step) % terms.length] ?? [])]];
    }
  }
}

/** The same guide twice, with its rule reversed. */
export function* contrastPairs(dataset: Wordings, split: Split): Generator<ContrastPair> {
  for (const [wording, word, cast] of castings(dataset, split))
    if (wording.kind === 'pair' || wording.kind === 'general' || wording.kind === 'names')
      yield {
        word,
        forEnglish: render(wording, cast, true),
        forHangul: render(wording, cast, false),
        namesWord: wording.kind === 'pair',
        wording,
      };
}

export function* singleGuides(dataset: Wordings, split: Split): Generator<SingleGuide> {
  for (const [wording, word, cast] of castings(dataset, split)) {
    const stance = wording.kind === 'part' ? 'silent' : wording.kind;
    if (stance === 'english' || stance === 'hangul' || stance === 'silent')
      yield { word, guide: render(wording, cast, true), stance, wording };
  }
}
