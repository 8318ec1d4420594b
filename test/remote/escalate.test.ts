import { expect, it } from 'vitest';
import { connectServer } from '../../src/remote/connect.ts';
import { escalating } from '../../src/remote/escalate.ts';
import { believing, startMock } from './mock.ts';
import { countOf, stateOf, unread } from './states.ts';

const POINT = { temperature: 1, fix: 0.9, report: 0.6 };
const first = { name: 'embedded', score: async (states) => states.map(({ score }) => score) };
const scored = (score, sentence, evidence = {}) => ({ ...stateOf(9, 0, sentence, evidence), score });

async function pair() {
  const mock = await startMock({ decide: believing(() => 0.25) });
  const server = connectServer(
    { url: mock.url, name: 'kev', question: 'noul' },
    { env: {}, allowedOrigins: [] },
  );
  return { mock, ...escalating(first, POINT, server) };
}

it.each([
  ['what would be fixed', [scored(0.9)], [0.9]],
  ['what would not be reported', [scored(0.59)], [0.59]],
  [
    'a form whose rival is sure',
    [scored(0.95), scored(0.7, undefined, { wanted: countOf('Loader', 3) })],
    [0.95, 0.7],
  ],
  [
    'a mere mention beside a rule that was read',
    [
      scored(0.95, undefined, {
        advice: [unread('로더 설정'), { ...unread('로더: loader'), wanted: ['loader'] }],
      }),
    ],
    [0.95],
  ],
  ['what is only listed', [{ ...scored(0.7), isOpen: false }], [0.7]],
])('settles %s, with no request', async (_, states, scores) => {
  const { model, settled, mock } = await pair();
  expect(await model.score(states)).toEqual(scores);
  expect([states.every(settled.has), mock.requests]).toEqual([true, []]);
});

it.each([
  ['what lies between', [scored(0.6)]],
  ['every use in its sentence', [scored(0.89), scored(0.1)]],
  [
    'a rule that the reader could not read',
    [scored(0.01, undefined, { advice: [unread('로더는 회의에서 정한다.')] })],
  ],
])('escalates %s', async (_, states) => {
  const { model, settled } = await pair();
  expect(await model.score(states)).toEqual(states.map(() => 0.25));
  expect(states.some(settled.has)).toBe(false);
});

it('counts a case once, however many rounds meet it', async () => {
  const { model } = await pair();
  for (const _ of [1, 2])
    await model.score([scored(0.7, '로더 하나'), scored(0.1, '로더 둘'), scored(1, '로더 셋')]);
  expect(model.escalation()).toEqual({ sent: 1, open: 3 });
});
