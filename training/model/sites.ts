import { guidesOf } from '../../src/style/guides/adviser.ts';
import { writeFileSync } from 'node:fs';
import { memoize, once } from '../../src/base/memo.ts';
import type { Decider, Gate } from '../../src/check.ts';
import type { Knowledge } from '../../src/decide/examine.ts';
import { habitOfPosts, openCorpusSite } from '../../src/evaluate/sites.ts';
import { assetPath, readAssetBytes } from '../../src/host.ts';
import { parseFast } from '../../src/markdown/parse-fast.ts';
import { DEFAULT_CONFIG } from '../../src/project/config/config.ts';
import { readerWith } from '../../src/project/reading.ts';
import { tableFile } from '../../src/runtime/embedded.ts';
import { createLexicon } from '../../src/terms/lexicon/lexicon.ts';
import type { Lexicon } from '../../src/terms/lexicon/types.ts';
import type { Post } from '../../src/terms/post.ts';
import { type CorpusSite, corpusSites } from '../corpus.ts';
import { ballotOf, fieldTable } from '../lexicon/field.ts';
import { packTable } from '../table-bytes.ts';

export const reader = readerWith(parseFast);

const posts = new Map<string, readonly Post[]>();

/** A site's Korean posts, as published. */
export function postsOf(site: CorpusSite): readonly Post[] {
  if (!posts.has(site.name)) posts.set(site.name, openCorpusSite(site).posts);
  return posts.get(site.name) ?? [];
}

const ballots = once(
  () =>
    new Map(corpusSites().map((site) => [site.name, ballotOf(habitOfPosts(postsOf(site)), reader.lexicon)])),
);

function fieldWithout(site?: string): Uint8Array<ArrayBuffer> {
  const others = [...ballots()].flatMap(([name, ballot]) => (name === site ? [] : [ballot]));
  return packTable(fieldTable(others, reader.lexicon));
}

export function writeField(): void {
  writeFileSync(assetPath(tableFile('field')), fieldWithout());
}

/** The lexicon as a development site would meet it if it were a user's: with no vote of its own in the field. */
export const lexiconFor = memoize((site: string): Lexicon => {
  if (!corpusSites().some(({ name }) => name === site)) return reader.lexicon;
  const { votesFor, gauge } = createLexicon((table) =>
    table === 'field' ? fieldWithout(site).buffer : readAssetBytes(tableFile(table)),
  );
  return { ...reader.lexicon, votesFor, gauge };
}, 2);

/** What the gate knows of these posts with no configuration. */
export function knowledgeOf(own: readonly Post[], lexicon: Lexicon = reader.lexicon): Knowledge {
  return {
    lexicon,
    rules: () => [],
    guides: undefined,
    checks: DEFAULT_CONFIG.checks,
    habit: habitOfPosts(own),
  };
}

export function gateOf(knowledge: Knowledge, decider: Decider): Gate {
  return { ...reader, ...knowledge, ...decider, review: (_, findings) => findings };
}

export function underGuide(knowledge: Knowledge, path: string, source: string): Knowledge {
  // A habit stands for its guides too, so another guide needs an index of its own.
  return { ...knowledge, habit: { ...knowledge.habit }, guides: guidesOf([{ path, source }], reader) };
}
