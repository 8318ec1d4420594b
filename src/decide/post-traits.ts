import { once } from '../base/memo.ts';
import { locate } from '../markdown/block.ts';
import { BLOCK, FLAGS, FORM, guardIn, IS_LISTED, IS_PART, ROW, scriptIn } from '../terms/occurrences.ts';
import type { Post } from '../terms/post.ts';
import type { Occurrence } from '../terms/types.ts';
import type { Place } from './types.ts';

/** What a post as a whole shows. Each part is worked out when a proposal first needs it. */
export interface PostTraits {
  readonly isGlossed: (text: string) => boolean;
  readonly isInTitle: (text: string) => boolean;
  /** How often it has an English word outside its prose, as in code blocks. */
  readonly outsideProse: (english: string) => number;
  readonly englishShare: () => number;
  /** How many distinct loanwords and English words it has. */
  readonly terms: () => number;
  /** A link's text often repeats a title, and emphasis often marks a label. */
  readonly markupAround: (word: Pick<Occurrence, 'block' | 'start' | 'end'>) => Place['markup'];
}

/** Decomposed Hangul takes up to three units for a syllable. */
const REACH = 250;
const WORD = /^[A-Za-z]{2,}$/;

/** Tallies English words in any letter case under their hashes, since cutting each one out takes four times as long. */
function tally(counts: Map<number, number>, text: string, step: number): Map<number, number> {
  let hash = 0;
  for (let index = 0; index <= text.length; index++) {
    const letter = (index < text.length ? text.charCodeAt(index) | 0x20 : 0) - 0x60;
    if (letter > 0 && letter <= 26) hash = Math.imul(hash ^ (hash >>> 15) ^ letter, 0x9e3779b1);
    else if (hash !== 0) {
      counts.set(hash, (counts.get(hash) ?? 0) + step);
      hash = 0;
    }
  }
  return counts;
}

export function traitsOf({ source, prose, tokens, usage }: Post): PostTraits {
  const textsWhere = (test: (row: number) => boolean): ((text: string) => boolean) => {
    const texts = once(() => {
      const found = new Set<string | undefined>();
      for (let row = 0; row < tokens.length; row += ROW)
        if (test(row)) found.add(usage.forms[tokens[row + FORM] as number]);
      return found;
    });
    return (text) => texts().has(text);
  };
  const isTitle = prose.blocks.map(({ kind }) => kind === 'heading' || kind === 'front-matter');
  const outside = once(() =>
    prose.blocks.reduce((counts, { text }) => tally(counts, text, -1), tally(new Map(), source, 1)),
  );
  return {
    isGlossed: textsWhere((row) => guardIn(tokens[row + FLAGS] as number) === 'gloss'),
    isInTitle: textsWhere((row) => isTitle[tokens[row + BLOCK] as number] as boolean),
    outsideProse(english) {
      const [hash = 0] = WORD.test(english) ? tally(new Map(), english, 1).keys() : [];
      return Math.max(0, outside().get(hash) ?? 0);
    },
    markupAround(word) {
      const { start, end } = locate(word.block, word);
      const after = source.slice(end, end + REACH);
      if (after.includes(']') && /^[^[\]\r\n]{0,80}\][([]/.test(after.normalize())) return 'link';
      return /[*_]/.test(source.charAt(start - 1)) && /^[*_]/.test(after) ? 'emphasis' : undefined;
    },
    terms: once(() => {
      const forms = new Set<number | undefined>();
      for (let row = 0; row < tokens.length; row += ROW) {
        const flags = tokens[row + FLAGS] as number;
        if (!guardIn(flags) && (flags & IS_LISTED || scriptIn(flags) === 'english'))
          forms.add(tokens[row + FORM]);
      }
      return forms.size;
    }),
    englishShare: once(() => {
      const words = { english: 0, loanword: 0, korean: 0, mixed: 0 };
      for (let row = 0; row < tokens.length; row += ROW) {
        const flags = tokens[row + FLAGS] as number;
        if (!guardIn(flags) && !(flags & IS_PART)) words[scriptIn(flags)]++;
      }
      return (words.english + 3) / (words.english + words.loanword + 10);
    }),
  };
}
