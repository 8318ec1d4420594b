import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { GateError } from '../base/message.ts';
import type { Gate } from '../findings/gate.ts';
import { benchOf, koreanPosts, MANIFEST, readCorpus } from '../evaluate/corpus.ts';
import { HELD_OUT, loadHeldOut, loadWrittenWords } from '../evaluate/datasets.ts';
import { findSite } from '../project/site.ts';
import { type MeasuredSite, openForMeasuring } from '../evaluate/site-bench.ts';
import type { Reader } from '../project/reading.ts';
import { labelledWords } from '../evaluate/labelled-words.ts';
import { checkPublished, type PublishedPost } from '../evaluate/published-posts.ts';
import { splitPosts } from '../evaluate/split.ts';
import type { LabelledWord } from '../evaluate/types.ts';
import type { Context } from './command.ts';

export const WRITTEN = 'sentences';

export interface EvalData {
  readonly words: readonly LabelledWord[];
  readonly published?: readonly PublishedPost[];
}

export function isHeldOut(name: string): name is keyof typeof HELD_OUT {
  return Object.hasOwn(HELD_OUT, name);
}

async function* sitesIn(name: string, reader: Reader, context: Context): AsyncGenerator<MeasuredSite> {
  const folder = resolve(context.cwd, name);
  if (!existsSync(`${folder}/`)) {
    throw new GateError({
      en: `${name}: not a folder, nor one of held-out, five-posts and sentences`,
      ko: `${name}: 폴더도 아니고 held-out, five-posts, sentences 중 하나도 아닙니다`,
    });
  }
  if (!existsSync(join(folder, MANIFEST))) {
    yield await openForMeasuring(await findSite(folder), reader, ({ text }) => context.notify(text));
    return;
  }
  const heldOut = readCorpus(folder).filter((site) => !site.isTraining);
  for (const site of context.progress({ en: 'Labelling sites', ko: '레이블 생성 중' }, heldOut)) {
    yield { name: site.name, bench: benchOf(site, reader), posts: koreanPosts(site, reader) };
  }
}

/** A shipped dataset by its name, or the words of a repository or a corpus by its folder. */
export async function loadEvalData(
  name: string,
  reader: Reader,
  embedded: Pick<Gate, 'model' | 'operatingPoint'>,
  context: Context,
): Promise<EvalData> {
  if (isHeldOut(name)) return { words: loadHeldOut(name) };
  if (name === WRITTEN) return { words: loadWrittenWords() };
  const words: LabelledWord[] = [];
  const published: PublishedPost[] = [];
  for await (const site of sitesIn(name, reader, context)) {
    words.push(...labelledWords(site.name, site.bench, splitPosts(site.posts)));
    for (const post of await checkPublished({ ...site.bench, ...embedded }, site.posts)) published.push(post);
  }
  return { words, published };
}
