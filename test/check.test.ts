import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  checkedPosts,
  fakeModel,
  fixed,
  fixedPosts,
  found,
  gateOf,
  judged,
  learned,
  SHIPPED,
  storedHabit,
} from './support/gate.ts';
import { habitPosts } from './support/site.ts';

const TERMS = [
  ['로더', 'loader', 'Loader', 'loaders'],
  ['메서드', '메소드', 'method'],
  ['콜 스택', '콜스택', 'call stack', '스택', 'stack'],
  ['GitHub', 'Github', 'github', '깃허브', '깃헙'],
  ['사용자', '유저', 'user'],
  ['컨테이너', '컨네이너', 'container'],
];
const SHAPES = ['이 @의 뜻을 본다.', '@도 있다.', '그 **@**에 넣는다.', '새 @ 설정을 연다.'];

/** Few terms to a site, so that its forms compete. */
const site = fc.subarray(TERMS, { minLength: 1, maxLength: 2 }).chain((terms) => {
  const run = fc
    .tuple(fc.constantFrom(...terms.flat()), fc.constantFrom(...SHAPES), fc.integer({ min: 1, max: 6 }))
    .map(([form, shape, times]) => `${shape.replace('@', form)}\n\n`.repeat(times));
  const post = fc.array(run, { minLength: 1, maxLength: 4 }).map((runs) => runs.join(''));
  return fc
    .array(post, { minLength: 1, maxLength: 7 })
    .map((posts) => Object.fromEntries(posts.map((source, index) => [`${index}.md`, source])));
});

test.each([
  ['a model that agrees with everything', fakeModel(), 200],
  // Sites this small seldom reach the shipped threshold.
  [
    'the shipped model',
    { ...SHIPPED, operatingPoint: () => ({ temperature: 1, fix: 0.6, report: 0.5 }) },
    100,
  ],
])('fix, learn, fix changes nothing the second time, with %s', async (_, decider, numRuns) => {
  let edited = 0;
  await fc.assert(
    fc.asyncProperty(site, async (posts) => {
      const once = await fixedPosts(gateOf(posts, decider), posts);
      if (Object.values(once).join() !== Object.values(posts).join()) edited++;
      expect(await fixedPosts(gateOf(once, decider), once)).toEqual(once);
    }),
    { seed: 1, numRuns },
  );
  expect(edited).toBeGreaterThan(numRuns / 10);
});

test('the findings that fixing leaves are those of a fresh check, though few posts were judged again', async () => {
  const decider = { ...SHIPPED, operatingPoint: () => ({ temperature: 1, fix: 0.6, report: 0.1 }) };
  const run = (posts, fix) => checkedPosts(gateOf(posts, decider), posts, { fix });
  let moved = 0;
  await fc.assert(
    fc.asyncProperty(site, async (posts) => {
      const [before, after] = [await run(posts, false), await run(posts, true)];
      const fresh = await run(Object.fromEntries(after.map(({ path, source }) => [path, source])), false);
      expect(after.map(({ findings }) => findings)).toEqual(fresh.map(({ findings }) => findings));
      moved += after.filter(
        ({ rounds, findings }, post) => rounds === 0 && !isDeepStrictEqual(findings, before[post].findings),
      ).length;
    }),
    { seed: 4, numRuns: 150 },
  );
  expect(moved).toBeGreaterThan(3);
});

test('a habit that was stored gives the findings of a fresh one, and --all adds only kept words', async () => {
  await fc.assert(
    fc.asyncProperty(site, async (posts) => {
      const fresh = gateOf(posts);
      const stored = learned(fresh);
      for (const [path, source] of Object.entries(posts)) {
        const { findings } = await judged(fresh, source, { path });
        expect((await judged(stored, source, { path })).findings).toEqual(findings);
        const all = await judged(fresh, source, { path, all: true });
        expect(all.findings.filter(({ action }) => action !== 'keep')).toEqual(findings);
      }
    }),
    { seed: 2, numRuns: 60 },
  );
});

test('CRLF and decomposed Hangul change neither the habit nor the fixes', async () => {
  const each = (posts, change) =>
    Object.fromEntries(Object.entries(posts).map(([path, source]) => [path, change(source)]));
  await fc.assert(
    fc.asyncProperty(site, async (posts) => {
      const odd = each(posts, (source) => source.normalize('NFD').replaceAll('\n', '\r\n'));
      const [clean, other] = [gateOf(posts), gateOf(odd)];
      expect(storedHabit(other)).toEqual(storedHabit(clean));
      expect(each(await fixedPosts(other, odd), (source) => source.normalize('NFC'))).toEqual(
        each(await fixedPosts(clean, posts), (source) => source.replaceAll('\n', '\r\n')),
      );
    }),
    { seed: 3, numRuns: 40 },
  );
});

test('a fix that opens the way for another is made in the same run', async () => {
  const gate = gateOf(habitPosts(['메서드 호출']));
  expect(await found(gate, '이 메소드호출을 본다.')).toHaveLength(1);
  expect(await fixed(gate, '이 메소드호출을 본다.')).toBe('이 메서드 호출을 본다.');
});

test('fixes that tip the habit are followed up in the same run', async () => {
  const drifted = (count: number) => '이 로더는 그림을 읽는다.\n\n'.repeat(count);
  const posts = { ...habitPosts(['loader'], 10), 'a.md': drifted(8), 'b.md': drifted(3), 'c.md': drifted(3) };
  const gate = gateOf(posts);
  expect(await found(gate, posts['b.md'], { path: 'b.md' })).toEqual([]);
  expect(Object.values(await fixedPosts(gate, posts)).join()).not.toContain('로더');
});

test('posts that are parsed again in each round, after megabytes of others, are fixed the same', async () => {
  const drifted = (count: number) => '이 **로더**는 그림을 읽는다.\n\n'.repeat(count);
  const posts = { ...habitPosts(['loader'], 10), 'a.md': drifted(8), 'b.md': drifted(3), 'c.md': drifted(3) };
  const code = `\`\`\`\n${'const one = 1;\n'.repeat(100_000)}\`\`\`\n`;
  const ballast = { 'x.md': code, 'y.md': code, 'z.md': code };
  const after = await fixedPosts(gateOf(posts), { ...ballast, ...posts });
  expect(after['b.md']).toContain('**loader**');
  expect(after).toEqual({ ...ballast, ...(await fixedPosts(gateOf(posts), posts)) });
});

const casing = (bits: number) =>
  [...'kubernetesoperator']
    .map((letter, place) => ((bits >> place) & 1 ? letter.toUpperCase() : letter))
    .join('');

// Each took minutes while the work grew faster than the text.
test.each([
  ['one run of syllables', `콜 ${'메소드'.repeat(100_000)}`],
  [
    'thousands of casings of one word',
    Array.from({ length: 3000 }, (_, bits) => `이 ${casing(bits)}다.`).join(' '),
  ],
])('a post with %s is checked to its end', async (_, text) => {
  const posts = { ...habitPosts(['loader']), 'draft.md': `${text}\n\n이 로더를 연다.\n` };
  expect((await found(gateOf(posts), posts['draft.md'])).at(-1)).toBe('3:3 fix to-english 로더 → loader');
});
