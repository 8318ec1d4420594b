import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits } from '../../src/findings/edits/apply.ts';
import { compileRules } from '../../src/style/rules/compile.ts';
import { drawsIn } from '../../training/model/draws.ts';
import { findingsAt } from '../../training/model/recall.ts';
import { offsetBefore, placeOf, runScene } from '../../training/model/runs.ts';
import { knowledgeOf, reader } from '../../training/model/sites.ts';

const postOf = (source, path = 'draft.md') => reader.readPost({ path, source });
const habit = Array.from({ length: 8 }, (_, index) =>
  postOf('여기서는 loader의 끝을 본다. 그다음 loader도 본다.\n', `${index}.md`),
);
const sceneOf = (source, known = {}) => ({
  name: 'published',
  site: 'blog',
  knowledge: { ...knowledgeOf(habit), ...known },
  posts: [postOf(source)],
});
const deciderBy = (scoreOf) => ({
  model: { score: async (states) => states.map(scoreOf) },
  operatingPoint: () => ({ temperature: 1, fix: 0.9, report: 0.5 }),
});
const SOURCE = '이 로더는 메세지를 읽는다. 그래서 어제 로더를 바꿨다.\n';
const unsureOfYesterday = deciderBy(({ place }) => (place.sentence.includes('어제') ? 0.7 : 0.95));

test('an offset goes back to the character that it was, or to the start of the word that was replaced', () => {
  const part = fc.tuple(fc.nat(3), fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 9 }));
  const property = fc.property(fc.array(part, { maxLength: 5 }), (parts) => {
    let end = 0;
    const edits = parts.map(([gap, old, length]) => {
      const start = end + gap;
      end = start + old;
      return { start, end, text: String.fromCharCode(start).repeat(length) };
    });
    // Each character's code is the offset that it should go back to.
    const edited = applyEdits(String.fromCharCode(...Array(end + 2).keys()), edits);
    const rounds = [{ findings: [{ action: 'fix', edits }] }];
    for (let at = 0; at < edited.length; at++) expect(offsetBefore(at, rounds)).toBe(edited.charCodeAt(at));
  });
  fc.assert(property, { seed: 1 });
});

test('fixes, and a report that they moved, are placed in the post as it was given', async () => {
  const [found] = await runScene(sceneOf(SOURCE), unsureOfYesterday);
  expect(found).toMatchObject([
    { spot: { column: 3, replacement: 'loader' }, stratum: 'to-english', probability: 0.95 },
    { spot: { column: 7, replacement: '메시지' }, stratum: 'error', probability: 1 },
    { spot: { column: SOURCE.lastIndexOf('로더') + 1 }, finding: { action: 'report' }, probability: 0.7 },
  ]);
  const { block, start } = placeOf(found[2]).word;
  expect(block.text.slice(0, start)).toBe('이 loader는 메시지를 읽는다. 그래서 어제 ');
});

test("two places of a rule's word in one sentence each keep their own score", async () => {
  const rules = compileRules(
    [{ terms: [{ use: '인자', not: ['인수'], origin: '' }], keep: [] }],
    reader.lexicon,
  );
  const decider = deciderBy(({ place }) => (place.at < 10 ? 0.7 : 0.6));
  const [found] = await runScene(
    sceneOf('함수의 인수를 바꾸고 나서 다음 인수도 본다.\n', { rules }),
    decider,
  );
  expect(found.map(({ stratum, probability }) => `${stratum} ${probability}`)).toEqual([
    'rule 0.7',
    'rule 0.6',
  ]);
});

test('one place is drawn for a term and action, and its judge is shown no score', async () => {
  const draws = await drawsIn(sceneOf(`${SOURCE}\n저 로더는 파일을 읽는다.\n`), unsureOfYesterday);
  const own = draws.filter(({ term }) => term === 'loader');
  expect(own.map(({ action, weight }) => `${action} ${weight}`)).toEqual(['fix 1', 'report 1']);
  expect(own[1].item.text).toContain('어제 ⟦로더 → loader⟧를');
  expect(own[1].item.text).not.toContain('0.7');
});

test.each([
  [3, 'loaders', ['fix']],
  [0, 'loader', ['fix', 'report']],
  [3, 'roller', []],
  [5, 'loader', []],
])('drift at column %i that should be %s is met by %j', async (column, replacement, actions) => {
  const [found] = await runScene(sceneOf(SOURCE), unsureOfYesterday);
  const place = { path: 'draft.md', line: 1, column, text: '로더', replacement };
  expect(findingsAt(place, found, false).map(({ action }) => action)).toEqual(actions);
});
