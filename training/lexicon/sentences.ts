import { endsSentence } from '../../src/terms/sentence.ts';
import { postReader } from '../../src/terms/post.ts';
import type { Candidate } from '../../src/terms/types.ts';
import { indexHabit } from '../../src/style/habit/habit-index.ts';
import { habitOf } from '../../src/style/habit/habit.ts';
import { vocabularyOf } from '../../src/style/habit/lean.ts';
import { usageCounter } from '../../src/style/habit/usage.ts';
import type { Lexicon } from '../../src/terms/lexicon/types.ts';
import { parseFast } from '../../src/markdown/parse-fast.ts';
import type { ProseBlock } from '../../src/markdown/types.ts';
import { soundCandidates } from '../../src/decide/state/sound-candidates.ts';
import type { CorpusSite } from '../corpus.ts';
import { postTexts } from './corpus-words.ts';
import type { Found, Sentence } from './score.ts';

const KOREAN_SENTENCE = /[가-힣] +[가-힣]/;

function sentencesIn(block: ProseBlock, candidates: readonly Candidate[]): Sentence[] {
  const sentences: Sentence[] = [];
  let from = 0;
  for (let to = 1; to <= block.text.length; to++) {
    if (to < block.text.length && !endsSentence(block.text, to - 1)) continue;
    const start = from + Math.max(0, block.text.slice(from, to).search(/\S/));
    const found = candidates
      .filter((candidate) => candidate.start >= start && candidate.start < to)
      .map((candidate): Found => ({
        start: candidate.start - start,
        end: candidate.end - start,
        english: candidate.loanword.english,
      }));
    sentences.push({ text: block.text.slice(start, to).replace(/\s/g, ' '), found });
    from = to;
  }
  return sentences.filter(({ text }) => KOREAN_SENTENCE.test(text));
}

/** Each Korean sentence of a site with the candidates that a check would find in it, by the lexicon or by sound. */
export function sentencesOf(site: CorpusSite, lexicon: Lexicon): Sentence[] {
  const readPost = postReader(parseFast, lexicon);
  const countUsage = usageCounter(lexicon);
  const vocabulary = vocabularyOf(lexicon);
  const posts = postTexts(site).map((source, index) => {
    const post = readPost({ path: site.posts[index] ?? '', source });
    return { ...post, usage: countUsage(post) };
  });
  const habit = habitOf(
    vocabulary,
    posts.map(({ path, usage }) => [path, usage] as const),
  );
  const findBySound = soundCandidates(lexicon, indexHabit(habit, vocabulary));

  return posts.flatMap(({ prose, words, usage }) => {
    const candidates = [...words.candidates, ...findBySound(words.unknown, usage)];
    return prose.blocks.flatMap((block) =>
      sentencesIn(
        block,
        candidates.filter((candidate) => candidate.block === block),
      ),
    );
  });
}
