import { readAsset } from '../../src/host.ts';
import type { Post } from '../../src/terms/post.ts';
import { seeded } from './random.ts';
import { reader } from './sites.ts';

/** A small site that writes one word in English, and drafts that have its Hangul in that sense or in another. */
export interface SenseSite {
  readonly hangul: string;
  readonly english: string;
  readonly posts: readonly Post[];
  readonly drafts: readonly { readonly post: Post; readonly isSameSense: boolean }[];
}

const POSTS = { least: 5, most: 16 };

export function senseSites(part: 'training' | 'held-out', seed: number = 1): SenseSite[] {
  const random = seeded(seed);
  const rows = readAsset(`datasets/senses/${part}.tsv`)
    .trimEnd()
    .split('\n')
    .map((row) => row.split('\t'));
  return [...new Set(rows.map(([hangul = '']) => hangul))].map((hangul) => {
    const own = rows.filter(([word]) => word === hangul);
    const sentences = (role: string): string[] =>
      own.flatMap(([, , each, sentence = '']) => (each === role ? [`${sentence}\n`] : []));
    const size = POSTS.least + Math.floor(random() * (POSTS.most - POSTS.least));
    const posts = Array.from({ length: size }, (_, index) => {
      const source = sentences('site')
        .filter((_, place) => place === index % 3 || random() < 0.7)
        .join('\n');
      return reader.readPost({ path: `${index}.md`, source });
    });
    const drafts = ['same', 'other'].flatMap((role) =>
      sentences(role).map((source) => ({
        post: reader.readPost({ path: 'draft.md', source }),
        isSameSense: role === 'same',
      })),
    );
    return { hangul, english: own[0]?.[1] ?? '', posts, drafts };
  });
}
