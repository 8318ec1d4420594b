import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { GateError } from '../base/message.ts';
import type { Gate } from '../findings/gate.ts';
import { benchOf, koreanPosts, MANIFEST, readCorpus } from '../house/corpus.ts';
import { HELD_OUT, loadHeldOut, loadWrittenWords } from '../house/datasets.ts';
import { findHouse } from '../house/house.ts';
import { type MeasuredHouse, openForMeasuring } from '../house/house-bench.ts';
import type { Reader } from '../house/reading.ts';
import { labelledWords } from '../measure/labelled-words.ts';
import { checkPublished, type PublishedPost } from '../measure/published-posts.ts';
import { splitPosts } from '../measure/split.ts';
import type { LabelledWord } from '../measure/types.ts';
import type { Context } from './command.ts';

export const WRITTEN = 'sentences';

export interface EvalData {
  readonly words: readonly LabelledWord[];
  readonly published?: readonly PublishedPost[];
}

export function isHeldOut(name: string): name is keyof typeof HELD_OUT {
  return Object.hasOwn(HELD_OUT, name);
}

async function* housesIn(name: string, reader: Reader, context: Context): AsyncGenerator<MeasuredHouse> {
  const folder = resolve(context.cwd, name);
  if (!existsSync(`${folder}/`)) {
    throw new GateError({
      en: `${name}: not a folder, nor one of held-out, five-posts and sentences`,
      ko: `${name}: 폴더도 아니고 held-out, five-posts, sentences 중 하나도 아닙니다`,
    });
  }
  if (!existsSync(join(folder, MANIFEST))) {
    yield await openForMeasuring(await findHouse(folder), reader, ({ text }) => context.notify(text));
    return;
  }
  const heldOut = readCorpus(folder).filter((house) => !house.isTraining);
  for (const house of context.progress({ en: 'Labelling houses', ko: '레이블 생성 중' }, heldOut)) {
    yield { name: house.name, bench: benchOf(house, reader), posts: koreanPosts(house, reader) };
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
  for await (const house of housesIn(name, reader, context)) {
    words.push(...labelledWords(house.name, house.bench, splitPosts(house.posts)));
    for (const post of await checkPublished({ ...house.bench, ...embedded }, house.posts))
      published.push(post);
  }
  return { words, published };
}
