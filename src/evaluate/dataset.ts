import type { Excerpt } from '../style/guides/types.ts';
import type { EncodeExcerpt } from '../decide/model/inputs.ts';
import type { Evidence } from '../decide/types.ts';
import type { Ceiling, Label, LabelledWord, Use } from './types.ts';

const WORD_COLUMNS = [
  'site',
  'key',
  'label',
  'uses',
  'ceiling',
  'hangul',
  'english',
  'name',
  'excerpts',
] as const;
const COUNT_COLUMNS = {
  guessed: ({ isGuessed }) => Number(isGuessed),
  english_uses: ({ habit }) => habit.english.uses,
  english_posts: ({ habit }) => habit.english.files,
  hangul_uses: ({ habit }) => habit.hangul.uses,
  hangul_posts: ({ habit }) => habit.hangul.files,
  related_english: ({ habit }) => habit.relatedEnglish,
  related_hangul: ({ habit }) => habit.relatedHangul,
  in_phrases: ({ habit }) => habit.inPhrases,
  in_code: ({ habit }) => habit.inCode,
  english_in_post: ({ englishInPost }) => englishInPost,
  site_english: ({ siteLean }) => siteLean.english,
  site_hangul: ({ siteLean }) => siteLean.hangul,
} satisfies Record<string, (evidence: Evidence) => number>;

type Column = (typeof WORD_COLUMNS)[number] | keyof typeof COUNT_COLUMNS;

/** A row's excerpts are the reader's feature ids, so that no guide's sentence is stored. */
export const encodeStoredExcerpt: EncodeExcerpt = ({ text }) => text.split(' ').map(Number);

function rowsOf({ site, key, label, uses }: LabelledWord, encode: EncodeExcerpt): string[] {
  const counts = new Map<string, number>();
  for (const { state, ceiling, count } of uses) {
    const { evidence } = state;
    const { word } = evidence;
    const excerpts = evidence.excerpts.map(
      (each) => `${each.namesWord ? 'named' : 'general'}:${encode(each, word).join(' ')}`,
    );
    const numbers = Object.values(COUNT_COLUMNS).map((read) => read(evidence));
    const cells = [
      ceiling,
      word.hangul,
      word.english,
      Number(word.isName),
      excerpts.join(';'),
      ...numbers,
    ].join('\t');
    counts.set(cells, (counts.get(cells) ?? 0) + count);
  }
  return [...counts].map(([cells, count]) => [site, key, label, count, cells].join('\t'));
}

/** Feature rows and labels without sentences. Uses with the same evidence share a row. */
export function formatDataset(words: readonly LabelledWord[], encode: EncodeExcerpt): string {
  const header = [...WORD_COLUMNS, ...Object.keys(COUNT_COLUMNS)].join('\t');
  return `${[header, ...words.flatMap((word) => rowsOf(word, encode))].join('\n')}\n`;
}

function storedExcerpt(cell: string): Excerpt {
  const [reach, ids = ''] = cell.split(':');
  return { path: '', line: 0, text: ids, context: [], namesWord: reach === 'named' };
}

function useOf(cell: (column: Column) => string): Use {
  const count = (column: Column): number => Number(cell(column));
  const evidence: Evidence = {
    word: { hangul: cell('hangul'), english: cell('english'), variants: [], isName: cell('name') === '1' },
    isGuessed: cell('guessed') === '1',
    excerpts: cell('excerpts').split(';').filter(Boolean).map(storedExcerpt),
    habit: {
      english: { uses: count('english_uses'), files: count('english_posts') },
      hangul: { uses: count('hangul_uses'), files: count('hangul_posts') },
      relatedEnglish: count('related_english'),
      relatedHangul: count('related_hangul'),
      inPhrases: count('in_phrases'),
      inCode: count('in_code'),
    },
    englishInPost: count('english_in_post'),
    siteLean: { english: count('site_english'), hangul: count('site_hangul') },
  };
  return { state: { sentence: '', evidence }, ceiling: cell('ceiling') as Ceiling, count: count('uses') };
}

export function parseDataset(text: string): LabelledWord[] {
  const [header = [], ...rows] = text
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'));
  const words = new Map<string, LabelledWord & { uses: Use[] }>();
  for (const row of rows) {
    const cell = (column: Column): string => row[header.indexOf(column)] ?? '';
    const id = `${cell('site')}\t${cell('key')}`;
    const word = words.get(id) ?? {
      site: cell('site'),
      key: cell('key'),
      label: cell('label') as Label,
      uses: [],
    };
    word.uses.push(useOf(cell));
    words.set(id, word);
  }
  return [...words.values()];
}
