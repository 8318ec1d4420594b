import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fixed, found, gateOf } from './support/gate.ts';
import { habitPosts } from './support/site.ts';

const rowsOf = (name: string) =>
  readFileSync(`lexicon/${name}`, 'utf8')
    .split('\n')
    .filter((line) => line && !line.startsWith('#'))
    .map((line) => line.split('\t'));
const formsIn = (cell = '') => cell.split('|').filter(Boolean);

/** Read from the lists, and not through the product. A star marks a form that may also be right. */
const MISSPELT = rowsOf('spellings.tsv')
  .map(([standard, accepted, errors]) => ({
    right: [...formsIn(standard), ...formsIn(accepted)].map((form) => form.replace('*', '')),
    errors: formsIn(errors).filter((form) => /^[가-힣 ]+$/.test(form)),
  }))
  .filter(({ errors }) => errors.length > 0);
const ERRORS = MISSPELT.flatMap(({ errors }) => errors);
const NAMES = rowsOf('names.txt').flatMap(([spellings]) => formsIn(spellings));

const slip = fc
  .constantFrom(...MISSPELT)
  .chain(({ right, errors }) => fc.tuple(fc.constantFrom(...errors), fc.constantFrom(...right)));

test('however often a site or a post writes an error, no finding asks for it', async () => {
  const wrapped = fc.constantFrom('@', '@ 설정', '@설정', '서버@');
  await fc.assert(
    fc.asyncProperty(slip, wrapped, fc.boolean(), async ([error, right], shape, isInPost) => {
      const [wrong, good] = [shape.replace('@', error), shape.replace('@', right)];
      const draft = `그 ${good}도 있다.\n\n${`이 ${wrong}도 본다.\n\n`.repeat(isInPost ? 8 : 0)}`;
      const findings = await found(gateOf(isInPost ? {} : habitPosts([wrong])), draft);
      const asked = findings.map((line) => line.split(' → ')[1]!);
      expect(asked.filter((form) => form.includes(error) && !good.includes(error))).toEqual([]);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('the English of a word that the site misspells is fixed to a right form, or left', async () => {
  for (const [error, english] of [
    ['메세지', 'message'],
    ['캐쉬', 'cache'],
    ['메뉴얼', 'manual'],
    ['에러 메세지', 'error message'],
    ['에러메세지', 'error message'],
  ])
    expect(await fixed(gateOf(habitPosts([error])), `이 ${english}도 본다.`)).not.toMatch(error);
});

test('on a first post, one run mends the errors and a second changes nothing', async () => {
  const word = fc.oneof(
    fc.constantFrom(...ERRORS),
    slip.map(([error]) => `서버${error}`),
    slip.map(([, right]) => right),
    fc.constantFrom(...NAMES).map((name) => name[0] + name.slice(1).toLowerCase()),
    fc.constantFrom(...NAMES).map((name) => name.toLowerCase()),
  );
  const shape = fc.constantFrom('이 @를 본다.', '@도 있다.', '그 **@**에 넣는다.', '- 새 @ 설정');
  const run = fc
    .tuple(word, shape, fc.integer({ min: 1, max: 4 }))
    .map(([form, line, times]) => `${line.replace('@', form)}\n\n`.repeat(times));
  const gate = gateOf({});
  let edited = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(run, { minLength: 1, maxLength: 5 }), async (runs) => {
      const once = await fixed(gate, runs.join(''));
      if (once !== runs.join('')) edited++;
      expect(await fixed(gate, once)).toBe(once);
    }),
    { seed: 2, numRuns: 300 },
  );
  expect(edited).toBeGreaterThan(150);
});
