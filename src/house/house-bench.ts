import type { GateError } from '../base/message.ts';
import type { Post } from '../candidates/post.ts';
import type { Bench } from '../measure/labelled-words.ts';
import type { House } from './house.ts';
import { loadGuides, loadRules } from './open-gate.ts';
import { trackedPosts } from './post-files.ts';
import { loadPosts, type Reader } from './reading.ts';

/** A house opened for measuring: its rules, its guides and its Korean posts. */
export interface MeasuredHouse {
  readonly name: string;
  readonly bench: Bench;
  readonly posts: readonly Post[];
}

export async function openForMeasuring(
  house: House,
  reader: Reader,
  onFailure: (failure: GateError) => void,
): Promise<MeasuredHouse> {
  const bench = {
    ...reader,
    rules: await loadRules(house, reader),
    guides: await loadGuides(house, reader.parse),
  };
  const posts = Array.from(loadPosts(reader, trackedPosts(house), onFailure), ({ post }) => post);
  return { name: '.', bench, posts: posts.filter((post) => post.prose.blocks.length > 0) };
}
