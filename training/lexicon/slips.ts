// Prints every form in the corpus that names.txt or spacing.tsv calls a plain error, with its uses and a few of them in context.
import { englishKey } from '../../src/base/english-key.ts';
import { corpusSites } from '../corpus.ts';
import { koreanProse } from './corpus-prose.ts';
import { readList } from './sources.ts';

const EXAMPLES = 5;
const CONTEXT = 15;
const MOST_WORDS = 4;
const ENGLISH_WORD = /(?<![\w./@-])[A-Za-z0-9]+(?:[-./'][A-Za-z0-9]+)*[+#]*(?!\w)/g;

interface Slip {
  readonly index: number;
  readonly text: string;
  readonly mended: string;
}

const rowsOf = (list: string): string[][] => readList(list).map((line) => line.split('\t'));
const names = new Map(
  rowsOf('names.txt').map(([cell = '', mark = '']) => {
    const spellings = cell.split('|');
    return [englishKey(spellings[0] ?? ''), { spellings, mark }];
  }),
);
const solid = rowsOf('spacing.tsv').flatMap(([form = '', mark]) => (mark === 'solid' ? form : []));
const SPLIT_WORD = new RegExp(`(?<![가-힣])(?:${solid.join('|')})`, 'g');

function* nameSlips(prose: string): Generator<Slip> {
  const words = [...prose.matchAll(ENGLISH_WORD)];
  for (let first = 0; first < words.length; first++) {
    const index = words[first]?.index ?? 0;
    const texts = words
      .slice(first, first + MOST_WORDS)
      .map((last) => prose.slice(index, last.index + last[0].length));
    const longest = texts.findLastIndex((text) => names.has(englishKey(text)));
    const text = texts[longest] ?? '';
    const name = names.get(englishKey(text));
    if (!name) continue;
    first += longest;
    const isFixed = name.mark === '' || (name.mark === 'typed' && text !== text.toLowerCase());
    if (isFixed && !name.spellings.includes(text)) yield { index, text, mended: name.spellings[0] ?? '' };
  }
}

function spacingSlips(prose: string): Slip[] {
  return [...prose.matchAll(SPLIT_WORD)].map(({ index, 0: text }) => ({
    index,
    text,
    mended: englishKey(text),
  }));
}

const uses = new Map<string, string[]>();
for (const prose of corpusSites().flatMap(koreanProse)) {
  for (const { index, text, mended } of [...nameSlips(prose), ...spacingSlips(prose)]) {
    const pair = `${text}\t${mended}`;
    const contexts = uses.get(pair) ?? [];
    contexts.push(
      prose.slice(Math.max(0, index - CONTEXT), index + text.length + CONTEXT).replace(/\s+/g, ' '),
    );
    uses.set(pair, contexts);
  }
}
for (const [pair, contexts] of [...uses].sort(([, a], [, b]) => b.length - a.length)) {
  const step = Math.ceil(contexts.length / EXAMPLES);
  console.log([pair, contexts.length, ...contexts.filter((_, index) => index % step === 0)].join('\t'));
}
