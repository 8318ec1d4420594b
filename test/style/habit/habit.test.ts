import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readerWith } from '../../../src/project/reading.ts';
import { habitOfPosts } from '../../../src/evaluate/labelled-words.ts';
import { parseFast } from '../../../src/markdown/parse-fast.ts';
import { examiner } from '../../../src/decide/state/examine.ts';

const reader = readerWith(parseFast);
const WORDS = [
  'loader',
  'Loader',
  '로더',
  '로딩',
  'load',
  '`loader`',
  '커스텀 loader',
  'file loader',
  '도커',
  'Docker',
  '쓰레드',
  '스레드',
  'thread',
];
const post = fc
  .array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 8 })
  .map((words) => words.map((word) => `${word}의 뜻을 본다.`).join(' '));

test("a post's evidence is the same whether or not the habit has counted it", () => {
  fc.assert(
    fc.property(post, post, fc.array(post, { maxLength: 4 }), (draft, earlierDraft, sources) => {
      const others = sources.map((source, index) => reader.readPost({ path: `${index}.md`, source }));
      const [now, earlier] = [draft, earlierDraft].map((source) =>
        reader.readPost({ path: 'draft.md', source }),
      );
      const evidence = (posts) =>
        examiner({ ...reader, rules: () => [], guides: () => [], habit: habitOfPosts(reader, posts) })(
          now,
        ).open.map((each) => each.evidence);
      expect(evidence([...others, now])).toEqual(evidence(others));
      expect(evidence([earlier, ...others])).toEqual(evidence(others));
    }),
    { seed: 1, numRuns: 60 },
  );
});
