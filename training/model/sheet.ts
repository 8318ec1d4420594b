import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { englishKey } from '../../src/base/english-key.ts';
import { once } from '../../src/base/memo.ts';
import { type Count, countsFor, total } from '../../src/style/habit/counts.ts';
import type { HabitIndex } from '../../src/style/habit/habit.ts';
import { occurrencesIn } from '../../src/terms/occurrences.ts';
import type { Post } from '../../src/terms/post.ts';
import { sentenceAround } from '../../src/terms/sentence.ts';
import { formOf, kindOf, termNameOf, termOf } from '../../src/terms/term.ts';
import type { Occurrence } from '../../src/terms/types.ts';
import { idOf, lotOf, type Spot } from './places.ts';
import { reader } from './sites.ts';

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

/** The counts and examples are of the site as published, whatever has been fixed in `post` since. */
export function itemWriter(
  posts: readonly Post[],
  habit: HabitIndex,
): (post: Post, word: Occurrence, spot: Spot) => Item {
  const usesOf = once(() => {
    const uses = new Map<string, { post: Post; word: Occurrence }[]>();
    for (const post of posts)
      for (const word of occurrencesIn(post, reader.lexicon))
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

  return (post, word, spot) => {
    const { text, replacement } = spot;
    const published = posts.find(({ path }) => path === post.path) ?? post;
    const counts = countsFor(habit, post.path, published.usage);
    const [written, wanted] = [formOf(text, reader.lexicon), formOf(replacement, reader.lexicon)];
    const term = termOf(termNameOf(written, wanted, reader.lexicon), reader.lexicon);
    const kin = term.forms.filter(({ script }) => script !== 'korean').map((form) => form.text);
    const marks = kindOf(written, wanted) === 'case' ? (['plain', 'start', 'phrase'] as const) : undefined;
    const all = [...new Set([replacement, text, ...kin].map(englishKey))].flatMap((key) =>
      counts.of(key, marks),
    );
    const exact = (form: string): Count => all.find((count) => count.text === form) ?? total([], form);
    const others = all
      .filter((count) => count.text !== text && count.text !== replacement)
      .sort((a, b) => b.uses - a.uses);
    const inCode = total(counts.of(englishKey(term.id), ['code']));

    const title =
      post.prose.blocks.find(({ kind }) => kind === 'front-matter' || kind === 'heading')?.text ?? '';
    const own = examples(text, (use) => use.post === published && shown(use.word, 18) !== shown(word, 18), 2);
    const where = [
      word.block.kind !== 'paragraph' && word.block.kind,
      word.block.isCited(word.start) && 'quote or outside link',
    ];
    const lines = [
      `${spot.site}/${spot.path}:${spot.line} «${title.slice(0, 40).replaceAll('\n', ' ').toWellFormed()}» ${where.filter(Boolean).join(', ')}`,
      `  > ${shown(word, 90, `${text} → ${replacement}`)}`,
      `  counts: ${[exact(replacement), exact(text), ...others.slice(0, 3)].map(tally).join('; ')}; in code ${inCode.uses + inCode.inPost}`,
      `  site: ${examples(replacement, (use) => use.post !== published || exact(replacement).uses === 0, 3)}`,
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

/** The items of a sheet, by its path without an extension. */
export function readSheet(sheet: string): Item[] {
  const [, ...texts] = readFileSync(`${sheet}.txt`, 'utf8').split(/^#\d+ /m);
  const spots = JSON.parse(readFileSync(`${sheet}.json`, 'utf8')) as Spot[];
  return spots.map((spot, index) => ({ spot, text: texts[index]?.trimEnd() ?? '' }));
}
