import { join } from 'node:path';
import type { GateError, Message } from '../base/message.ts';
import type { Gate } from '../check.ts';
import type { Proposal } from '../decide/examine.ts';
import { parseFast } from '../markdown/parse-fast.ts';
import { DEFAULT_CONFIG } from '../project/config/config.ts';
import { loadGuides } from '../project/guide-files.ts';
import { loadRules } from '../project/open-gate.ts';
import { trackedPosts } from '../project/post-files.ts';
import { loadPosts, readerWith } from '../project/reading.ts';
import type { Site } from '../project/site.ts';
import { about, readText } from '../project/text-file.ts';
import type { Post } from '../terms/post.ts';
import type { CorpusSite } from './corpus.ts';
import { idOf, type Judged, spotOf } from './judged.ts';
import { type Bench, type Outcome, outcomeOf, sentenceLimit, tryOn } from './outcome.ts';
import { habitOfPosts, type OpenSite } from './planted.ts';

const isKorean = (post: Post): boolean => post.prose.blocks.length > 0;
const review: Gate['review'] = (_, findings) => findings;

/** With its own rules, guides and checks, and without its baseline. */
export async function openOwnSite(
  site: Site,
  notify: (notice: Message) => void,
  onFailure: (failure: GateError) => void,
): Promise<OpenSite> {
  const reader = readerWith(parseFast);
  return {
    ...reader,
    name: '.',
    rules: await loadRules(site, reader, notify),
    guides: await loadGuides(site, reader, notify),
    hasGuides: site.config.guides.length > 0,
    checks: site.config.checks,
    review,
    posts: Array.from(loadPosts(reader, trackedPosts(site), onFailure), ({ post }) => post).filter(isKorean),
  };
}

/** As published, with no configuration: so its proposals were judged. */
export function openCorpusSite({ name, root, posts }: CorpusSite): OpenSite {
  const reader = readerWith(parseFast);
  const read = (path: string): Post =>
    about(join(root, path), () =>
      reader.readPost({ path: path.normalize('NFC'), source: readText(join(root, path)).source }),
    );
  const bare = {
    rules: () => [],
    guides: undefined,
    hasGuides: false,
    checks: DEFAULT_CONFIG.checks,
    review,
  };
  return { ...reader, ...bare, name, posts: posts.map(read).filter(isKorean) };
}

/** The judged proposals that the gate still makes on a site. */
export function judgedBench(site: OpenSite, judged: readonly Judged[], sentences: number): Bench {
  const labels = new Map(judged.map((each) => [idOf(each), each.label]));
  const paths = new Set(judged.map(({ path }) => path));
  const habit = habitOfPosts(site.posts);
  const run: Bench['run'] = async (decider) => {
    const isWithinLimit = sentenceLimit(sentences);
    const outcomes: Outcome[] = [];
    for (const post of site.posts.filter(({ path }) => paths.has(path))) {
      const labelOf = (proposal: Proposal): Judged['label'] | undefined =>
        labels.get(idOf(spotOf(site.name, post, proposal)));
      const { tried } = await tryOn(
        { ...site, ...decider, habit },
        post,
        (each) => !!labelOf(each) && isWithinLimit(each),
      );
      outcomes.push(
        ...tried.map((each) => outcomeOf(site.name, labelOf(each.proposal) as Judged['label'], each)),
      );
    }
    return { outcomes, keepWords: 0 };
  };
  return { hasGuides: false, run };
}
