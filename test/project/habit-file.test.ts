import fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinedHabits } from '../../src/project/habit-file.ts';
import { habitOfPosts } from '../support/gate.ts';

test('two habits join to that of all their posts', () => {
  const sentence = fc.constantFrom('이 로더를 쓴다.', '그 loader는 작다.', 'Loader가 설정 파일을 읽는다.');
  const texts = fc.array(fc.array(sentence, { minLength: 1 }).map((sentences) => sentences.join(' ')));
  const named = (folder: string, all: string[]) =>
    Object.fromEntries(all.map((text, at) => [`${folder}/${at}.md`, text]));
  fc.assert(
    fc.property(texts, texts, (some, others) => {
      const [first, second] = [named('a', some), named('b', others)];
      expect(joinedHabits(habitOfPosts(first), habitOfPosts(second))).toEqual(
        habitOfPosts({ ...first, ...second }),
      );
    }),
    { seed: 1, numRuns: 30 },
  );
});
