import { once } from '../base/memo.ts';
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
  /** A link's text often repeats a title, and emphasis often marks a label. */
  readonly markupAround: (word: Occurrence) => Place['markup'];
}

/** Decomposed Hangul takes up to three units for a syllable. */
const REACH = 250;
const WORD = /[A-Za-z]{2,}/g;

export function traitsOf({ source, prose, occurrences }: Post): PostTraits {
  const textsWhere = (test: (word: Occurrence) => boolean): ((text: string) => boolean) => {
    const texts = once(() => new Set(occurrences.filter(test).map(({ text }) => text)));
    return (text) => texts().has(text);
  };
  const outside = once(() => {
    const counts = new Map<string, number>();
    const count = (text: string, step: number): void => {
      for (const word of text.toLowerCase().match(WORD) ?? [])
        counts.set(word, (counts.get(word) ?? 0) + step);
    };
    count(source, 1);
    for (const { text } of prose.blocks) count(text, -1);
    return counts;
  });
  return {
    isGlossed: textsWhere(({ guard }) => guard === 'gloss'),
    isInTitle: textsWhere(({ block }) => block.kind === 'heading' || block.kind === 'front-matter'),
    outsideProse: (english) => Math.max(0, outside().get(english.toLowerCase()) ?? 0),
    markupAround(word) {
      const { start, end } = word.block.locate(word);
      const after = source.slice(end, end + REACH);
      if (/^[^[\]\r\n]{0,80}\][([]/.test(after.normalize())) return 'link';
      return /[*_]/.test(source.charAt(start - 1)) && /^[*_]/.test(after) ? 'emphasis' : undefined;
    },
    englishShare: once(() => {
      const words = occurrences.filter(
        ({ script, guard, isPart }) => script !== 'korean' && script !== 'mixed' && !guard && !isPart,
      );
      return (words.filter(({ script }) => script === 'english').length + 3) / (words.length + 10);
    }),
  };
}
