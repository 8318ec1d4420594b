import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge } from '../../src/check.ts';
import { countHabit, indexHabit } from '../../src/style/habit/habit.ts';
import { gateOf, reader } from '../support/gate.ts';
import { habitPosts, PICKER_RULE } from '../support/site.ts';

const PIECES = [
  ...[
    '로더를',
    'loader는',
    '피커가',
    '콜스택',
    '메세지를',
    'Call Stack',
    '로더'.normalize('NFD'),
    '읽는다.',
    '😀',
  ],
  ...[
    '`loader`',
    '**로더**가',
    '[피커](/a)',
    '![로더 그림](a.png)',
    '<!-- 로더 -->',
    '&amp;',
    '"로더"',
    '<b>피커</b>',
  ],
  ...['\n', '\r\n', '\n\n', '\n\n# ', '\n\n> ', '\n- ', '\n\n| 로더 | 뜻 |\n| - | - |\n| 피커 | `a` |\n\n'],
];
const source = fc.array(fc.constantFrom(...PIECES), { size: 'medium' }).map((pieces) => pieces.join(' '));

test('posts and counts come through structuredClone whole, and give the same findings', async () => {
  const settled = habitPosts(['loader', '콜 스택']);
  const gate = gateOf(settled, { config: PICKER_RULE });
  const older = Object.entries(settled).map(([path, source]) => reader.readPost({ path, source }));
  const findingsOf = async (posts, habit) =>
    (await judge({ ...gate, habit: indexHabit(habit) }, posts)).flatMap(({ findings }) => findings);
  let found = 0;
  const property = fc.asyncProperty(fc.array(source, { minLength: 1, maxLength: 3 }), async (sources) => {
    const posts = sources.map((source, index) => reader.readPost({ path: `${index}.md`, source }));
    const habit = countHabit([...older, ...posts]);
    const clone = structuredClone({ posts, habit });
    expect(clone).toStrictEqual({ posts, habit });
    expect(countHabit([...older, ...clone.posts])).toEqual(habit);
    const findings = await findingsOf(posts, habit);
    expect(await findingsOf(clone.posts, clone.habit)).toEqual(findings);
    found += findings.length;
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
  expect(found).toBeGreaterThan(30);
});
