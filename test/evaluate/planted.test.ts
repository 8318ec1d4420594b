import { expect, test } from 'vitest';
import { canDrift, driftsOf, plant } from '../../src/evaluate/drift.ts';
import { actionsOf, countingModel } from '../../src/evaluate/evaluation.ts';
import { plantedBench, splitPosts } from '../../src/evaluate/planted.ts';
import { parseFast } from '../../src/markdown/parse-fast.ts';
import { DEFAULT_CONFIG } from '../../src/project/config/config.ts';
import { readerWith } from '../../src/project/reading.ts';
import { KINDS } from '../../src/terms/kinds.ts';
import { occurrencesIn } from '../../src/terms/occurrences.ts';
import { formOf } from '../../src/terms/term.ts';
import { formatFivePosts, readFivePosts } from '../../training/model/five-posts-table.ts';
import { fivePostsEvaluation } from '../../training/model/results.ts';

const reader = readerWith(parseFast);
const { lexicon } = reader;
const counting = { model: countingModel, operatingPoint: () => ({ temperature: 1, fix: 0.5, report: 0.5 }) };
const paths = Array.from({ length: 20 }, (_, index) => ({ path: `${index}.md` }));
const heldOut = splitPosts(paths).labelPosts.map(({ path }) => path);
const textOf = (words) =>
  words.map((word) => `여기서는 ${word}의 끝을 본다. 그다음 ${word}도 본다.\n`).join('\n');

/** A site whose held-out posts may write other words than the rest. */
function benchOf(words, heldOutWords = words, options = {}) {
  const posts = paths.map(({ path }) =>
    reader.readPost({ path, source: textOf(heldOut.includes(path) ? heldOutWords : words) }),
  );
  const site = {
    ...reader,
    name: '.',
    posts,
    rules: () => [],
    guides: undefined,
    checks: DEFAULT_CONFIG.checks,
  };
  return plantedBench(site, { sentences: 0, ...options });
}

test.each([
  ['메서드', '메소드', 'spelling'],
  ['인터페이스', '인터패이스', 'spelling'],
  ['데이터베이스', '데이터 베이스', 'spacing'],
  ['GitHub', 'Github', 'case'],
  ['서버', 'server', 'to-hangul'],
  ['loader', '로더', 'to-english'],
  ['사용자', '유저', 'translation'],
])('%s may drift to %s', (form, text, kind) => {
  expect(driftsOf(formOf(form, lexicon), lexicon)).toContainEqual({ text, kind });
});

test('planting mends the particle, says where it planted, and spares code, links and quotations', () => {
  const post = reader.readPost({
    path: 'a.md',
    source: '유저는 `유저`를 본다. **유저**가 왔다.\n\n> 유저를 본다.\n',
  });
  const words = occurrencesIn(post, lexicon).filter((word) => word.text === '유저' && canDrift(word));
  const { source, planted } = plant(
    post,
    words.map((word) => [word, { text: '사용인' }]),
    lexicon,
  );
  expect(source).toBe('사용인은 `유저`를 본다. **사용인**이 왔다.\n\n> 유저를 본다.\n');
  expect(planted.map(({ start, end }) => source.slice(start, end))).toEqual(['사용인', '사용인']);
});

test('every kind is planted, and the real check undoes it', async () => {
  const results = await benchOf([
    '메서드',
    '디렉터리',
    '윈도우',
    '데이터베이스',
    'React',
    'loader',
    '사용자',
  ]).run(counting);
  const fixed = results.outcomes.filter(({ label, action }) => label === 'right' && action === 'fix');
  expect(KINDS.filter((kind) => !fixed.some((each) => each.kind === kind))).toEqual([]);
  expect(actionsOf(results).harmed.count).toBe(0);
});

test('an error that the lexicon mends is no case for a model, and so no miss', async () => {
  const { outcomes } = await benchOf(['GitHub', 'loader']).run(counting);
  expect(outcomes.map(({ text }) => text)).toContain('로더');
  expect(outcomes.filter(({ kind, action }) => kind === 'case' && action === 'keep')).toEqual([]);
});

test('a fix to a form that the held-out posts settle is harm, once for the word', async () => {
  const { outcomes } = await benchOf(['메서드'], ['메소드']).run(counting);
  expect(outcomes).toMatchObject([
    { text: '메소드', replacement: '메서드', label: 'unwanted', action: 'fix' },
  ]);
});

test('a fix that brings back another text is not right', async () => {
  const { outcomes } = await benchOf(['Loader'], ['loader']).run(counting);
  expect(outcomes).toContainEqual(
    expect.objectContaining({ text: '로더', replacement: 'Loader', expected: 'loader', label: 'unwanted' }),
  );
});

test.each([
  [1, 6],
  [0, 12],
])('with a limit of %i sentences a word, %i places are scored', async (sentences, places) => {
  let asked = 0;
  const score = (states) => ((asked += states.length), counting.model.score(states));
  await benchOf(['메서드'], ['메소드'], { sentences }).run({ ...counting, model: { score } });
  expect(asked).toBe(places);
});

test('the table of five posts gives the figures that went into it', async () => {
  const results = await benchOf(['메서드', 'Loader'], ['메서드', 'loader'], { habitPosts: 5 }).run(counting);
  const text = formatFivePosts({
    basis: { model: 'm', lexicon: 'a', features: 'b' },
    embedded: results,
    counting: { ...results, outcomes: [] },
  });
  expect(text).not.toContain('끝을');
  expect(actionsOf(results).fixed.count).toBeGreaterThan(0);
  expect(fivePostsEvaluation(readFivePosts(text)).runs[0].actions).toEqual(actionsOf(results));
});
