// One drifted use, planted in a real post that otherwise writes the English.
import { groupedBy } from '../../src/base/grouped.ts';
import type { Span } from '../../src/base/span.ts';
import type { Proposal } from '../../src/decide/examine.ts';
import { applyEdits } from '../../src/findings/edits/apply.ts';
import { isCited, locate } from '../../src/markdown/block.ts';
import { englishKey } from '../../src/base/english-key.ts';
import { occurrencesIn } from '../../src/terms/occurrences.ts';
import { particleFor } from '../../src/terms/particle.ts';
import type { Post } from '../../src/terms/post.ts';
import { drawn, type Scene } from './scenes.ts';
import { reader } from './sites.ts';

export interface Stray extends Span {
  readonly post: Post;
  readonly english: string;
  readonly isStray: (proposal: Proposal) => boolean;
}

const LEAST_USES = 4;
const POSTS_OF_A_SITE = 25;

/** Only in a spelling that writers of the field really use. */
function strayIn(post: Post, { knowledge: { lexicon } }: Scene): Stray[] {
  const words = occurrencesIn(post, lexicon).filter(
    ({ script, guard, isPart, tail }) => script === 'english' && !guard && !isPart && tail !== '',
  );
  const terms = groupedBy(words, ({ text }) => englishKey(text)).flatMap((uses) => {
    const key = englishKey(uses[0].text);
    const [spelling] = lexicon.spellingsOf(key);
    const isUnwritten = lexicon.spellingsOf(key).every(({ hangul }) => !post.source.includes(hangul));
    const places = uses.filter(({ block, start }) => block.kind === 'paragraph' && !isCited(block, start));
    const [word] = drawn(places, 1, ({ start, block }) => `${start} ${block.text}`);
    const isUsual =
      spelling && englishKey(spelling.english[0]) === key && lexicon.votesFor(englishKey(spelling.hangul));
    return word && isUsual && isUnwritten && uses.length >= LEAST_USES
      ? { word, hangul: spelling.hangul }
      : [];
  });
  return drawn(terms, 1, ({ hangul }) => post.path + hangul).flatMap(({ word, hangul }) => {
    const particle = particleFor(word.block, word, { use: hangul }, lexicon);
    const { start, end, lock } = locate(word.block, word);
    if (particle === 'unknown' || lock) return [];
    const edits = [
      { start, end, text: hangul },
      ...(particle ? [{ ...locate(word.block, particle), text: particle.text }] : []),
    ];
    const isStray = ({ occurrence, evidence }: Proposal): boolean =>
      occurrence.text === hangul && englishKey(evidence.wanted.text) === englishKey(word.text);
    const drifted = reader.readPost({ path: post.path, source: applyEdits(post.source, edits) });
    return { post: drifted, start, end: start + hangul.length, english: word.text, isStray };
  });
}

export function straysIn(published: Scene): Stray[] {
  return drawn(published.posts, POSTS_OF_A_SITE, ({ path }) => `stray ${path}`).flatMap((post) =>
    strayIn(post, published),
  );
}
