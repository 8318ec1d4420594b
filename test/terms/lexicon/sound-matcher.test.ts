import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadLexicon } from '../../../src/runtime/embedded.ts';
import { englishSkeleton, hangulSkeleton } from '../../../src/terms/lexicon/skeleton.ts';

const { soundMatcher, lookup } = loadLexicon();

const FOUND = [
  ['프리필터', 'prefilter'],
  ['디스어그리게이션', 'disaggregation'],
  ['스플랫팅', 'splatting'],
  ['프리픽스캐싱', 'prefix caching'],
  ['페이지드어텐션', 'PagedAttention'],
  ['스톱갭', 'stop-gap'],
  ['스니커', 'sneaker'],
  ['그리블', 'gribble'],
];
const ENGLISH = [
  ...FOUND.map(([, english]) => english),
  'profile',
  'prefix',
  'splitting',
  'cache',
  'Prefilter',
];

test.each(FOUND)('%s, which the lexicon lacks, is found to be %s', (hangul, english) => {
  expect(lookup(hangul)).toBeUndefined();
  expect(soundMatcher(ENGLISH)(hangul)?.english).toBe(english);
});

test.each([
  ['one syllable', '훅', ['hook']],
  ['a near miss', '프리필', ['profile']],
  ['a loose pair of two syllables', '모든', ['modern']],
  ['two words that sound alike', '위클리', ['weekly', 'weakly']],
  ['a plural that is not heard', '프로시저', ['procedures']],
  ['a past tense that is not heard', '터미네이트', ['terminated']],
  ['a particle', '볼륨에', ['volume']],
  ['an acronym', '포스트', ['POST']],
  ['text that is no word', '프리필', ['pre_fill', 'prefill()', 'préfill', '', 'prefill'.repeat(1000)]],
  ['no English', '프리필', []],
])('nothing is found for %s', (_, hangul, english) => {
  expect(soundMatcher(english)(hangul)).toBeUndefined();
});

test('the usual spelling scores higher than a variant', () => {
  const match = soundMatcher(['application']);
  expect(match('애플리케이션').score).toBeGreaterThan(match('애플리캐이션').score);
});

test('the order of the English does not matter', () => {
  const results = (english) => FOUND.map(([hangul]) => soundMatcher(english)(hangul));
  const expected = results(ENGLISH);
  fc.assert(
    fc.property(fc.shuffledSubarray(ENGLISH, { minLength: ENGLISH.length }), (english) => {
      expect(results(english)).toEqual(expected);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test.each([
  ['watch', false, '워치'],
  ['bridge', false, '브리지'],
  ['design', false, '디자인'],
  ['highlight', false, '하이라이트'],
  ['column', false, '컬럼'],
  ['wrapper', false, '래퍼'],
  ['string', false, '스트링'],
  ['thread', true, '스레드'],
  ['action', true, '액션'],
  ['schedule', true, '스케줄'],
])('%s (soft: %s) has the skeleton of %s', (english, isSoft, hangul) => {
  expect(englishSkeleton(english, isSoft)).toBe(hangulSkeleton(hangul));
  expect(englishSkeleton(english, isSoft)).not.toBe(hangulSkeleton(`마${hangul}`));
});
