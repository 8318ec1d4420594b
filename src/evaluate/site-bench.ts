import type { GateError } from '../base/message.ts';
import type { Post } from '../terms/post.ts';
import type { Bench } from './labelled-words.ts';
import type { Site } from '../project/site.ts';
import { loadGuides, loadRules } from '../project/open-gate.ts';
import { trackedPosts } from '../project/post-files.ts';
import { loadPosts, type Reader } from '../project/reading.ts';

/** A site opened for measuring: its rules, its guides and its Korean posts. */
export interface MeasuredSite {
  readonly name: string;
  readonly bench: Bench;
  readonly posts: readonly Post[];
}

export async function openForMeasuring(
  site: Site,
  reader: Reader,
  onFailure: (failure: GateError) => void,
): Promise<MeasuredSite> {
  const bench = {
    ...reader,
    rules: await loadRules(site, reader),
    guides: await loadGuides(site, reader.parse),
  };
  const posts = Array.from(loadPosts(reader, trackedPosts(site), onFailure), ({ post }) => post);
  return { name: '.', bench, posts: posts.filter((post) => post.prose.blocks.length > 0) };
}
