import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { once } from '../../src/base/memo.ts';
import type { Proposal } from '../../src/decide/examine.ts';
import type { Count } from '../../src/style/habit/counts.ts';
import type { Post } from '../../src/terms/post.ts';
import { sentenceAround } from '../../src/terms/sentence.ts';
import type { Occurrence } from '../../src/terms/types.ts';
import { idOf, lotOf, type Spot } from './places.ts';

/** One proposal as a judge sees it: the post and the site's uses, and no score. */
export interface Item {
  readonly spot: Spot;
  readonly text: string;
}

const ITEMS_IN_A_SHEET = 250;

function shown(word: Occurrence, reach: number, inside: string = word.text): string {
  const { sentence, at } = sentenceAround(word.block, word);
  const end = at + word.text.length;
  return `${sentence.slice(Math.max(0, at - reach), at)}⟦${inside}⟧${sentence.slice(end, end + reach)}`.toWellFormed();
}

const tally = ({ text, uses, posts, inPost }: Count): string => `${text} ${uses}/${posts}p+${inPost}`;

export function itemWriter(posts: readonly Post[]): (post: Post, proposal: Proposal, spot: Spot) => Item {
  const usesOf = once(() => {
    const uses = new Map<string, { post: Post; word: Occurrence }[]>();
    for (const post of posts)
      for (const word of post.occurrences)
        if (!word.guard && !uses.get(word.text)?.push({ post, word })) uses.set(word.text, [{ post, word }]);
    return uses;
  });
  const examples = (
    text: string,
    isWanted: (use: { post: Post; word: Occurrence }) => boolean,
    most: number,
  ): string => {
    const uses = (usesOf().get(text) ?? []).filter(isWanted);
    const whole = uses.filter(({ word }) => !word.isPart);
    const pool = whole.length > 0 ? whole : uses;
    return pool
      .filter((_, index) => index % Math.ceil(pool.length / most) === 0)
      .map(({ word }) => shown(word, 18))
      .join(' | ');
  };

  return (post, { occurrence, evidence, place }, spot) => {
    const { written, wanted, others, english } = evidence;
    const title =
      post.prose.blocks.find(({ kind }) => kind === 'front-matter' || kind === 'heading')?.text ?? '';
    const own = examples(written.text, (use) => use.post === post && use.word !== occurrence, 2);
    const where = [
      place.block !== 'paragraph' && place.block,
      place.isCited && 'quote or outside link',
    ].filter(Boolean);
    const inCode = english.inCode.uses + english.inCode.inPost;
    const lines = [
      `${spot.site}/${spot.path}:${spot.line} «${title.slice(0, 40).replaceAll('\n', ' ').toWellFormed()}» ${where.join(', ')}`,
      `  > ${shown(occurrence, 90, `${written.text} → ${wanted.text}`)}`,
      `  counts: ${[wanted, written, ...others.slice(0, 3)].map(tally).join('; ')}${inCode > 0 ? `; in code ${inCode}` : ''}`,
      `  site: ${examples(wanted.text, (use) => use.post !== post || wanted.uses === 0, 3)}`,
      own && `  post: ${own}`,
    ];
    return { spot, text: lines.filter(Boolean).join('\n') };
  };
}

/** Writes numbered sheets in a shuffled order, each beside the list of its places. They quote posts, so keep them out of the repository. */
export function writeSheets(folder: string, items: readonly Item[]): void {
  mkdirSync(folder, { recursive: true });
  const shuffled = items.toSorted((a, b) => lotOf(`sheet ${idOf(a.spot)}`) - lotOf(`sheet ${idOf(b.spot)}`));
  const sheets = Math.ceil(items.length / ITEMS_IN_A_SHEET);
  for (let sheet = 0; sheet < sheets; sheet++) {
    const own = shuffled.filter((_, index) => index % sheets === sheet);
    writeFileSync(
      join(folder, `${sheet + 1}.txt`),
      own.map(({ text }, index) => `#${index + 1} ${text}\n`).join(''),
    );
    writeFileSync(join(folder, `${sheet + 1}.json`), JSON.stringify(own.map(({ spot }) => spot)));
  }
  console.log(`${items.length} proposals to judge, in ${sheets} sheets in ${folder}`);
}
